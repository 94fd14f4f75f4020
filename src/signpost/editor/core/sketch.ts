import {
  areaOf,
  coordinatesOf,
  directionBetween,
  type Grid,
  NONE,
  squareAt,
} from '../../puzzle/core/grid.ts';
import type { Link } from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';

/** A puzzle in the making. Any square may still lack its arrow, and the ends may be missing. It is never changed in place. */
export interface Sketch extends Puzzle {
  /** Each square's successor on the drawn path, or `NONE`. Its arrow points there. */
  readonly next: readonly number[];
  /** The squares whose givens Set Level must keep. */
  readonly locked: ReadonlySet<number>;
}

/** What keeps a sketch from being a puzzle. */
export type Gap = { readonly kind: 'arrows'; readonly count: number } | { readonly kind: 'start' | 'goal' };

/** Nothing is drawn or locked on it. */
export function sketchOf({ width, height, arrows, givens }: Puzzle): Sketch {
  return { width, height, arrows, givens, next: arrows.map(() => NONE), locked: new Set() };
}

/** Makes a sketch with nothing on it. */
export function blankSketch({ width, height }: Grid): Sketch {
  const givens = new Array<number>(width * height).fill(0);
  return sketchOf({ width, height, givens, arrows: givens.map(() => NONE) });
}

/** Leaves out the drawn path and the locks. */
export function puzzleOf({ width, height, arrows, givens }: Sketch): Puzzle {
  return { width, height, arrows, givens };
}

/** The goal is the square that holds the last number. */
export function isGoal(sketch: Sketch, square: number): boolean {
  return sketch.givens[square] === areaOf(sketch);
}

/** Tells whether a square holds the first or the last number. */
export function isEnd(sketch: Sketch, square: number): boolean {
  return sketch.givens[square] === 1 || isGoal(sketch, square);
}

/** Finds what a sketch still lacks, or null if it is a whole puzzle. A last bare square is taken for the goal's place. */
export function findGap(sketch: Sketch): Gap | null {
  const count = sketch.arrows.filter((arrow, square) => arrow === NONE && !isGoal(sketch, square)).length;
  const hasGoal = sketch.givens.includes(areaOf(sketch));
  if (count > (hasGoal ? 0 : 1)) return { kind: 'arrows', count };
  if (!hasGoal) return { kind: 'goal' };
  return sketch.givens.includes(1) ? null : { kind: 'start' };
}

/** Lists the links that are drawn. */
export function drawnLinks({ next }: Sketch): Link[] {
  return next.map((to, from) => ({ from, to })).filter(({ to }) => to !== NONE);
}

/** Lists the stretches of the drawn path, each from its first square to its last. */
export function stretchesOf({ next }: Sketch): number[][] {
  const reached = new Set(next);
  return [...next.keys()]
    .filter((square) => next[square] !== NONE && !reached.has(square))
    .map((first) => {
      const stretch = [];
      for (let square = first; square !== NONE; square = next[square]) stretch.push(square);
      return stretch;
    });
}

/** Copies a list with one item changed. */
function replaced(list: readonly number[], index: number, item: number): number[] {
  return list.map((old, at) => (at === index ? item : old));
}

/** Puts other givens in. A lock goes with its given. */
export function withGivens(sketch: Sketch, givens: readonly number[]): Sketch {
  return { ...sketch, givens, locked: new Set([...sketch.locked].filter((square) => givens[square] > 0)) };
}

/** Turns a square's arrow, or for `NONE` takes it away. That cuts its drawn link, and the goal becomes a plain square. */
export function withArrow(sketch: Sketch, square: number, direction: number): Sketch {
  if (sketch.arrows[square] === direction) return sketch;
  const plain = isGoal(sketch, square) ? withGiven(sketch, square, 0) : sketch;
  return {
    ...plain,
    arrows: replaced(plain.arrows, square, direction),
    next: replaced(plain.next, square, NONE),
  };
}

/** Gives a square a number, or for 0 none. The last number moves the goal there, which has no arrow. */
export function withGiven(sketch: Sketch, square: number, number: number): Sketch {
  if (sketch.givens[square] === number) return sketch;
  if (number !== areaOf(sketch)) return withGivens(sketch, replaced(sketch.givens, square, number));
  const others = sketch.givens.map((given) => (given === number ? 0 : given));
  return withGivens(withArrow(sketch, square, NONE), replaced(others, square, number));
}

/** Draws a link between two squares in line, and turns the first one's arrow along it. */
export function withLink(sketch: Sketch, { from, to }: Link): Sketch {
  const turned = withArrow(sketch, from, directionBetween(sketch, from, to));
  return { ...turned, next: replaced(turned.next, from, to) };
}

/** Locks a square's given, or unlocks it. */
export function withLockToggled(sketch: Sketch, square: number): Sketch {
  const locked = new Set(sketch.locked);
  if (!locked.delete(square)) locked.add(square);
  return { ...sketch, locked };
}

/** Finds the square of another grid that has the same row and column from the top left, or `NONE`. */
export function sameSquareIn(to: Grid, from: Grid, square: number): number {
  const { x, y } = coordinatesOf(from, square);
  return square === NONE ? NONE : squareAt(to, x, y + to.height - from.height);
}

/** Changes the size, and keeps what still fits, from the top left. The goal gets the new last number. */
export function resized(sketch: Sketch, grid: Grid): Sketch {
  if (grid.width === sketch.width && grid.height === sketch.height) return sketch;
  const last = areaOf(grid);
  const sources = Array.from({ length: last }, (_, square) => sameSquareIn(sketch, grid, square));
  const givens = sources.map((old) => {
    if (isGoal(sketch, old)) return last;
    return old !== NONE && sketch.givens[old] < last ? sketch.givens[old] : 0;
  });
  const moved: Sketch = {
    ...blankSketch(grid),
    arrows: sources.map((old) => sketch.arrows[old] ?? NONE),
    next: sources.map((old) => sameSquareIn(grid, sketch, sketch.next[old] ?? NONE)),
    locked: new Set([...sketch.locked].map((old) => sameSquareIn(grid, sketch, old))),
  };
  return withGivens(moved, givens);
}
