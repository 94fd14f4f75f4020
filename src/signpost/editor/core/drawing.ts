// The rules of drawing a path. The pen stands on the square from which the next link will leave.
import { failure, type Result, success } from '../../../common/core/result.ts';
import { areaOf, COMPASS, directionBetween, NONE, rayFrom } from '../../puzzle/core/grid.ts';
import type { Link } from '../../puzzle/core/position.ts';
import { puzzleFrom, type Solution } from '../../puzzle/core/puzzle.ts';
import { isEnd, isGoal, type Sketch, stretchesOf, withArrow, withGivens, withLink } from './sketch.ts';

/** Why a link cannot be drawn. */
export type DrawFault =
  | { readonly kind: 'not-in-line' | 'out-of-numbers' }
  /** The path would take its number from an end or a locked given. */
  | { readonly kind: 'fixed-number'; readonly square: number };

/** Lists the stretch that holds a square, which may be that square alone. */
export function stretchThrough(sketch: Sketch, square: number): number[] {
  return stretchesOf(sketch).find((stretch) => stretch.includes(square)) ?? [square];
}

/** Counts back from a stretch's first given to its first square. With no given it is null. */
function firstNumberOf({ givens }: Sketch, stretch: readonly number[]): number | null {
  const place = stretch.findIndex((square) => givens[square] > 0);
  return place < 0 ? null : givens[stretch[place]] - place;
}

/** Gives each square the number that the drawn path leads to, or 0. */
export function drawnNumbers(sketch: Sketch): number[] {
  const numbers = sketch.givens.map(() => 0);
  for (const stretch of stretchesOf(sketch)) {
    const first = firstNumberOf(sketch, stretch);
    if (first === null || first < 1 || first + stretch.length - 1 > numbers.length) continue;
    for (const [place, square] of stretch.entries()) numbers[square] = first + place;
  }
  return numbers;
}

/** Lists the squares that the path has yet to reach, and that it could go on to from the pen. */
export function openSquares(sketch: Sketch, pen: number): number[] {
  if (pen === NONE || isGoal(sketch, pen)) return [];
  const taken = new Set([...sketch.next, stretchThrough(sketch, pen)[0]]);
  return COMPASS.flatMap((_, direction) => rayFrom(sketch, pen, direction)).filter(
    (square) => !taken.has(square) && sketch.givens[square] !== 1,
  );
}

/** Makes the givens agree with a stretch: those on it are counted anew, and any other that has one of its numbers goes. */
function renumbered(sketch: Sketch, stretch: readonly number[]): Result<Sketch, DrawFault> {
  const last = areaOf(sketch);
  const first = stretch.length === last ? 1 : firstNumberOf(sketch, stretch);
  if (first === null) return success(sketch);
  const end = first + stretch.length - 1;
  if (first < 1 || end > last) return failure({ kind: 'out-of-numbers' });
  const givens = sketch.givens.map((given) => (given >= first && given <= end ? 0 : given));
  for (const [place, square] of stretch.entries()) {
    const number = first + place;
    if (sketch.givens[square] > 0 || number === 1 || number === last) givens[square] = number;
  }
  const square = sketch.givens.findIndex(
    (given, at) => given !== givens[at] && (isEnd(sketch, at) || sketch.locked.has(at)),
  );
  if (square !== NONE) return failure({ kind: 'fixed-number', square });
  const ended = end === last ? withArrow(sketch, stretch[stretch.length - 1], NONE) : sketch;
  return success(withGivens(ended, givens));
}

/** Draws a link to an open square. The arrows and the givens follow, and the path's ends are given once it has them. */
export function drawLink(sketch: Sketch, link: Link): Result<Sketch, DrawFault> {
  if (directionBetween(sketch, link.from, link.to) === NONE) return failure({ kind: 'not-in-line' });
  const linked = withLink(sketch, link);
  return renumbered(linked, stretchThrough(linked, link.from));
}

/** Takes a square off the drawn path, with the arrows of its links. */
export function unlinked(sketch: Sketch, square: number): Sketch {
  return [sketch.next.indexOf(square), square]
    .filter((from) => from !== NONE && sketch.next[from] !== NONE)
    .reduce((cut, from) => withArrow(cut, from, NONE), sketch);
}

/** Draws a whole path that agrees with the givens. */
export function withPath(sketch: Sketch, path: Solution): Sketch {
  const next = sketch.next.map(() => NONE);
  for (const [place, square] of path.entries()) next[square] = path[place + 1] ?? NONE;
  const clues = path.filter((square) => sketch.givens[square] > 0);
  return { ...sketch, ...puzzleFrom(sketch, path, clues), next };
}
