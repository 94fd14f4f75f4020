import { seededRandom } from '../../../../common/core/random.ts';
import { forSteps, type Task } from '../../../../common/core/task.ts';
import { cluesOf, type Puzzle, puzzleFrom, type Solution } from '../../../puzzle/core/puzzle.ts';
import { solve } from '../solve.ts';
import { cluesToAdd } from './givens.ts';

/** Divided by the square of the area, the solver's steps for telling whether one given is needed. */
const STEP_BUDGET = 4e8;
/** Divided by the cube of the area, the sets of givens among which the smallest is taken. */
const TRY_BUDGET = 1_000_000;
const MOST_TRIES = 20;

/** A puzzle that is sure to have one solution. */
export interface MadeUnique {
  readonly puzzle: Puzzle;
  /** The added givens that may be needless, because the solver took too long to tell. Only large grids have any. */
  readonly unproven: number;
}

/** Gives more of a solution's squares. */
function withAdded(puzzle: Puzzle, solution: Solution, added: readonly number[]): Puzzle {
  return puzzleFrom(puzzle, solution, [...cluesOf(puzzle, solution), ...added]);
}

/** Takes away each added given without which the puzzle still has one solution. */
function* dropNeedless(puzzle: Puzzle, solution: Solution, start: readonly number[]): Task<MadeUnique> {
  const steps = STEP_BUDGET / solution.length ** 2;
  let added = start;
  let unproven = 0;
  for (const square of start) {
    const rest = added.filter((other) => other !== square);
    const verdict = yield* forSteps(solve(withAdded(puzzle, solution, rest), solution), steps);
    if (verdict?.kind === 'unique') added = rest;
    if (!verdict) unproven++;
  }
  return { puzzle: withAdded(puzzle, solution, added), unproven };
}

/** Adds few givens, none of them needless, so that this solution is the only one. */
export function* makeUnique(puzzle: Puzzle, solution: Solution): Task<MadeUnique> {
  const random = seededRandom(1);
  const tries = Math.min(MOST_TRIES, TRY_BUDGET / solution.length ** 3);
  const made: MadeUnique[] = [];
  do {
    const added = yield* cluesToAdd(puzzle, solution, 'medium', random);
    made.push(yield* dropNeedless(puzzle, solution, added));
  } while (made.length < tries);
  /** Ranks a result: a proof counts for more than a given saved. */
  const cost = (result: MadeUnique): number =>
    result.unproven * solution.length + cluesOf(result.puzzle, solution).length;
  return made.sort((first, second) => cost(first) - cost(second))[0];
}
