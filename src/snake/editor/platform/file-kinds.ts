import Gio from 'gi://Gio';
import { fitsBoardFile, type Game } from '../../board/core/game.ts';
import { labelFileOf } from '../../board/platform/label-name.ts';

export const GAME_ENDING = '.snakegame';

/** Tells whether a file's name asks for a game file. */
export function isNamedAsGame(file: Gio.File): boolean {
  return file.get_uri().toLowerCase().endsWith(GAME_ENDING);
}

/** Tells whether a board file would open as this very game: it loses nothing, and gains no words from beside it. */
export function canBeBoardFile(file: Gio.File, game: Game): boolean {
  return fitsBoardFile(game) && !labelFileOf(file).query_exists(null);
}

/** Names the game file that stands in for a board file: `x.snakegame` for `x.txt`. */
export function gameFileFor(boardFile: Gio.File): Gio.File {
  return Gio.File.new_for_uri(`${boardFile.get_uri().replace(/\.txt$/i, '')}${GAME_ENDING}`);
}
