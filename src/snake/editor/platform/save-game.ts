import type Gio from 'gi://Gio';
import { writeFile } from '../../../common/platform/write-file.ts';
import { tr } from '../../../common/view/translate.ts';
import { formatBoard } from '../../board/core/board-file.ts';
import { findJumpFaults } from '../../board/core/board-rules.ts';
import type { Game } from '../../board/core/game.ts';
import { formatGame } from '../../board/core/game-file.ts';

/** Writes a file of either kind, or gives the reason why not. Only a board file can be opened again with faults. */
export function saveGame(file: Gio.File, game: Game, asGameFile: boolean): string | null {
  if (!asGameFile) return writeFile(file, formatBoard(game));
  if (findJumpFaults(game).length > 0)
    return tr('a game file cannot hold faulty jumps, so mend or remove them first');
  return writeFile(file, formatGame(game));
}
