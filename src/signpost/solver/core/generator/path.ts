import type { Random } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import { areaOf, type Grid, squareAt } from '../../../puzzle/core/grid.ts';
import type { Solution } from '../../../puzzle/core/puzzle.ts';

const TRIES_BETWEEN_PAUSES = 4096;

/** This path always exists: it zigzags from the top left, and saves the bottom right corner for last. */
function plainPath(grid: Grid): Int16Array {
  const goal = squareAt(grid, grid.width - 1, 0);
  const path: number[] = [];
  for (let row = 0; row < grid.height; row++) {
    for (let step = 0; step < grid.width; step++) {
      path.push(squareAt(grid, row % 2 === 0 ? step : grid.width - 1 - step, grid.height - 1 - row));
    }
  }
  return new Int16Array([...path.filter((square) => square !== goal), goal]);
}

/** Reverses the items from `first` to `last` in place, without the view that `subarray` would allocate. */
function reverseRange(path: Int16Array, first: number, last: number): void {
  for (let low = first, high = last; low < high; low++, high--) {
    const square = path[low];
    path[low] = path[high];
    path[high] = square;
  }
}

/** Tells whether a queen can move between two different squares. It is much quicker than finding the direction. */
function inLine(width: number, from: number, to: number): boolean {
  const rows = ((to / width) | 0) - ((from / width) | 0);
  const columns = to - from - rows * width;
  return rows === 0 || columns === 0 || rows === columns || rows === -columns;
}

/**
 * Tries to reverse random stretches of a path, leaving `fixed` squares alone at each end. It stands apart from
 * `randomPath` to keep the hot loop out of a generator.
 */
function tryReversals({ width }: Grid, path: Int16Array, fixed: number, tries: number, random: Random): void {
  const movable = path.length - 2 * fixed;
  for (let left = tries; left > 0; left--) {
    const pair = random(0, movable * movable - 1) | 0;
    const one = fixed + (pair % movable);
    const other = fixed + ((pair / movable) | 0);
    const first = Math.min(one, other);
    const last = Math.max(one, other);
    if (first > 0 && !inLine(width, path[first - 1], path[last])) continue;
    if (last < path.length - 1 && !inLine(width, path[first], path[last + 1])) continue;
    reverseRange(path, first, last);
  }
}

/**
 * Makes a random path of queen's moves through every square. It shuffles a plain path by reversing random stretches
 * wherever both new links are queen's moves, so it cannot fail and its time is bounded.
 */
export function* randomPath(grid: Grid, freeEnds: boolean, random: Random): Task<Solution> {
  const path = plainPath(grid);
  const area = areaOf(grid);
  const lowest = freeEnds ? 0 : 1;
  const tries = area - 2 * lowest < 2 ? 0 : (area * (area + 60)) >> 1;
  for (let left = tries; left > 0; left -= TRIES_BETWEEN_PAUSES) {
    tryReversals(grid, path, lowest, Math.min(left, TRIES_BETWEEN_PAUSES), random);
    if (left >= TRIES_BETWEEN_PAUSES) yield;
  }
  return Array.from(path);
}

/** Changes a path a little, by trying as many reversals as it has squares. */
export function nearbyPath(grid: Grid, freeEnds: boolean, solution: Solution, random: Random): Solution {
  const path = Int16Array.from(solution);
  tryReversals(grid, path, freeEnds ? 0 : 1, path.length, random);
  return Array.from(path);
}
