import { type Random, shuffled } from '../../../common/core/random.ts';
import { asStage, type Task } from '../../../common/core/task.ts';
import { areaOf, type Grid } from '../grid.ts';
import { numbersOf, type Puzzle, puzzleFrom, type Solution } from '../puzzle.ts';
import { LEVELS, type Level } from '../solver/deduction.ts';
import { Logic } from '../solver/logic.ts';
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
  /** The level reached, which is lower than the one asked for if the size gave none so hard. */
  readonly level: Level;
}

/** These two are divided by the area: the paths tried to reach a level, and the trials spent on a hard puzzle. */
const PATH_BUDGET = 6000;
const TRIAL_BUDGET = 8_000_000;
/** Each round of lending saves about 2% of the clues, for a third more time. */
const LENDING_ROUNDS = 2;
const LEND_ONE_IN = 7;

/** Orders the inner squares for removal: first those in a part of the path with few possible links, which say least. */
function removalOrder({ state }: Logic, solution: Solution, random: Random): number[] {
  const choices = solution.map((square) => state.targetCount[square] + state.sourceCount[square]);
  return shuffled(solution.map((square, index) => ({ square, index })).slice(1, -1), random)
    .map(({ square, index }) => ({ square, rank: choices[index - 1] + choices[index] + choices[index + 1] }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ square }) => square);
}

/** Finds few clues for an easy puzzle: thins them all, then lends some back in the hope of dropping more. */
function* easyClues(thinner: Thinner, order: readonly number[], random: Random): Task<number[]> {
  let clues = yield* asStage(thinner.thin(order, 'easy'), 0, LENDING_ROUNDS + 1);
  for (let round = 1; round <= LENDING_ROUNDS; round++) {
    const held = new Set(clues);
    const lent = order.filter((square) => !held.has(square) && random(1, LEND_ONE_IN) === 1);
    const thinning = thinner.thin([...shuffled(clues, random), ...lent], 'easy');
    const others = yield* asStage(thinning, round, LENDING_ROUNDS + 1);
    if (others.length <= clues.length) clues = others;
  }
  return clues;
}

/** Thins one random path level by level. Each level leaves no clue to spare, so one clue fewer needs the next. */
function* attempt(options: GeneratorOptions, random: Random): Task<Generated> {
  const solution = yield* randomPath(options, options.freeEnds, random);
  const logic = new Logic(puzzleFrom(options, solution, []));
  const thinner = new Thinner(logic, numbersOf(solution));
  const stages = LEVELS.indexOf(options.level) + 1;
  let clues = yield* asStage(easyClues(thinner, removalOrder(logic, solution, random), random), 0, stages);
  let level: Level = 'easy';
  for (let stage = 1; stage < stages; stage++) {
    const thinning =
      LEVELS[stage] === 'medium'
        ? thinner.thin(clues, 'medium')
        : thinner.thinByTrial(clues, TRIAL_BUDGET / areaOf(options));
    const fewer: number[] = yield* asStage(thinning, stage, stages);
    if (fewer.length < clues.length) [clues, level] = [fewer, LEVELS[stage]];
  }
  return { puzzle: puzzleFrom(options, solution, clues), solution, level };
}

/** Makes a puzzle that has one solution and needs no guess. The same random source gives the same puzzle. */
export function* generate(options: GeneratorOptions, random: Random): Task<Generated> {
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
