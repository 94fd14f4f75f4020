import type { Random } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import { areaOf, COMPASS, NONE, rayFrom } from '../../../puzzle/core/grid.ts';
import type { Link } from '../../../puzzle/core/position.ts';
import { type Puzzle, type Solution, targetsOf } from '../../../puzzle/core/puzzle.ts';
import { randomPath } from '../generator/path.ts';
import { networkFrom } from '../network.ts';
import { findSolution } from '../search.ts';
import { SolverState } from '../state.ts';

/**
 * Finds a random path of queen's moves through every square, with these links and the grid's arrows and numbers, or
 * null if there is none. It solves a puzzle whose bare squares point every way, with an extra square at each end, so that no
 * end need be given.
 */
export function* completePath(grid: Puzzle, links: readonly Link[], random: Random): Task<Solution | null> {
  const { arrows, givens } = grid;
  const squares = areaOf(grid);
  const numbers = givens.filter((given) => given > 0);
  if (new Set(numbers).size < numbers.length || numbers.some((given) => given > squares)) return null;
  const [before, after] = [squares, squares + 1];
  const network = networkFrom([...givens.map((given) => given && given + 1), 1, squares + 2], (from) => {
    if (from === after) return [];
    if (from === before) return givens.keys();
    if (arrows[from] !== NONE) return targetsOf(grid, from);
    return [...COMPASS.flatMap((_, direction) => rayFrom(grid, from, direction)), after];
  });
  const state = new SolverState(network);
  if (!links.every((link) => state.assume(link))) return null;
  const guide = [before, ...(yield* randomPath(grid, false, random)), after];
  return (yield* findSolution(state, guide))?.slice(1, -1) ?? null;
}
