import { type Random, seededRandom, shuffled } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import type { Level } from '../../../puzzle/core/levels.ts';
import { cluesOf, type Puzzle, puzzleFrom, type Solution } from '../../../puzzle/core/puzzle.ts';
import { explain } from '../grading.ts';
import { cluesToAdd } from './givens.ts';

/** Divided by the square of the area, the sets of givens that are tried. */
const TRY_BUDGET = 300_000;
const FEWEST_TRIES = 3;

/** A setter's wish: a path, the level that it should have, and the squares that must stay given. */
interface Wish {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  readonly level: Level;
  readonly locked: readonly number[];
}

/** Makes the puzzle with the locked givens and these. */
function withClues({ puzzle, solution, locked }: Wish, clues: readonly number[]): Puzzle {
  return puzzleFrom(puzzle, solution, [...locked, ...clues]);
}

/** Grades that puzzle, but gives null if it is harder than wished. */
function* levelWith(wish: Wish, clues: readonly number[]): Task<Level | null> {
  yield;
  return (yield* explain(withClues(wish, clues), wish.level)).level;
}

/** Adds to some clues until the puzzle is easy enough, then takes clues away, the new ones first, until it has the level. */
function* tryFrom(wish: Wish, own: readonly number[], random: Random): Task<Puzzle | null> {
  const base = wish.level === 'easy' ? 'easy' : 'medium';
  const order = [...(yield* cluesToAdd(withClues(wish, own), wish.solution, base, random)), ...own];
  let clues = order;
  let level = yield* levelWith(wish, clues);
  for (const clue of order) {
    if (level === wish.level) break;
    const rest = clues.filter((other) => other !== clue);
    const next = yield* levelWith(wish, rest);
    if (next) [clues, level] = [rest, next];
  }
  return level === wish.level ? withClues(wish, clues) : null;
}

/**
 * Adds or removes givens so that a puzzle has this one solution and a level. The arrows, the ends and the locked givens
 * stay, and the early tries keep most of the others. Null means that no try reached the level.
 */
export function* setLevel(
  puzzle: Puzzle,
  solution: Solution,
  level: Level,
  locked: ReadonlySet<number>,
): Task<Puzzle | null> {
  const random = seededRandom(1);
  const clues = cluesOf(puzzle, solution);
  const wish = { puzzle, solution, level, locked: clues.filter((square) => locked.has(square)) };
  const own = clues.filter((square) => !locked.has(square));
  if ((yield* levelWith(wish, own)) === level) return puzzle;
  const tries = Math.max(FEWEST_TRIES, TRY_BUDGET / solution.length ** 2);
  for (let tried = 0; tried < tries; tried++) {
    const found = yield* tryFrom(wish, shuffled(own, random).slice(tried), random);
    if (found) return found;
  }
  return null;
}
