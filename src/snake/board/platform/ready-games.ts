import Gio from 'gi://Gio';
import { projectPath } from '../../../common/platform/project.ts';
import type { Game } from '../core/game.ts';
import { listReadyGames, type ReadyWords, readyFolder } from '../view/wording/ready-wording.ts';
import { loadGame } from './load-game.ts';

/** A whole game that comes with the programs. */
export interface ReadyGame extends ReadyWords {
  readonly file: Gio.File;
  readonly game: Game;
}

/** Reads the ready-made games in the user's language. One whose file is gone or broken is left out. */
export function loadReadyGames(): ReadyGame[] {
  return listReadyGames().flatMap((words) => {
    const file = Gio.File.new_for_path(projectPath(readyFolder(), `${words.name}.snakegame`));
    const game = loadGame(file);
    return game.ok ? [{ ...words, file, game: game.value }] : [];
  });
}
