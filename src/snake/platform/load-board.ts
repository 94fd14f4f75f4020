import type Gio from 'gi://Gio';
import { failure, type Result } from '../../common/core/result.ts';
import { readFile } from '../../common/platform/files.ts';
import type { Complaint } from '../../common/view/complaint.ts';
import type { Board } from '../core/board.ts';
import { MAX_FILE_MEBIBYTES, parseBoard } from '../core/board-file.ts';
import { describeFaults } from '../view/fault-wording.ts';

/** Reads and checks a board file. */
export function loadBoard(file: Gio.File): Result<Board, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  if (!bytes.ok) return failure([{ message: bytes.error }]);
  const board = parseBoard(bytes.value);
  return board.ok ? board : failure(describeFaults(board.error));
}
