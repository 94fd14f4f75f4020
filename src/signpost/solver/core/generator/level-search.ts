import { type Random, shuffled } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import { cluesOf, numbersOf, type Puzzle, puzzleFrom, type Solution } from '../../../puzzle/core/puzzle.ts';
import { type Grade, grade } from '../grading.ts';
import { Logic } from '../logic.ts';
import { networkOf } from '../network.ts';
import type { Generated, GeneratorOptions } from './draft.ts';
import { nearbyPath } from './path.ts';
import { Thinner } from './thinning.ts';

/** The search may move on to a puzzle that scores up to this much less, so that it does not get stuck. */
const MOST_POINTS_LOST = 30;
/** After so many tries it moves on whatever the score. */
const TRIES_PER_START = 1000;

/** A puzzle that the search has graded. */
export interface Candidate extends Grade {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

/** Prepares to take clues from a path. */
function thinnerFor(options: GeneratorOptions, solution: Solution): Thinner {
  return new Thinner(new Logic(networkOf(puzzleFrom(options, solution, []))), numbersOf(solution));
}

/** Grades the puzzle of a path and its clues. */
function* candidateOf(
  options: GeneratorOptions,
  solution: Solution,
  clues: readonly number[],
): Task<Candidate> {
  const puzzle = puzzleFrom(options, solution, clues);
  return { puzzle, solution, ...(yield* grade(puzzle)) };
}

/** Takes more clues from a puzzle that short trials solve, until it is hard or has none to spare. */
function* harden(options: GeneratorOptions, start: Candidate, random: Random): Task<Candidate> {
  const { puzzle, solution, level } = start;
  if (level !== 'tricky') return start;
  const clues = cluesOf(puzzle, solution);
  const fewer = yield* thinnerFor(options, solution).thinByTrial(shuffled(clues, random), 'hard');
  if (fewer.length === clues.length) return start;
  return yield* harden(options, yield* candidateOf(options, solution, fewer), random);
}

/** Thins a path in a wholly random order, which reaches puzzles that a draft's order never gives. */
function* thinAtRandom(options: GeneratorOptions, solution: Solution, random: Random): Task<Candidate> {
  const thinner = thinnerFor(options, solution);
  const clues = yield* thinner.thin(shuffled(solution.slice(1, -1), random), 'medium');
  const fewer = options.level === 'medium' ? clues : yield* thinner.thinByTrial(clues, options.level);
  return yield* candidateOf(options, solution, fewer);
}

/**
 * Goes from a puzzle that is too easy to one that has the level. On a small grid those are rare but lie near other
 * high scores, so each try changes a good path a little. The size must have the level, or this never ends.
 */
export function* searchForLevel(options: GeneratorOptions, miss: Candidate, random: Random): Task<Generated> {
  const { level, freeEnds } = options;
  let best = level === 'hard' ? yield* harden(options, miss, random) : miss;
  for (let tries = 1; best.level !== level; tries++) {
    yield;
    const next = yield* thinAtRandom(options, nearbyPath(options, freeEnds, best.solution, random), random);
    const lost = (best.score ?? 0) - (next.score ?? 0);
    if (next.level === level || lost <= random(0, MOST_POINTS_LOST) || tries % TRIES_PER_START === 0)
      best = next;
  }
  return { puzzle: best.puzzle, solution: best.solution, level };
}
