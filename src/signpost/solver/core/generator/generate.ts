import { type Random, seededRandom } from '../../../../common/core/random.ts';
import type { Task } from '../../../../common/core/task.ts';
import type { Solution } from '../../../puzzle/core/puzzle.ts';
import { grade } from '../grading.ts';
import { draft, type Generated, type GeneratorOptions } from './draft.ts';
import { searchForLevel } from './level-search.ts';
import { sizeHasLevel } from './sizes.ts';

export type { Generated, GeneratorOptions };

/** Mixes a path's squares into a seed. */
function seedOf(solution: Solution): number {
  return solution.reduce((seed, square) => (Math.imul(seed, 31) + square) >>> 0, 0);
}

/**
 * Makes a puzzle that has one solution, needs no guess, and grades as the level. The size must have that level. The
 * same random source gives the same puzzle; a search has a source of its own, so it changes no later puzzle.
 */
export function* generate(options: GeneratorOptions, random: Random): Task<Generated> {
  const { width, height, level } = options;
  if (!sizeHasLevel(options)) throw new RangeError(`${width}x${height} has no ${level} puzzle`);
  const { puzzle, solution } = yield* draft(options, random);
  // No level is lower, and the draft was thinned by just the reasoning that would grade it.
  if (level === 'easy') return { puzzle, solution, level };
  const graded = yield* grade(puzzle);
  if (graded.level === level) return { puzzle, solution, level };
  return yield* searchForLevel(options, { puzzle, solution, ...graded }, seededRandom(seedOf(solution)));
}
