import type { Review } from './advisor.ts';
import type { Blame, Failure, Hint } from './hint.ts';

/** A hint, and how much of it is shown: where to look, or its reason. Its last step is the move. */
export interface ShownHint {
  readonly hint: Hint;
  readonly step: 'look' | 'why';
}

/** The links and the pencil marks that a check found wrong. */
export type Check = Omit<Review, 'solution'>;

/** What advice draws over the position. */
export interface AdviceMarks {
  readonly hint: ShownHint | null;
  readonly check: Check | null;
  readonly blame: Blame | null;
  /** The page of the reason that is shown. Page 0 has the whole of it. */
  readonly page: number;
}

export const NO_ADVICE_MARKS: AdviceMarks = { hint: null, check: null, blame: null, page: 0 };

/** Gives the way to a dead end that the advice shows, if any. */
export function failureShown({ hint, blame }: AdviceMarks): Failure | null {
  return hint?.step === 'why' && 'forced' in hint.hint ? hint.hint : (blame?.failure ?? null);
}

/** Counts the pages of a reason: the whole of it, then each of several routes, or each forced link and the dead end. */
export function countPages(marks: AdviceMarks): number {
  const { hint } = marks;
  const routes = hint?.step === 'why' && hint.hint.kind === 'bridge' ? hint.hint.routes.length : 0;
  const links = failureShown(marks)?.forced.length ?? 0;
  if (routes > 1) return 1 + routes;
  return links > 0 ? 2 + links : 1;
}
