import type { Task } from '../../../common/core/task.ts';
import { MAX_SIDE, NONE } from '../grid.ts';
import { LEVEL_RULES } from '../levels.ts';
import { Bridges, SEVERAL } from './bridges.ts';
import type { Adjacency } from './network.ts';
import type { SolverState } from './state.ts';

const { bridgeSpan: SPAN, shortTrialRounds: MOST_ROUNDS } = LEVEL_RULES.tricky;
/** A tricky puzzle may need one short trial for so many squares, which is six on a 7x7, and a small one may need three. */
const SQUARES_PER_TRIAL = 8;
const TRIALS_ON_SMALL_GRIDS = 3;

/** Counts the open edges at whichever end of an edge has fewer. An arrow has fewer than `MAX_SIDE`. */
export function choicesAt({ network, targetCount, sourceCount }: SolverState, edge: number): number {
  return Math.min(targetCount[network.source[edge]], sourceCount[network.target[edge]]);
}

/** Gives the first open edge of a square that has one. */
function firstOpenEdge({ open }: SolverState, { start, edge }: Adjacency, square: number): number {
  let entry = start[square];
  while (open[edge[entry]] === 0) entry++;
  return edge[entry];
}

/** Adds to `forced` each edge that is a square's only target or only source. Gives false if a square has none. */
function findSingleChoices(state: SolverState, forced: number[]): boolean {
  const { next, previous, targetCount, sourceCount, number } = state;
  const { squares, forward, backward } = state.network;
  for (let square = 0; square < squares; square++) {
    if (targetCount[square] <= 1 && next[square] === NONE && number[square] !== squares) {
      if (targetCount[square] === 0) return false;
      forced.push(firstOpenEdge(state, forward, square));
    }
    if (sourceCount[square] <= 1 && previous[square] === NONE && number[square] !== 1) {
      if (sourceCount[square] === 0) return false;
      forced.push(firstOpenEdge(state, backward, square));
    }
  }
  return true;
}

/** Adds to `forced` each edge that starts or ends every path across a short gap. Gives false if a gap has no path. */
function findBridgeEnds({ squareOf, network }: SolverState, bridges: Bridges, forced: number[]): boolean {
  for (let low = 1, high = 2; high <= network.squares; high++) {
    if (squareOf[high] === NONE) continue;
    const missing = high - low - 1;
    const edge = missing > 0 && missing <= SPAN ? bridges.forcedEdge(low, high) : SEVERAL;
    if (edge === NONE) return false;
    if (edge !== SEVERAL) {
      const last = bridges.onlyEdge(low, high, true);
      forced.push(edge);
      if (last !== SEVERAL) forced.push(last);
    }
    low = high;
  }
  return true;
}

/**
 * Rules out links by short trials: suppose the link, go on for a few rounds, and see a dead end. A round makes the
 * links that easy and medium reasoning force at its start. The daily puzzles depend on the order of the trials.
 */
export class ShortTrials {
  /** The count of links tried so far, a measure of work that is the same on every machine. */
  tried = 0;
  readonly #state: SolverState;
  readonly #bridges: Bridges;

  /** Works on this state, whose log gets the links that follow from each trial but not the trial itself. */
  constructor(state: SolverState) {
    this.#state = state;
    this.#bridges = new Bridges(state);
  }

  /**
   * Rules out as many links as a tricky puzzle may need, and gives the rounds that each refutation took. It tries
   * those with the fewest choices first, and none with more than `mostChoices`.
   */
  *solve(mostChoices = MAX_SIDE): Task<number[]> {
    const state = this.#state;
    const allowed = Math.max(TRIALS_ON_SMALL_GRIDS, Math.floor(state.network.squares / SQUARES_PER_TRIAL));
    const refutations: number[] = [];
    this.#bridges.deduce(SPAN);
    for (let choices = 2; choices <= mostChoices && state.unfinished; ) {
      const before = refutations.length;
      for (let edge = 0; edge < state.open.length && state.unfinished; edge++) {
        if (!state.isUndecided(edge) || choicesAt(state, edge) !== choices) continue;
        yield;
        const rounds = this.#roundsToDeadEnd(edge);
        if (rounds === null) continue;
        state.ruleOut(edge);
        this.#bridges.deduce(SPAN);
        if (refutations.push(rounds) === allowed) return refutations;
      }
      choices = refutations.length > before ? 2 : choices + 1;
    }
    return refutations;
  }

  /** Tries a link and takes it back. Gives the rounds after which a dead end shows, or null if none does in time. */
  #roundsToDeadEnd(edge: number): number | null {
    const state = this.#state;
    const checkpoint = state.checkpoint();
    let found: number | null = null;
    let forced = [edge];
    this.tried++;
    for (let round = 0; round <= MOST_ROUNDS && found === null && forced.length > 0; round++) {
      // Of two forced links that clash, as two arrows into one square do, the second is left with a dead end.
      for (const link of forced) if (state.isUndecided(link)) state.link(link);
      forced = [];
      if (!findSingleChoices(state, forced) || !findBridgeEnds(state, this.#bridges, forced)) found = round;
    }
    state.undoTo(checkpoint);
    return found;
  }
}
