import type { Invocation } from '../../../common/cli/invocation.ts';
import { fileFor, readFile } from '../../../common/platform/files.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../board/core/board.ts';
import { type Draft, MAX_FILE_MEBIBYTES, parseDraft } from '../../board/core/board-file.ts';

/** Describes an argument that names a board file. */
export function boardParameter(placeholder = 'FILE') {
  return { placeholder, parse: String, brief: tr('The side of the board, then pairs of squares') };
}

/** Reads the legal file that an argument names, or complains and gives null. It is read once, since it may be a pipe. */
export async function readArgument(
  invocation: Invocation,
  path: string,
  { alwaysList = false } = {},
): Promise<(Draft & { board: Board }) | null> {
  const bytes = readFile(fileFor(path), MAX_FILE_MEBIBYTES);
  if (!bytes.ok) {
    invocation.refuseFile(path, [{ message: bytes.error }]);
    return null;
  }
  const { board, starts, faults } = parseDraft(bytes.value);
  if (board && faults.length === 0) return { board, starts, faults };
  const { describeRefusal } = await import('./refusal.ts');
  invocation.refuseFile(path, describeRefusal(path, bytes.value, faults, alwaysList));
  return null;
}

/** Reads the board that an argument names, or complains and gives null. */
export async function loadArgument(invocation: Invocation, path: string): Promise<Board | null> {
  return (await readArgument(invocation, path))?.board ?? null;
}
