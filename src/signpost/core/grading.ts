import type { Task } from '../../common/core/task.ts';
import { LEVEL_RULES, LEVELS, type Level } from './levels.ts';
import { findLayoutFault, type Puzzle } from './puzzle.ts';
import type { Deduction } from './solver/deduction.ts';
import { Logic } from './solver/logic.ts';
import { networkOf } from './solver/network.ts';
import { ShortTrials } from './solver/short-trials.ts';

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

/** Solves a puzzle with each level's reasoning in turn, until one is enough. */
export function* grade(puzzle: Puzzle): Task<Grade> {
  if (findLayoutFault(puzzle)) return NO_GRADE;
  const logic = new Logic(networkOf(puzzle));
  const deductions: Deduction[] = [];
  logic.state.log = deductions;
  let score = 0;
  for (const level of LEVELS) {
    if (LEVEL_RULES[level].shortTrialRounds > 0) {
      const refutations = yield* new ShortTrials(logic.state).solve();
      for (const rounds of refutations) score += SHORT_TRIAL_POINTS + rounds * POINTS_PER_ROUND;
    } else yield* logic.solve(level);
    if (logic.state.solved)
      return { level, score: deductions.reduce((sum, { kind }) => sum + POINTS[kind], score) };
  }
  return NO_GRADE;
}
