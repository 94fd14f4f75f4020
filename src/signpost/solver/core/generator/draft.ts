import { type Random, shuffled } from '../../../../common/core/random.ts';
import { asStage, type Task } from '../../../../common/core/task.ts';
import { areaOf, type Grid } from '../../../puzzle/core/grid.ts';
import { LEVELS, type Level, stagesOf } from '../../../puzzle/core/levels.ts';
import { numbersOf, type Puzzle, puzzleFrom, type Solution } from '../../../puzzle/core/puzzle.ts';
import { Logic } from '../logic.ts';
import { networkOf } from '../network.ts';
import { randomPath } from './path.ts';
import { Thinner } from './thinning.ts';

/** What kind of puzzle is wanted. */
export interface GeneratorOptions extends Grid {
  readonly level: Level;
  readonly freeEnds: boolean;
}

export interface Generated {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  readonly level: Level;
}

/** Divided by the area, the paths tried to reach a level. */
const PATH_BUDGET = 6000;
/** Each round of putting clues back saves about 2% of the clues, for a third more time. */
const RETRY_ROUNDS = 2;
const PUT_BACK_ONE_IN = 7;

/** Orders the inner squares for removal: first those with few possible links nearby, whose numbers help least. */
function removalOrder({ state }: Logic, solution: Solution, random: Random): number[] {
  const choices = solution.map((square) => state.targetCount[square] + state.sourceCount[square]);
  return shuffled(solution.map((square, index) => ({ square, index })).slice(1, -1), random)
    .map(({ square, index }) => ({ square, rank: choices[index - 1] + choices[index] + choices[index + 1] }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ square }) => square);
}

/** Finds few clues at the first level: thins them all, then puts some back in the hope of dropping more. */
function* firstClues(
  thinner: Thinner,
  order: readonly number[],
  level: Level,
  random: Random,
): Task<number[]> {
  let clues = yield* asStage(thinner.thin(order, level), 0, RETRY_ROUNDS + 1);
  for (let round = 1; round <= RETRY_ROUNDS; round++) {
    const kept = new Set(clues);
    const putBack = order.filter((square) => !kept.has(square) && random(1, PUT_BACK_ONE_IN) === 1);
    const thinning = thinner.thin([...shuffled(clues, random), ...putBack], level);
    const others = yield* asStage(thinning, round, RETRY_ROUNDS + 1);
    if (others.length <= clues.length) clues = others;
  }
  return clues;
}

/** Thins one random path level by level. Each level leaves no clue to spare, so one clue fewer needs a later one. */
function* attempt(options: GeneratorOptions, random: Random): Task<Generated> {
  const solution = yield* randomPath(options, options.freeEnds, random);
  const logic = new Logic(networkOf(puzzleFrom(options, solution, [])));
  const thinner = new Thinner(logic, numbersOf(solution));
  const stages = stagesOf(options.level);
  const order = removalOrder(logic, solution, random);
  let level = stages[0];
  let clues = yield* asStage(firstClues(thinner, order, level, random), 0, stages.length);
  for (let stage = 1; stage < stages.length; stage++) {
    const harder = stages[stage];
    const thinning = harder === 'medium' ? thinner.thin(clues, harder) : thinner.thinByTrial(clues, harder);
    const fewer: number[] = yield* asStage(thinning, stage, stages.length);
    if (fewer.length < clues.length) [clues, level] = [fewer, harder];
  }
  return { puzzle: puzzleFrom(options, solution, clues), solution, level };
}

/**
 * Makes a puzzle that has one solution and needs no guess. Its level is only that of the last reasoning that took a
 * clue away, and the grader may find a lower one. Seeds, books and daily puzzles depend on every step of this.
 */
export function* draft(options: GeneratorOptions, random: Random): Task<Generated> {
  let best = yield* attempt(options, random);
  for (
    let left = PATH_BUDGET / Math.max(16, areaOf(options));
    left > 0 && best.level !== options.level;
    left--
  ) {
    const other = yield* attempt(options, random);
    if (LEVELS.indexOf(other.level) > LEVELS.indexOf(best.level)) best = other;
  }
  return best;
}
