// Looks for two solutions near a rough path: it keeps some of the path's stretches between givens, and searches the rest.
import { type Random, seededRandom } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { areaOf, NONE } from '../../puzzle/core/grid.ts';
import { findLayoutFault, type Puzzle, type Solution } from '../../puzzle/core/puzzle.ts';
import { type Network, networkOf } from './network.ts';
import { roughPath } from './rough-path.ts';
import { searchFrom, solve, type Verdict } from './search.ts';
import { SolverState } from './state.ts';

/** Outside these bounds logic or search does well alone, or a rough path needs too much memory. */
const MIN_SQUARES = 121;
const MAX_SQUARES = 400;
const MIN_SHARE_GIVEN = 0.05;
const MAX_SHARE_GIVEN = 0.18;
const STEPS_BEFORE_MENDING = 20;
const ROUGH_PATHS = 8;
/** A path gets fewer tries for each square that it misses, since a new one is then the better bet. */
const MOST_TRIES = 30;
const FEWEST_TRIES = 3;
const TRIES_LOST_PER_MISS = 5;
const STEPS_PER_TRY = 300;
/** Fewer stretches are kept after a search that finds too little, and more after one that does not end. */
const FIRST_PERCENT_KEPT = 55;
const PERCENT_KEPT_STEP = 6;

/** Makes a state with the links of some stretches of a path, none of which has a square that comes twice. */
function keepStretches(network: Network, path: Solution, percent: number, random: Random): SolverState {
  const state = new SolverState(network);
  const visits = new Int16Array(network.squares);
  for (const square of path) visits[square]++;
  for (let low = 0, high = 1; high < path.length; low = high++) {
    while (high < path.length - 1 && network.givens[path[high]] === 0) high++;
    if (random(0, 99) >= percent || path.slice(low, high).some((square) => visits[square] > 1)) continue;
    for (let at = low; at < high; at++) state.assume({ from: path[at], to: path[at + 1] });
  }
  return state;
}

/** Returns a solution once it has seen two. Null means that it gave up, which proves nothing. */
export function* findOneOfSeveral(network: Network): Task<Solution | null> {
  const random = seededRandom(1);
  const start = new SolverState(network);
  start.makeForcedLinks();
  if (start.deadEnd || start.squareOf[1] === NONE) return null;
  let found: Solution | null = null;
  for (let round = 0; round < ROUGH_PATHS; round++) {
    const path: Solution = found ?? Array.from(yield* roughPath(start, random));
    const misses = path.length - new Set(path).size;
    let percent = FIRST_PERCENT_KEPT;
    for (let tries = Math.max(FEWEST_TRIES, MOST_TRIES - TRIES_LOST_PER_MISS * misses); tries > 0; tries--) {
      const state = keepStretches(network, found ?? path, percent, random);
      const verdict: Verdict | null = yield* forSteps(searchFrom(state), STEPS_PER_TRY);
      percent += verdict ? -PERCENT_KEPT_STEP : PERCENT_KEPT_STEP;
      if (verdict?.kind === 'multiple') return verdict.solution;
      if (verdict?.kind === 'unique') found = verdict.solution;
    }
  }
  return null;
}

/** Runs at most so many steps of a task. Returns null if it has not ended, and it can then be taken up again. */
function* forSteps<Value>(task: Task<Value>, steps: number): Task<Value | null> {
  for (let count = 0; count < steps; count++) {
    const step = task.next();
    if (step.done) return step.value;
    yield step.value;
  }
  return null;
}

/** Decides a puzzle as `solve` does, but far sooner if it is large and has few givens and several solutions. */
export function* solveWithMending(puzzle: Puzzle): Task<Verdict> {
  const squares = areaOf(puzzle);
  const shareGiven = puzzle.givens.filter((given) => given > 0).length / squares;
  const isSparse = shareGiven >= MIN_SHARE_GIVEN && shareGiven < MAX_SHARE_GIVEN;
  const search = solve(puzzle);
  if (isSparse && squares >= MIN_SQUARES && squares <= MAX_SQUARES && !findLayoutFault(puzzle)) {
    const verdict = yield* forSteps(search, STEPS_BEFORE_MENDING);
    if (verdict) return verdict;
    const solution = yield* findOneOfSeveral(networkOf(puzzle));
    if (solution) return { kind: 'multiple', solution };
  }
  return yield* search;
}
