import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { buildShell } from '../../../common/ui/shell.ts';
import type { NamedBoard } from '../../core/family/table.ts';
import { nameBoard } from '../../platform/family-labels.ts';
import { familyIdentity } from '../../view/family-identity.ts';
import { FamilyWindow } from './family-window.ts';

/** Opens the family game's set-up page in a new window of a running program, with a board selected. Its `file` brings its labels. */
export function openSetupWindow(
  application: Gtk.Application,
  { board, boardName }: NamedBoard,
  file?: Gio.File,
): void {
  const shell = buildShell(application, familyIdentity());
  // In a group of its own, it is not blocked by another window's modal dialog.
  new Gtk.WindowGroup().add_window(shell.window);
  new FamilyWindow(shell, { board: file ? nameBoard(board, file) : { board, boardName } });
}
