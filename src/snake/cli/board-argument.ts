import type { Invocation } from '../../common/cli/invocation.ts';
import { fileFor } from '../../common/platform/files.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { loadBoard } from '../platform/load-board.ts';

/** Describes an argument that names a board file. */
export function boardParameter(placeholder = 'FILE') {
  return { placeholder, parse: String, brief: tr('The side of the board, then pairs of squares') };
}

/** Reads the board that an argument names, or complains and gives null. */
export function loadArgument(invocation: Invocation, path: string): Board | null {
  const board = loadBoard(fileFor(path));
  if (!board.ok) invocation.refuseFile(path, board.error);
  return board.ok ? board.value : null;
}
