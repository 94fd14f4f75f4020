import type { Hint } from '../advisor.ts';
import type { Choice } from '../choice.ts';
import type { Link } from '../position.ts';

/** The state of play that is drawn over the position, and never saved. */
export interface Marks {
  readonly cursor: number;
  readonly choice: Choice | null;
  /** The link that a hint proposes, and the links that a hint or a check rejects. */
  readonly proposed: Link | null;
  readonly rejected: readonly Link[];
}

/** Gives marks with nothing but a cursor. */
export function cursorOnly(cursor: number): Marks {
  return { cursor, choice: null, proposed: null, rejected: [] };
}

/** Gives the marks that show a hint. */
export function marksOfHint(hint: Hint): Marks {
  const marks = cursorOnly(hint.link.from);
  if (hint.kind === 'wrong') return { ...marks, rejected: [hint.link] };
  const rejected = hint.kind === 'deduced' ? hint.ruledOut.map(({ link }) => link) : [];
  return { ...marks, proposed: hint.link, rejected };
}
