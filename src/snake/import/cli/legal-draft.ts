import type { Invocation } from '../../../common/cli/invocation.ts';
import type { Board } from '../../board/core/board.ts';
import { type Draft, parseDraft } from '../../board/core/board-file.ts';

/** Parses a board file that must be free of faults, or complains and gives null. */
export async function legalDraft(
  invocation: Invocation,
  path: string,
  bytes: Uint8Array,
  alwaysList = false,
): Promise<(Draft & { board: Board }) | null> {
  const { board, starts, faults } = parseDraft(bytes);
  if (board && faults.length === 0) return { board, starts, faults };
  const { describeRefusal } = await import('./refusal.ts');
  invocation.refuseFile(path, describeRefusal(path, bytes, faults, alwaysList));
  return null;
}
