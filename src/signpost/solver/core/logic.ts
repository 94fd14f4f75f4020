import type { Task } from '../../../common/core/task.ts';
import { MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVEL_RULES, type Level, trialsAllowed } from '../../puzzle/core/levels.ts';
import { Bridges } from './bridges.ts';
import type { Refutation } from './deduction.ts';
import type { Network } from './network.ts';
import { followInRounds } from './rounds.ts';
import { SolverState } from './state.ts';

/** Counts the open edges at whichever end of an edge has fewer. An arrow has fewer than `MAX_SIDE`. */
export function choicesAt({ network, targetCount, sourceCount }: SolverState, edge: number): number {
  return Math.min(targetCount[network.source[edge]], sourceCount[network.target[edge]]);
}

/**
 * Solves as a person does: by the simplest deduction that works, and never by guessing. Seeds, scores and daily
 * puzzles depend on the order of its trials.
 */
export class Logic {
  readonly state: SolverState;
  /** The count of links tried so far, a measure of work that is the same on every machine. */
  trials = 0;
  readonly #bridges: Bridges;
  /** The edges of one round of trials, in order. */
  readonly #trialOrder: Int32Array;
  /** The edges that this round can skip: they followed from a trial that met no dead end, so they would meet none. */
  readonly #passed: Uint8Array;

  /** Enters a puzzle's givens, but deduces nothing yet. */
  constructor(network: Network) {
    this.state = new SolverState(network);
    this.#bridges = new Bridges(this.state);
    this.#trialOrder = new Int32Array(network.source.length);
    this.#passed = new Uint8Array(network.source.length);
  }

  /** Makes all of a level's deductions that need no trial. */
  deduce(level: Level): void {
    this.#bridges.deduce(LEVEL_RULES[level].bridgeSpan);
  }

  /** Makes all of a level's deductions. It yields before each trial. */
  *solve(level: Level): Task<void> {
    this.deduce(level);
    if (LEVEL_RULES[level].shortTrialRounds > 0) yield* this.tryLinksBriefly(MAX_SIDE);
    for (const span of LEVEL_RULES[level].trialSpans) {
      this.#bridges.deduce(span);
      yield* this.tryLinks(span);
    }
  }

  /** Rules out each link that leads to a dead end, with bridges of up to `span` numbers, until none does. */
  *tryLinks(span: number): Task<void> {
    const { state } = this;
    const order = this.#trialOrder;
    const passed = this.#passed;
    for (let progress = true; progress && state.unfinished; ) {
      progress = false;
      passed.fill(0);
      const count = this.#orderTrials();
      for (let at = 0; at < count && state.unfinished; at++) {
        const edge = order[at];
        if (passed[edge] === 1 || !state.isUndecided(edge)) continue;
        yield;
        if (this.#tryLink(edge, span, false)) progress = true;
      }
    }
  }

  /**
   * Rules out as many links by short trials as a tricky puzzle may need. It tries those with the fewest choices
   * first, and none with more than `mostChoices`.
   */
  *tryLinksBriefly(mostChoices: number): Task<void> {
    const { state } = this;
    let left = trialsAllowed(state.network.squares);
    for (let choices = 2; choices <= mostChoices && state.unfinished; ) {
      const before = left;
      for (let edge = 0; edge < state.open.length && state.unfinished; edge++) {
        if (!state.isUndecided(edge) || choicesAt(state, edge) !== choices) continue;
        yield;
        if (this.#tryLink(edge, LEVEL_RULES.tricky.bridgeSpan, true) && --left === 0) return;
      }
      choices = left < before ? 2 : choices + 1;
    }
  }

  /** Sorts the undecided edges by fewest choices, where ruling one out is likeliest to force a link. Returns their count. */
  #orderTrials(): number {
    const { state } = this;
    const order = this.#trialOrder;
    const start = new Int32Array(MAX_SIDE + 1);
    for (let edge = 0; edge < order.length; edge++) {
      if (state.isUndecided(edge)) start[choicesAt(state, edge) + 1]++;
    }
    for (let choices = 0; choices < MAX_SIDE; choices++) start[choices + 1] += start[choices];
    for (let edge = 0; edge < order.length; edge++) {
      if (state.isUndecided(edge)) order[start[choicesAt(state, edge)]++] = edge;
    }
    return start[MAX_SIDE];
  }

  /** Tries a link, follows what it forces, and takes it all back. After a dead end it rules the link out, and says so. */
  #tryLink(edge: number, span: number, short: boolean): boolean {
    const { state } = this;
    const { log } = state;
    const checkpoint = state.checkpoint();
    this.trials++;
    state.log = null;
    const refutation = short ? followInRounds(state, this.#bridges, edge) : this.#followToEnd(edge, span);
    if (!refutation && !short) state.flagLinksSince(checkpoint, this.#passed);
    state.undoTo(checkpoint);
    state.log = log;
    if (!refutation) return false;
    log?.push({ kind: 'contradiction', link: state.linkOf(edge), ...refutation });
    state.ruleOut(edge);
    this.#bridges.deduce(span);
    return true;
  }

  /** Makes a link and all that it forces, however far that goes. */
  #followToEnd(edge: number, span: number): Refutation | null {
    this.state.link(edge);
    this.#bridges.deduce(span);
    const { deadEnd } = this.state;
    return deadEnd && { deadEnd, rounds: null };
  }
}
