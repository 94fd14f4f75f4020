import { formatNumber } from '../../../common/view/numbers.ts';
import type { Paper } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { PER_PAGE } from '../core/limits.ts';
import type { BookStyle } from './book-style.ts';
import { MM } from './card.ts';
import { placePuzzles, smallestSquare } from './puzzle-places.ts';

/** Nobody can write a number beside the arrow in a square of fewer millimetres. */
const SMALLEST_SQUARE = 6;

/** Measures the smallest square of a book, in millimetres. */
function squareIn(grids: readonly Grid[], style: BookStyle): number {
  return smallestSquare(placePuzzles(grids, style).flat()) / MM;
}

/** Says what to change for squares that are large enough: the count on a page if that will do, or else the paper. */
function describeRemedy(grids: readonly Grid[], style: BookStyle): string {
  for (const paper of [style.paper, 'a4', 'a3'] satisfies Paper[]) {
    const count = PER_PAGE.filter(
      (perPage) => squareIn(grids, { ...style, paper, perPage }) >= SMALLEST_SQUARE,
    ).at(-1);
    const name = paper[0].toUpperCase() + paper.slice(1);
    if (count) return tr('{paper} has room for {count} a page', { paper: name, count });
  }
  return tr('even A3 has no room for this size');
}

/** Complains if puzzles of these sizes would have squares too small to write in, and says what would fit. */
export function findLackOfRoom(grids: readonly Grid[], style: BookStyle): string | null {
  const square = squareIn(grids, style);
  if (square >= SMALLEST_SQUARE) return null;
  return tr('the squares would be {size} mm wide, but writing needs {limit} mm; {remedy}', {
    size: formatNumber(Math.floor(square * 10) / 10, 1),
    limit: SMALLEST_SQUARE,
    remedy: describeRemedy(grids, style),
  });
}
