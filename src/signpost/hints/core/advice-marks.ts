import type { Review } from './advisor.ts';
import type { Hint } from './hint.ts';

/** A hint, and how much of it is shown: where to look, or a page of its reason. Its last step is the move. */
export interface ShownHint {
  readonly hint: Hint;
  readonly step: 'look' | 'why';
  readonly page: number;
}

/** The links and the pencil marks that a check found wrong. */
export type Check = Omit<Review, 'solution'>;

/** What advice draws over the position. */
export interface AdviceMarks {
  readonly hint: ShownHint | null;
  readonly check: Check | null;
}

export const NO_ADVICE_MARKS: AdviceMarks = { hint: null, check: null };

/** Counts the pages of a hint's reason: the whole of it, then each of several routes, or each step of a trial. */
export function countPages(hint: Hint): number {
  if (hint.kind === 'bridge' && hint.routes.length > 1) return 1 + hint.routes.length;
  // A trial's steps are what it supposes, each link that this forces, and the dead end.
  return hint.kind === 'trial' && hint.forced.length > 0 ? 3 + hint.forced.length : 1;
}
