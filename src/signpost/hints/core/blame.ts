import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { LEVEL_RULES } from '../../puzzle/core/levels.ts';
import { blankPosition } from '../../puzzle/core/position.ts';
import { findLayoutFault, type Puzzle, squaresAtFault } from '../../puzzle/core/puzzle.ts';
import { explain } from '../../solver/core/grading.ts';
import { networkOf } from '../../solver/core/network.ts';
import { boardOf, showFailure } from './evidence.ts';
import { type Blame, squaresOfDeadEnd } from './hint.ts';
import { Questions } from './questions.ts';
import { Trials } from './trials.ts';

/**
 * Finds the squares that leave a puzzle with no solution: an arrow that leaves the board, a number given twice, or the
 * first dead end that reasoning from the givens meets. A puzzle that has a solution has none to blame.
 */
export function* findBlame(puzzle: Puzzle): Task<Blame> {
  const fault = findLayoutFault(puzzle);
  if (fault) return { squares: squaresAtFault(fault), failure: null };
  const board = boardOf(puzzle, networkOf(puzzle), blankPosition(puzzle));
  const trials = new Trials(new Questions(board.state), LEVEL_RULES.tricky.bridgeSpan);
  const refutation = yield* trials.runAground(() => NONE);
  if (!refutation) {
    const { deadEnd } = yield* explain(puzzle);
    return { squares: deadEnd ? [deadEnd.square] : [], failure: null };
  }
  const failure = yield* showFailure(board, refutation);
  return { squares: squaresOfDeadEnd(failure.deadEnd), failure };
}
