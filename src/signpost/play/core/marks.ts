import { type AdviceMarks, NO_ADVICE_MARKS } from '../../hints/core/advice-marks.ts';
import type { Choice } from '../../puzzle/core/choice.ts';
import type { Link } from '../../puzzle/core/position.ts';

/** The state of play that is drawn over the position, and never saved. */
export interface Marks extends AdviceMarks {
  readonly cursor: number;
  readonly choice: Choice | null;
  /** The links that a drag would cut if it ended now. */
  readonly cuts: readonly Link[];
}

/** Nothing is chosen, cut or hinted at in these marks. */
export function cursorOnly(cursor: number): Marks {
  return { cursor, choice: null, cuts: [], ...NO_ADVICE_MARKS };
}
