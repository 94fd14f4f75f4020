import { type Random, seededRandom } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Solution } from '../../puzzle/core/puzzle.ts';
import { Matching } from './matching.ts';
import { PathLengths } from './path-lengths.ts';
import type { SolverState } from './state.ts';

/** How many solutions a puzzle has, with up to two of them. */
export type Verdict =
  | { readonly kind: 'unique'; readonly solution: Solution }
  | { readonly kind: 'multiple'; readonly solution: Solution; readonly other: Solution }
  | { readonly kind: 'none' };

/** The search restarts after this many dead ends, and allows more each time, so it is still complete. */
const FIRST_RESTART_LIMIT = 40;
const RESTART_LIMIT_GROWTH = 1.5;
/** A gap of this length or more counts as none in the choice of a guess. */
const LONG_GAP = 32;

/** Weighs a guess out of a square (`step` 1) or into it (-1). The shorter the gap to the next number, the more follows. */
function gapWeight({ number, squareOf }: SolverState, square: number, step: number): number {
  if (number[square] === 0) return 1;
  let length = 1;
  while (length < LONG_GAP && squareOf[number[square] + length * step] === NONE) length++;
  return LONG_GAP / length;
}

/** Decides any puzzle: prunes, then tries a link both ways, first where dead ends have been most common. */
export class Search {
  /** The first solution found, which is of use even before the search has ended. */
  found: Solution | null = null;
  readonly #state: SolverState;
  readonly #matching: Matching;
  readonly #pathLengths: PathLengths;
  /** For each square, one more than the count of dead ends that it had a part in. */
  readonly #weights: Float64Array;
  readonly #random: Random = seededRandom(1);
  /** The successors to try first: the guide's, and then the first solution's, since a second is usually close to it. */
  readonly #likelyNext: Int16Array;

  /** Takes over a state, which may already hold some links. The guide is a path that a solution may be close to. */
  constructor(state: SolverState, guide: Solution = []) {
    this.#state = state;
    this.#matching = new Matching(state);
    this.#pathLengths = new PathLengths(state);
    this.#weights = new Float64Array(state.network.squares).fill(1);
    this.#likelyNext = new Int16Array(state.network.squares).fill(NONE);
    for (let at = 1; at < guide.length; at++) this.#likelyNext[guide[at - 1]] = guide[at];
  }

  /** Searches until it has found two solutions or tried everything. */
  *run(): Task<Verdict> {
    const state = this.#state;
    // The edges now being tried, and the checkpoint before each.
    const guesses: number[] = [];
    const checkpoints: number[] = [];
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
      else if (!this.found) {
        this.found = state.solution;
        this.#likelyNext.set(state.next);
      } else if (state.next.some((to, from) => to !== this.#likelyNext[from])) {
        return { kind: 'multiple', solution: this.found, other: state.solution };
      }
      const guess = guesses.pop();
      if (guess === undefined)
        return this.found ? { kind: 'unique', solution: this.found } : { kind: 'none' };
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
      const weight = weights[square] * gapWeight(this.#state, square, targets <= sources ? 1 : -1);
      if (choices === squares || choices / weight >= best) continue;
      best = choices / weight;
      bestSquare = square;
      outward = targets <= sources;
    }
    return this.#chooseEdgeAt(bestSquare, outward);
  }

  /** Picks an open edge out of or into a square: the likely one if it is open, else one at random. */
  #chooseEdgeAt(square: number, outward: boolean): number {
    const { network, open, targetCount, sourceCount } = this.#state;
    const { start, edge } = outward ? network.forward : network.backward;
    const likelyNext = this.#likelyNext;
    for (let entry = start[square]; entry < start[square + 1]; entry++) {
      const candidate = edge[entry];
      if (open[candidate] === 1 && likelyNext[network.source[candidate]] === network.target[candidate])
        return candidate;
    }
    let toSkip = this.#random(0, (outward ? targetCount : sourceCount)[square] - 1);
    let entry = start[square];
    while (open[edge[entry]] === 0 || toSkip-- > 0) entry++;
    return edge[entry];
  }
}

/** Finds one way to finish a state, near the guide if it can. The state is of no use afterwards. */
export function* findSolution(state: SolverState, guide: Solution = []): Task<Solution | null> {
  const search = new Search(state, guide);
  const searching = search.run();
  while (!search.found && !searching.next().done) yield;
  return search.found;
}
