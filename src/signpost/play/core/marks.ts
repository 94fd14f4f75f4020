import { type AdviceMarks, NO_ADVICE_MARKS } from '../../hints/core/advice-marks.ts';
import type { Choice } from '../../puzzle/core/choice.ts';
import type { Link, Position } from '../../puzzle/core/position.ts';

/** The state of play that is drawn over the position, and never saved. */
export interface Marks extends AdviceMarks {
  readonly cursor: number;
  readonly choice: Choice | null;
  /** The position that the link being made would give, and the links that it would cut. */
  readonly preview: Position | null;
  readonly cuts: readonly Link[];
}

/** Nothing is chosen, cut or hinted at in these marks. */
export function cursorOnly(cursor: number): Marks {
  return { cursor, choice: null, preview: null, cuts: [], ...NO_ADVICE_MARKS };
}
