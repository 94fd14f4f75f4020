import Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { displayName } from '../../../common/platform/files.ts';
import type { Board } from '../../board/core/board.ts';
import { type Labels, NO_LABELS } from '../../board/core/labels/labels.ts';
import { labelFileOf, loadLabels } from '../../board/platform/label-file.ts';
import { describeUnshownLabels } from '../../board/view/wording/label-wording.ts';
import type { NamedBoard } from '../core/setup.ts';

/** Names a board after its file, and notes where its labels would be. */
export function nameBoard(board: Board, file: Gio.File): NamedBoard {
  return { board, boardName: displayName(file), labelFile: labelFileOf(file).get_uri() };
}

/** The result is null if the board has no labels, or their file has gone. */
export function findLabelFile({ labelFile }: NamedBoard): Gio.File | null {
  const file = labelFile?.startsWith('file://') ? Gio.File.new_for_uri(labelFile) : null;
  return file?.query_exists(null) ? file : null;
}

/** Reads the labels beside a board, as they are now. A failure is worded for the window. */
export function labelsBeside(named: NamedBoard): Result<Labels, string> {
  const file = findLabelFile(named);
  if (!file) return success(NO_LABELS);
  const labels = loadLabels(file, named.board);
  return labels.ok ? labels : failure(describeUnshownLabels(displayName(file), labels.error));
}
