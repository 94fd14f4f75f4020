import type Gio from 'gi://Gio';
import { failure, type Result } from '../../../common/core/result.ts';
import { decodeText } from '../../../common/core/text.ts';
import { readFile } from '../../../common/platform/files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { MAX_FILE_MEBIBYTES } from '../../board/core/board-file.ts';
import { importBoard } from '../core/import-board.ts';
import type { Imported } from '../core/reading.ts';
import { describeImportFault } from '../view/import-wording.ts';

/** Reads a board file of any known kind. This module brings in all the readers, so load it late. */
export function importFile(file: Gio.File, side?: number): Result<Imported, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  if (!bytes.ok) return failure([{ message: bytes.error }]);
  const imported = importBoard(decodeText(bytes.value), side);
  return imported.ok ? imported : failure(describeImportFault(imported.error));
}
