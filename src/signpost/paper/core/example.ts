import { puzzleFrom, type Solution } from '../../puzzle/core/puzzle.ts';

/** The squares count from the bottom left. Its first link is to a neighbour, and its second jumps over a square. */
const SOLUTION: Solution = [6, 7, 1, 3, 5, 8, 4, 0, 2];

/** The worked example beside a book's rules. */
export const EXAMPLE = { puzzle: puzzleFrom({ width: 3, height: 3 }, SOLUTION, [5]), solution: SOLUTION };
