import { centreOf, contains, type Point } from '../../../common/view/geometry.ts';
import { boxOf, type Grid, squareUnder } from '../../board/view/layout.ts';
import type { Stage } from '../../board/view/play/overlay.ts';

/** A finger needs a target this many pixels across. */
export const FINGER = 48;

type Places = Pick<Stage, 'layout' | 'lens'>;

/** Finds the grid that shows at a point: the magnifier's on its glass, and else the board's. */
export function gridAt({ layout, lens }: Places, at: Point): Grid {
  return lens && contains(lens.glass, at) ? lens.grid : layout.grid;
}

/** Finds the square that a touch means. The start is 0, and a `wanted` square is never smaller than a finger. */
export function touchedSquare(places: Places, at: Point, wanted: readonly number[]): number | null {
  const grid = gridAt(places, at);
  if (contains(places.layout.startPad, at)) return 0;
  const under = squareUnder(grid, at);
  if (under !== null && wanted.includes(under)) return under;
  const near = wanted.find((square) => {
    if (square === 0) return false;
    const { x, y } = centreOf(boxOf(grid, square));
    return Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= FINGER / 2;
  });
  return near ?? under;
}
