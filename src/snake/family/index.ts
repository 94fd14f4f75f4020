import type Gtk from 'gi://Gtk?version=3.0';
import { buildShell } from '../../common/ui/shell.ts';
import type { Game } from '../board/core/game.ts';
import { FamilyWindow } from './ui/family-window.ts';
import { familyIdentity } from './view/family-identity.ts';

/** Opens a window in which a game is chosen already, and only its players are still to be seated. */
export function playGame(application: Gtk.Application, game: Game, name: string): Gtk.Window {
  const shell = buildShell(application, familyIdentity());
  new FamilyWindow(shell, { game: { game, name } });
  return shell.window;
}
