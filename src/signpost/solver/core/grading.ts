import type { Task } from '../../../common/core/task.ts';
import { HARDEST_LEVEL, LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { findLayoutFault, type Puzzle } from '../../puzzle/core/puzzle.ts';
import type { DeadEnd, Deduction } from './deduction.ts';
import { Logic } from './logic.ts';
import { networkOf } from './network.ts';

/** How hard a puzzle is. Both are null if reasoning does not solve it. */
export interface Grade {
  /** The lowest level that solves it. */
  readonly level: Level | null;
  /** The sum of the points for its steps, which orders the puzzles of one level. */
  readonly score: number | null;
}

export const NO_GRADE: Grade = { level: null, score: null };

const POINTS: Readonly<Record<Deduction['kind'], number>> = {
  consecutive: 1,
  'only-target': 1,
  'only-source': 2,
  bridge: 5,
  contradiction: 50,
};
const SHORT_TRIAL_POINTS = 15;
const POINTS_PER_ROUND = 5;

/** How far reasoning gets with a puzzle. */
export interface Explanation extends Grade {
  readonly deductions: readonly Deduction[];
  readonly deadEnd: DeadEnd | null;
}

/** Scores one step. */
function pointsFor(step: Deduction): number {
  return step.kind === 'contradiction' && step.rounds !== null
    ? SHORT_TRIAL_POINTS + step.rounds * POINTS_PER_ROUND
    : POINTS[step.kind];
}

/** Solves a puzzle with each level's reasoning in turn, up to `highest`, until one is enough. This alone decides a level. */
export function* explain(puzzle: Puzzle, highest: Level = HARDEST_LEVEL): Task<Explanation> {
  const deductions: Deduction[] = [];
  if (findLayoutFault(puzzle)) return { ...NO_GRADE, deductions, deadEnd: null };
  const logic = new Logic(networkOf(puzzle));
  const { state } = logic;
  state.log = deductions;
  for (const level of LEVELS.slice(0, LEVELS.indexOf(highest) + 1)) {
    yield* logic.solve(level);
    if (!state.solved) continue;
    const score = deductions.reduce((sum, step) => sum + pointsFor(step), 0);
    return { level, score, deductions, deadEnd: null };
  }
  return { ...NO_GRADE, deductions, deadEnd: state.deadEnd };
}

/** Finds a puzzle's level and score, without keeping the steps. */
export function* grade(puzzle: Puzzle): Task<Grade> {
  const { level, score } = yield* explain(puzzle);
  return { level, score };
}
