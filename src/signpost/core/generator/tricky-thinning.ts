// The daily puzzles depend on every number and every order in this file.
import type { Task } from '../../../common/core/task.ts';
import type { Network } from '../solver/network.ts';
import { ShortTrials } from '../solver/short-trials.ts';
import { SolverState } from '../solver/state.ts';

/** Only links with one rival are tried, so that each trial that succeeds gives the player a link. */
const MOST_CHOICES = 2;
/** Divided by the area, the links tried before the remaining clues are left as they are. */
const TRIAL_BUDGET = 24_000_000;
/** The budget is this many times larger until a first clue has gone, since only that raises the level. */
const FIRST_CLUE_BUDGET_FACTOR = 8;

/**
 * Drops, in order, each clue that a few short trials can do without. It takes the network of the puzzle with only its
 * ends given, and each square's true number.
 */
export function* thinByShortTrials(
  network: Network,
  numbers: readonly number[],
  clues: readonly number[],
): Task<number[]> {
  const state = new SolverState(network);
  const trials = new ShortTrials(state);
  const budget = TRIAL_BUDGET / network.squares;
  state.settle();
  const noClues = state.checkpoint();
  let kept = [...clues];
  for (const [index, clue] of clues.entries()) {
    const limit = kept.length < clues.length ? budget : budget * FIRST_CLUE_BUDGET_FACTOR;
    if (trials.tried > limit) break;
    yield Math.max(index / clues.length, trials.tried / limit);
    const rest = kept.filter((other) => other !== clue);
    state.undoTo(noClues);
    for (const square of rest) state.place(square, numbers[square]);
    yield* trials.solve(MOST_CHOICES);
    if (state.solved) kept = rest;
  }
  return kept;
}
