import type { Board } from '../../board/core/board.ts';
import { extentOf } from './extent.ts';

/** The classic board's count of squares, which needs no jump to be doubted as a side. */
const USUAL_SQUARES = 100;

/** Something else that the first number of a legal file may count, and the side that the board would then have. */
export interface Doubt {
  readonly kind: 'square-count' | 'jump-count';
  readonly side: number;
}

/**
 * Finds the reasons to think that a legal file's first number is not its side. Each needs jumps that fit a smaller board,
 * so ten jumps that reach the top rows of side 10 raise none.
 */
export function doubtsAbout({ columns: first, jumps }: Board): Doubt[] {
  const { highest, smallest } = extentOf(jumps);
  const root = Math.sqrt(first);
  const doubts: Doubt[] = [];
  if (Number.isInteger(root) && highest <= first && (jumps.length > 0 || first === USUAL_SQUARES))
    doubts.push({ kind: 'square-count', side: root });
  if (jumps.length === first && smallest < first) doubts.push({ kind: 'jump-count', side: smallest });
  return doubts;
}
