import type Gio from 'gi://Gio';
import { failure, type Result } from '../../common/core/result.ts';
import { readFile } from '../../common/platform/files.ts';
import { printable } from '../../common/view/quote.ts';
import type { Board } from '../core/board.ts';
import { MAX_FILE_MEBIBYTES, parseBoard } from '../core/board-file.ts';
import { describeFaults } from '../view/fault-wording.ts';

/** Reads and checks a board file. Each complaint is a line that starts with `name`. */
export function loadBoard(file: Gio.File, name: string): Result<Board, string[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  if (!bytes.ok) return failure([`${printable(name)}: ${bytes.error}`]);
  const board = parseBoard(bytes.value);
  return board.ok ? board : failure(describeFaults(name, board.error));
}
