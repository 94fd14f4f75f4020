import Gio from 'gi://Gio';
import { failure, type Result } from '../../../common/core/result.ts';
import { decodeText } from '../../../common/core/text.ts';
import { readFile } from '../../../common/platform/files.ts';
import { writeFile } from '../../../common/platform/write-file.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { type Board, goalOf } from '../core/board.ts';
import { formatLabels } from '../core/labels/csv.ts';
import type { Labels } from '../core/labels/labels.ts';
import { parseLabels } from '../core/labels/parse.ts';
import { describeLabelFaults } from '../view/wording/label-wording.ts';

const MAX_FILE_MEBIBYTES = 1;

/** The labels of `x.txt` are in `x.labels.csv` beside it, which need not exist. */
export function labelFileOf(boardFile: Gio.File): Gio.File {
  return Gio.File.new_for_uri(`${boardFile.get_uri().replace(/\.txt$/, '')}.labels.csv`);
}

/** Decodes a file. Excel's plain CSV is Windows-1252, which has € and curly quotes where Latin-1 has controls. */
function decodeLabels(bytes: Uint8Array): string {
  const signs = new TextDecoder('windows-1252').decode(Uint8Array.from({ length: 32 }, (_, at) => 0x80 + at));
  return decodeText(bytes).replace(/[\x80-\x9f]/g, (control) => signs[control.charCodeAt(0) - 0x80]);
}

/** Reads a file of labels for a board. */
export function loadLabels(file: Gio.File, board: Board): Result<Labels, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  if (!bytes.ok) return failure([{ message: bytes.error }]);
  const labels = parseLabels(decodeLabels(bytes.value), goalOf(board), /\.[ct]sv$/i.test(file.get_uri()));
  return labels.ok ? labels : failure(describeLabelFaults(labels.error));
}

/** Writes a file of labels whole or not at all, and gives the reason if it could not. */
export function saveLabels(file: Gio.File, labels: Labels): string | null {
  return writeFile(file, formatLabels(labels));
}
