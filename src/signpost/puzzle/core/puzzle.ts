import { areaOf, directionBetween, type Grid, NONE, rayFrom, readingOrder } from './grid.ts';

/** What is printed on a puzzle. Both lists are indexed by square. */
export interface Puzzle extends Grid {
  /** A direction, or `NONE` on the goal. */
  readonly arrows: readonly number[];
  /** A number from 1 to N, or 0 where none is given. */
  readonly givens: readonly number[];
}

/** The squares from 1 to N, in order. */
export type Solution = readonly number[];

/** A reason, visible without solving, why a well-formed puzzle has no solution. */
export type LayoutFault =
  | { readonly kind: 'given-twice'; readonly square: number; readonly other: number }
  | { readonly kind: 'points-off'; readonly square: number };

/** Tells whether one square lies along another's arrow. */
export function pointsAt(puzzle: Puzzle, from: number, to: number): boolean {
  return puzzle.arrows[from] !== NONE && puzzle.arrows[from] === directionBetween(puzzle, from, to);
}

/** Lists the squares along a square's arrow. */
export function targetsOf(puzzle: Puzzle, square: number): number[] {
  return puzzle.arrows[square] === NONE ? [] : rayFrom(puzzle, square, puzzle.arrows[square]);
}

/** Finds the first fault in reading order. */
export function findLayoutFault(puzzle: Puzzle): LayoutFault | null {
  const holders = new Map<number, number>();
  for (const square of readingOrder(puzzle)) {
    const other = holders.get(puzzle.givens[square]);
    if (other !== undefined) return { kind: 'given-twice', square, other };
    if (puzzle.givens[square] > 0) holders.set(puzzle.givens[square], square);
    if (puzzle.arrows[square] !== NONE && targetsOf(puzzle, square).length === 0)
      return { kind: 'points-off', square };
  }
  return null;
}

/** Lists the squares that a fault is about, in reading order. */
export function squaresAtFault(fault: LayoutFault): number[] {
  return 'other' in fault ? [fault.other, fault.square] : [fault.square];
}

/** Turns the squares in path order into the numbers in square order. */
export function numbersOf(solution: Solution): number[] {
  const numbers = new Array<number>(solution.length).fill(0);
  solution.forEach((square, index) => {
    numbers[square] = index + 1;
  });
  return numbers;
}

/** Makes the puzzle whose arrows follow a path of queen's moves, giving its ends and the squares in `clues`. */
export function puzzleFrom({ width, height }: Grid, solution: Solution, clues: Iterable<number>): Puzzle {
  const grid = { width, height };
  const numbers = numbersOf(solution);
  const given = new Set([solution[0], solution[solution.length - 1], ...clues]);
  return {
    ...grid,
    arrows: numbers.map((number, square) =>
      number === areaOf(grid) ? NONE : directionBetween(grid, square, solution[number]),
    ),
    givens: numbers.map((number, square) => (given.has(square) ? number : 0)),
  };
}

/** Lists the squares of a puzzle's givens in the order of a solution, without the two ends. */
export function cluesOf({ givens }: Puzzle, solution: Solution): number[] {
  return solution.slice(1, -1).filter((square) => givens[square] > 0);
}

/** Orders the squares by their numbers; the reverse of `numbersOf`. */
export function solutionOf(numbers: readonly number[]): Solution {
  return numbers.map((_, square) => square).sort((first, second) => numbers[first] - numbers[second]);
}

/** Tells whether a path visits every square once, along the arrows, and agrees with the givens. */
export function isSolution(puzzle: Puzzle, path: Solution): boolean {
  return (
    path.length === areaOf(puzzle) &&
    new Set(path).size === path.length &&
    path.every((square, index) => [0, index + 1].includes(puzzle.givens[square])) &&
    path.every((square, index) => index === 0 || pointsAt(puzzle, path[index - 1], square))
  );
}
