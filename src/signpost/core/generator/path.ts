import type { Random } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { areaOf, directionBetween, type Grid, NONE, squareAt } from '../grid.ts';
import type { Solution } from '../puzzle.ts';

const TRIES_BETWEEN_PAUSES = 4096;

/** Gives a path that always exists: a zigzag from the top left, with the bottom right corner saved for last. */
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

/**
 * Makes a random path of queen's moves through every square. It shuffles a plain path by reversing random stretches
 * wherever both new links are queen's moves, so it cannot fail and its time is bounded.
 */
export function* randomPath(grid: Grid, freeEnds: boolean, random: Random): Task<Solution> {
  const path = plainPath(grid);
  const area = areaOf(grid);
  const lowest = freeEnds ? 0 : 1;
  const movable = area - 2 * lowest;
  const tries = movable < 2 ? 0 : (area * (area + 60)) >> 1;
  for (let attempt = 1; attempt <= tries; attempt++) {
    if (attempt % TRIES_BETWEEN_PAUSES === 0) yield;
    const pair = random(0, movable * movable - 1);
    const one = lowest + (pair % movable);
    const other = lowest + Math.floor(pair / movable);
    const first = Math.min(one, other);
    const last = Math.max(one, other);
    if (first > 0 && directionBetween(grid, path[first - 1], path[last]) === NONE) continue;
    if (last < area - 1 && directionBetween(grid, path[first], path[last + 1]) === NONE) continue;
    reverseRange(path, first, last);
  }
  return Array.from(path);
}
