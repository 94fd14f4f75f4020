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

/** Tells whether a file is valid UTF-8, in which a U+FFFD was typed, and stands for nothing lost. */
function isUtf8(bytes: Uint8Array, text: string): boolean {
  const encoded = new TextEncoder().encode(text);
  const markLength = bytes.length - encoded.length;
  return (
    (markLength === 0 || markLength === 3) && encoded.every((byte, at) => byte === bytes[markLength + at])
  );
}

/** Reads a file of labels for a board. */
export function loadLabels(file: Gio.File, board: Board): Result<Labels, Complaint[]> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  if (!bytes.ok) return failure([{ message: bytes.error }]);
  const text = decodeText(bytes.value);
  const isCsv = /\.[ct]sv$/i.test(file.get_uri());
  const labels = parseLabels(text, goalOf(board), isCsv, isUtf8(bytes.value, text));
  return labels.ok ? labels : failure(describeLabelFaults(labels.error));
}

/** Writes a file of labels whole or not at all, and gives the reason if it could not. */
export function saveLabels(file: Gio.File, labels: Labels): string | null {
  return writeFile(file, formatLabels(labels));
}
