import type { Random } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import { areaOf, type Grid, squareAt } from '../../../puzzle/core/grid.ts';
import type { Solution } from '../../../puzzle/core/puzzle.ts';

const TRIES_BETWEEN_PAUSES = 4096;

/** A path whose squares are written as 256 times the row plus the column, so that no try has to divide. */
type Places = Int16Array;

/** Writes a path as places. */
function placesOf({ width }: Grid, path: Solution): Places {
  return new Int16Array(path.map((square) => (Math.floor(square / width) << 8) | (square % width)));
}

/** Writes places as a path. */
function pathOf({ width }: Grid, places: Places): Solution {
  return [...places].map((place) => (place >> 8) * width + (place & 255));
}

/** This path always exists: it zigzags from the top left, and saves the bottom right corner for last. */
function plainPath(grid: Grid): Solution {
  const goal = squareAt(grid, grid.width - 1, 0);
  const path: number[] = [];
  for (let row = 0; row < grid.height; row++) {
    for (let step = 0; step < grid.width; step++) {
      path.push(squareAt(grid, row % 2 === 0 ? step : grid.width - 1 - step, grid.height - 1 - row));
    }
  }
  return [...path.filter((square) => square !== goal), goal];
}

/** Reverses the items from `first` to `last` in place, without the view that `subarray` would allocate. */
function reverseRange(path: Places, first: number, last: number): void {
  for (let low = first, high = last; low < high; low++, high--) {
    const square = path[low];
    path[low] = path[high];
    path[high] = square;
  }
}

/** Gives 0 if a queen can move between two places. It has no branch, which random places would make slow. */
function offLine(from: number, to: number): number {
  const rows = (to >> 8) - (from >> 8);
  const columns = (to & 255) - (from & 255);
  return Math.imul(Math.imul(rows, columns), Math.imul(rows - columns, rows + columns));
}

/**
 * Tries to reverse random stretches of a path, leaving `fixed` squares alone at each end. It stands apart from
 * `randomPath` to keep the hot loop out of a generator.
 */
function tryReversals(path: Places, fixed: number, tries: number, random: Random): void {
  const movable = path.length - 2 * fixed;
  for (let left = tries; left > 0; left--) {
    const pair = random(0, movable * movable - 1) | 0;
    const one = (pair / movable) | 0;
    const other = pair - one * movable;
    const first = fixed + Math.min(one, other);
    const last = 2 * fixed + one + other - first;
    const before = first > 0 ? offLine(path[first - 1], path[last]) : 0;
    const after = last < path.length - 1 ? offLine(path[first], path[last + 1]) : 0;
    if ((before | after) === 0) reverseRange(path, first, last);
  }
}

/**
 * Makes a random path of queen's moves through every square. It shuffles a plain path by reversing random stretches
 * wherever both new links are queen's moves, so it cannot fail and its time is bounded.
 */
export function* randomPath(grid: Grid, freeEnds: boolean, random: Random): Task<Solution> {
  const path = placesOf(grid, plainPath(grid));
  const area = areaOf(grid);
  const lowest = freeEnds ? 0 : 1;
  const tries = area - 2 * lowest < 2 ? 0 : (area * (area + 60)) >> 1;
  for (let left = tries; left > 0; left -= TRIES_BETWEEN_PAUSES) {
    tryReversals(path, lowest, Math.min(left, TRIES_BETWEEN_PAUSES), random);
    if (left >= TRIES_BETWEEN_PAUSES) yield;
  }
  return pathOf(grid, path);
}

/** Changes a path a little, by trying as many reversals as it has squares. */
export function nearbyPath(grid: Grid, freeEnds: boolean, solution: Solution, random: Random): Solution {
  const path = placesOf(grid, solution);
  tryReversals(path, freeEnds ? 0 : 1, path.length, random);
  return pathOf(grid, path);
}
