import { type Random, seededRandom } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { HARDEST_LEVEL } from '../../puzzle/core/levels.ts';
import { findLayoutFault, type Puzzle, type Solution } from '../../puzzle/core/puzzle.ts';
import { Logic } from './logic.ts';
import { Matching } from './matching.ts';
import { networkOf } from './network.ts';
import { PathLengths } from './path-lengths.ts';
import { SolverState } from './state.ts';

/** How many solutions a puzzle has, with one of them if there is any. */
export type Verdict =
  { readonly kind: 'unique' | 'multiple'; readonly solution: Solution } | { readonly kind: 'none' };

/** The search restarts after this many dead ends, and allows more each time, so it is still complete. */
const FIRST_RESTART_LIMIT = 40;
const RESTART_LIMIT_GROWTH = 1.3;
/** Logic is tried first only from this size and share of givens. Below them it seldom saves the search any time. */
const MIN_SQUARES_FOR_LOGIC = 121;
const MIN_SHARE_GIVEN_FOR_LOGIC = 0.18;

/** Decides any puzzle: prunes, then tries a link both ways, first where dead ends have been most common. */
class Search {
  readonly #state: SolverState;
  readonly #matching: Matching;
  readonly #pathLengths: PathLengths;
  /** For each square, one more than the count of dead ends that it had a part in. */
  readonly #weights: Float64Array;
  readonly #random: Random = seededRandom(1);
  /** The successors in the first solution found. A second solution is usually close to it. */
  readonly #foundNext: Int16Array;

  /** Takes over a state, which may already hold some links. */
  constructor(state: SolverState) {
    this.#state = state;
    this.#matching = new Matching(state);
    this.#pathLengths = new PathLengths(state);
    this.#weights = new Float64Array(state.network.squares).fill(1);
    this.#foundNext = new Int16Array(state.network.squares).fill(NONE);
  }

  /** Searches until it has found two solutions or tried everything. */
  *run(): Task<Verdict> {
    const state = this.#state;
    // The edges now being tried, and the checkpoint before each.
    const guesses: number[] = [];
    const checkpoints: number[] = [];
    let found: Solution | null = null;
    let restartLimit = FIRST_RESTART_LIMIT;
    for (let deadEnds = 0; ; ) {
      state.makeForcedLinks();
      yield;
      if (state.unfinished && this.#matching.prune()) continue;
      if (state.unfinished && this.#pathLengths.prune()) continue;
      if (state.unfinished) {
        const edge = this.#chooseEdge();
        checkpoints[guesses.length] = state.checkpoint();
        guesses.push(edge);
        state.link(edge);
        continue;
      }
      if (state.deadEnd) this.#weights[state.deadEnd.square]++;
      else if (!found) {
        found = state.solution;
        this.#foundNext.set(state.next);
      } else if (state.next.some((to, from) => to !== this.#foundNext[from])) {
        return { kind: 'multiple', solution: found };
      }
      const guess = guesses.pop();
      if (guess === undefined) return found ? { kind: 'unique', solution: found } : { kind: 'none' };
      this.#weights[state.network.source[guess]]++;
      if (++deadEnds > restartLimit && guesses.length > 0) {
        deadEnds = 0;
        restartLimit *= RESTART_LIMIT_GROWTH;
        guesses.length = 0;
        state.undoTo(checkpoints[0]);
      } else {
        state.undoTo(checkpoints[guesses.length]);
        state.ruleOut(guess);
      }
    }
  }

  /** Picks an edge at the chain end that has the fewest choices for its weight. */
  #chooseEdge(): number {
    const { network, next, previous, targetCount, sourceCount } = this.#state;
    const { squares } = network;
    const weights = this.#weights;
    let best = Number.POSITIVE_INFINITY;
    let bestSquare = NONE;
    let outward = true;
    const offset = this.#random(0, squares - 1);
    for (let index = 0; index < squares; index++) {
      const square = (index + offset) % squares;
      const targets = next[square] === NONE && targetCount[square] > 0 ? targetCount[square] : squares;
      const sources = previous[square] === NONE && sourceCount[square] > 0 ? sourceCount[square] : squares;
      const choices = Math.min(targets, sources);
      if (choices === squares || choices / weights[square] >= best) continue;
      best = choices / weights[square];
      bestSquare = square;
      outward = targets <= sources;
    }
    return this.#chooseEdgeAt(bestSquare, outward);
  }

  /** Picks an open edge out of or into a square: that of the first solution if it is open, else one at random. */
  #chooseEdgeAt(square: number, outward: boolean): number {
    const { network, open, targetCount, sourceCount } = this.#state;
    const { start, edge } = outward ? network.forward : network.backward;
    const foundNext = this.#foundNext;
    for (let entry = start[square]; entry < start[square + 1]; entry++) {
      const candidate = edge[entry];
      if (open[candidate] === 1 && foundNext[network.source[candidate]] === network.target[candidate])
        return candidate;
    }
    let toSkip = this.#random(0, (outward ? targetCount : sourceCount)[square] - 1);
    let entry = start[square];
    while (open[edge[entry]] === 0 || toSkip-- > 0) entry++;
    return edge[entry];
  }
}

/** Decides how many ways there are to finish a state. The state is of no use afterwards. */
export function searchFrom(state: SolverState): Task<Verdict> {
  return new Search(state).run();
}

/** Decides whether a puzzle has one solution, several or none: by logic first if it is large and has many givens. */
export function* solve(puzzle: Puzzle): Task<Verdict> {
  if (findLayoutFault(puzzle)) return { kind: 'none' };
  const network = networkOf(puzzle);
  const shareGiven = puzzle.givens.filter((given) => given > 0).length / network.squares;
  if (network.squares >= MIN_SQUARES_FOR_LOGIC && shareGiven >= MIN_SHARE_GIVEN_FOR_LOGIC) {
    const logic = new Logic(network);
    yield* logic.solve(HARDEST_LEVEL);
    if (logic.state.solved) return { kind: 'unique', solution: logic.state.solution };
    if (logic.state.deadEnd) return { kind: 'none' };
  }
  return yield* searchFrom(new SolverState(network));
}
