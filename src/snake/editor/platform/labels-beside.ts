import Gio from 'gi://Gio';
import { reasonOf } from '../../../common/platform/files.ts';
import { etagOf } from '../../../common/platform/own-files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../board/core/board.ts';
import { type Labels, NO_LABELS } from '../../board/core/labels/labels.ts';
import { labelFileOf, loadLabels, saveLabels } from '../../board/platform/label-file.ts';
import { sameLabels } from '../core/labelled-board.ts';

/** What the editor last read from the labels file beside a board's file, or wrote to it. */
export interface LabelsBeside {
  readonly boardFile: Gio.File;
  /** Null if there was no labels file. */
  readonly etag: string | null;
  readonly labels: Labels;
  /** Why the file cannot be read. There are then no labels. */
  readonly complaints: readonly Complaint[];
}

/** Reads the labels beside a board's file, if there are any. */
export function readLabelsBeside(boardFile: Gio.File, board: Board): LabelsBeside {
  const file = labelFileOf(boardFile);
  const none = { boardFile, etag: etagOf(file), labels: NO_LABELS, complaints: [] };
  if (none.etag === null) return none;
  if (file.query_file_type(Gio.FileQueryInfoFlags.NONE, null) === Gio.FileType.SPECIAL)
    return { ...none, complaints: [{ message: tr('it is a pipe or a device, not a file') }] };
  const loaded = loadLabels(file, board);
  return loaded.ok ? { ...none, labels: loaded.value } : { ...none, complaints: loaded.error };
}

/** Writes the labels beside a board's file, or with none removes their file. Returns the reason if it could not. */
export function writeLabelsBeside(boardFile: Gio.File, labels: Labels): string | null {
  const file = labelFileOf(boardFile);
  if (labels.size > 0) return saveLabels(file, labels);
  try {
    if (file.query_exists(null)) file.delete(null);
    return null;
  } catch (error) {
    return tr('cannot remove the file: {reason}', { reason: reasonOf(error) });
  }
}

/** Notes that labels have just been saved beside a board's file. */
export function labelsSavedBeside(boardFile: Gio.File, labels: Labels): LabelsBeside {
  return { boardFile, etag: etagOf(labelFileOf(boardFile)), labels, complaints: [] };
}

/**
 * Says what saving a board must do about its labels file. One whose labels were not edited is left as it is. Only one
 * that was read whole for this very board, and has not changed since, may be replaced or removed unasked.
 */
export function planLabelsSave(
  known: LabelsBeside | null,
  boardFile: Gio.File,
  labels: Labels,
): 'leave' | 'write' | 'ask' {
  const file = labelFileOf(boardFile);
  const etag = etagOf(file);
  if (etag === null) return labels.size > 0 ? 'write' : 'leave';
  if (!known || !labelFileOf(known.boardFile).equal(file)) return 'ask';
  if (sameLabels(known.labels, labels)) return 'leave';
  return known.boardFile.equal(boardFile) && known.etag === etag && known.complaints.length === 0
    ? 'write'
    : 'ask';
}
