import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { readFile } from '../../../common/platform/files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import type { Board } from '../core/board.ts';
import { type Draft, legalBoard, MAX_FILE_MEBIBYTES, parseDraft } from '../core/board-file.ts';
import { describeFaults } from '../view/wording/fault-wording.ts';

/** Reads a board file, faults and all. */
export function loadDraft(file: Gio.File): Result<Draft, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  return bytes.ok ? success(parseDraft(bytes.value)) : failure([{ message: bytes.error }]);
}

/** Reads a board file that must be free of faults. */
export function loadBoard(file: Gio.File): Result<Board, Complaint[]> {
  const draft = loadDraft(file);
  if (!draft.ok) return draft;
  const board = legalBoard(draft.value);
  return board.ok ? board : failure(describeFaults(board.error));
}
