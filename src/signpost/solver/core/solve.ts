import { type Random, seededRandom } from '../../../common/core/random.ts';
import { forSteps, type Task } from '../../../common/core/task.ts';
import { HARDEST_LEVEL } from '../../puzzle/core/levels.ts';
import { findLayoutFault, isSolution, type Puzzle, type Solution } from '../../puzzle/core/puzzle.ts';
import { Logic } from './logic.ts';
import { findTwoNear } from './mending.ts';
import { type Network, networkOf } from './network.ts';
import { roughPath } from './rough-path.ts';
import { Search, type Verdict } from './search.ts';
import { SolverState } from './state.ts';

/** Logic is tried first only from this size and share of givens. Below them it seldom saves the search any time. */
const MIN_SQUARES_FOR_LOGIC = 121;
const MIN_SHARE_FOR_LOGIC = 0.18;
/** With fewer givens the search soon finds a solution by itself, and with more squares a rough path needs too much memory. */
const MIN_SHARE_FOR_GUESS = 0.05;
const MAX_SQUARES_FOR_GUESS = 400;
/** Divided by the square of the area, the steps of the search's first turn. Each later turn is twice as long. */
const FIRST_TURN = 3_000_000;
const SHORTEST_TURN = 20;
const TRIES_PER_TURN = 300;
const TRIES_BEFORE_LOGIC = 30;

/** Tells what share of the squares have a given number. */
function shareGiven({ givens, squares }: Network): number {
  return givens.filter((given) => given > 0).length / squares;
}

/** Guesses a nearly right path, for the puzzles where that pays. */
function* guessPath(network: Network, random: Random): Task<Solution | null> {
  if (shareGiven(network) < MIN_SHARE_FOR_GUESS || network.squares > MAX_SQUARES_FOR_GUESS) return null;
  const start = new SolverState(network);
  start.makeForcedLinks();
  return yield* roughPath(start, random);
}

/** Lets the complete search take turns with mending, which is quick but can only find two solutions. */
function* searchAndMend(network: Network, guide: Solution, known: Solution | null): Task<Verdict> {
  const random = seededRandom(1);
  const search = new Search(new SolverState(network), guide);
  const searching = search.run();
  for (let steps = Math.max(SHORTEST_TURN, FIRST_TURN / network.squares ** 2); ; steps *= 2) {
    const verdict = yield* forSteps(searching, steps);
    if (verdict) return verdict;
    const path = search.found ?? known ?? (yield* guessPath(network, random));
    const two = path && (yield* findTwoNear(network, path, TRIES_PER_TURN, random));
    if (two) return two;
  }
}

/**
 * Decides exactly whether a puzzle has one solution, several or none. `near` is a path that may be a solution or close
 * to one, such as that of the puzzle before an edit. It only saves time.
 */
export function* solve(puzzle: Puzzle, near: Solution = []): Task<Verdict> {
  if (findLayoutFault(puzzle)) return { kind: 'none' };
  const network = networkOf(puzzle);
  const known = isSolution(puzzle, near) ? near : null;
  if (network.squares >= MIN_SQUARES_FOR_LOGIC && shareGiven(network) >= MIN_SHARE_FOR_LOGIC) {
    const two = known && (yield* findTwoNear(network, known, TRIES_BEFORE_LOGIC, seededRandom(1)));
    if (two) return two;
    const logic = new Logic(network);
    yield* logic.solve(HARDEST_LEVEL);
    if (logic.state.solved) return { kind: 'unique', solution: logic.state.solution };
    if (logic.state.deadEnd) return { kind: 'none' };
  }
  return yield* searchAndMend(network, near, known);
}
