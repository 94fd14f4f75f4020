import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { Place } from '../../../../common/core/text.ts';
import { areaOf, type Grid, NONE, readingOrder } from '../grid.ts';
import type { Puzzle } from '../puzzle.ts';
import type { PuzzleFault } from './faults.ts';

/** A square as read from a text, before it is checked. */
export interface WrittenSquare {
  /** Its digits; empty or 0 where there is no given. */
  readonly given: string;
  readonly arrow: number;
  readonly at: Place;
}

/** Checks a grid's squares, listed in reading order, and makes the puzzle. A fault of the whole grid is reported at `at`. */
export function assemblePuzzle(
  grid: Grid,
  written: readonly WrittenSquare[],
  at: Place,
): Result<Puzzle, PuzzleFault> {
  const limit = areaOf(grid);
  if (written.length !== limit)
    return failure({ kind: 'square-count', found: written.length, expected: limit, at });
  for (const [index, { given, arrow, at }] of written.entries()) {
    const square = index + 1;
    if (Number(given) > limit) return failure({ kind: 'given-too-large', square, text: given, limit, at });
    if (arrow === NONE && Number(given) !== limit) return failure({ kind: 'no-arrow', square, at });
  }
  const squares = readingOrder(grid).map((index) => written[index]);
  const givens = squares.map(({ given }) => Number(given));
  const number = [1, limit].find((end) => !givens.includes(end));
  if (number !== undefined) return failure({ kind: 'missing-end', number, at });
  const arrows = squares.map(({ arrow }, square) => (givens[square] === limit ? NONE : arrow));
  return success({ width: grid.width, height: grid.height, arrows, givens });
}
