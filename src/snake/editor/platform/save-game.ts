import Gio from 'gi://Gio';
import { writeFile } from '../../../common/platform/write-file.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import { findJumpFaults } from '../../board/core/board-rules.ts';
import { fitsBoardFile, type Game } from '../../board/core/game.ts';
import { formatGame } from '../../board/core/game-file.ts';
import { labelFileOf } from '../../board/platform/label-file.ts';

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

/** Writes a file of either kind, or gives the reason why not. Only a board file can be opened again with faults. */
export function saveGame(file: Gio.File, game: Game, asGameFile: boolean): string | null {
  if (!asGameFile) return writeFile(file, formatBoard(game));
  if (findJumpFaults(game).length > 0)
    return tr('a game file cannot hold faulty jumps, so mend or remove them first');
  return writeFile(file, formatGame(game));
}
