import { type Random, seededRandom } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../grid.ts';
import { findLayoutFault, type Puzzle, type Solution } from '../puzzle.ts';
import { Matching } from './matching.ts';
import { Spans } from './spans.ts';
import { type Snapshot, SolverState } from './state.ts';

/** How many solutions a puzzle has, with one of them if there is any. */
export type Verdict =
  { readonly kind: 'unique' | 'multiple'; readonly solution: Solution } | { readonly kind: 'none' };

/** The search starts again after this many dead ends, and allows more each time, so it is still complete. */
const FIRST_PATIENCE = 40;
const PATIENCE_GROWTH = 1.3;

/** Decides any puzzle: prunes hard, then tries a link both ways, first where dead ends have been most common. */
class Search {
  private readonly state: SolverState;
  private readonly matching: Matching;
  private readonly spans: Spans;
  private readonly trouble: Float64Array;
  private readonly random: Random = seededRandom(1);
  /** The links now being tried, and the state as they were before each. */
  private readonly guesses: number[] = [];
  private readonly snapshots: Snapshot[] = [];
  private found: Solution | null = null;
  /** The successors in the solution found. A second solution is usually close to the first. */
  private foundNext: Int16Array | null = null;

  /** Takes over state, which may already hold some links. */
  constructor(state: SolverState) {
    this.state = state;
    this.matching = new Matching(state);
    this.spans = new Spans(state);
    this.trouble = new Float64Array(state.network.squares).fill(1);
  }

  /** Searches until it has found two solutions or tried everything. */
  *run(): Task<Verdict> {
    const { state, guesses, snapshots } = this;
    let patience = FIRST_PATIENCE;
    for (let deadEnds = 0; ; ) {
      state.settle();
      yield;
      if (state.unfinished && (this.matching.prune() || (state.unfinished && this.spans.prune()))) continue;
      if (state.unfinished) {
        snapshots[guesses.length] = state.save(snapshots[guesses.length]);
        guesses.push(this.chooseEdge());
        state.link(guesses[guesses.length - 1]);
        continue;
      }
      if (state.deadEnd) this.trouble[state.deadEnd.square]++;
      else if (!this.found) [this.found, this.foundNext] = [state.solution, state.next.slice()];
      else if (state.next.some((to, from) => to !== this.foundNext?.[from])) {
        return { kind: 'multiple', solution: this.found };
      }
      const guess = guesses.pop();
      if (guess === undefined)
        return this.found ? { kind: 'unique', solution: this.found } : { kind: 'none' };
      this.trouble[state.network.source[guess]]++;
      if (++deadEnds > patience && guesses.length > 0) {
        [deadEnds, patience, guesses.length] = [0, patience * PATIENCE_GROWTH, 0];
        state.restore(snapshots[0]);
      } else {
        state.restore(snapshots[guesses.length]);
        state.ruleOut(guess);
      }
    }
  }

  /** Picks an edge at the chain end that has the fewest choices for the trouble that it has caused. */
  private chooseEdge(): number {
    const { network, next, previous, targetCount, sourceCount, open } = this.state;
    let [best, bestSquare, outward] = [Number.POSITIVE_INFINITY, NONE, true];
    const offset = this.random(0, network.squares - 1);
    for (let index = 0; index < network.squares; index++) {
      const square = (index + offset) % network.squares;
      const targets =
        next[square] === NONE && targetCount[square] > 0 ? targetCount[square] : network.squares;
      const sources =
        previous[square] === NONE && sourceCount[square] > 0 ? sourceCount[square] : network.squares;
      const choices = Math.min(targets, sources);
      if (choices === network.squares || choices / this.trouble[square] >= best) continue;
      best = choices / this.trouble[square];
      bestSquare = square;
      outward = targets <= sources;
    }
    const { start, edge } = outward ? network.forward : network.backward;
    const edges = Array.from(edge.subarray(start[bestSquare], start[bestSquare + 1])).filter(
      (one) => open[one],
    );
    return (
      edges.find((one) => this.foundNext?.[network.source[one]] === network.target[one]) ??
      edges[this.random(0, edges.length - 1)]
    );
  }
}

/** Decides how many ways there are to finish some state, which it uses up. */
export function searchFrom(state: SolverState): Task<Verdict> {
  return new Search(state).run();
}

/** Decides whether a puzzle has one solution, several or none. */
export function* solve(puzzle: Puzzle): Task<Verdict> {
  return findLayoutFault(puzzle) ? { kind: 'none' } : yield* searchFrom(new SolverState(puzzle));
}
