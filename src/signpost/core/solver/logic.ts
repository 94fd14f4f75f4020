import type { Task } from '../../../common/core/task.ts';
import { MAX_SIDE } from '../grid.ts';
import { HARDEST_LEVEL, LEVEL_RULES, type Level, stagesOf } from '../levels.ts';
import { findLayoutFault, type Puzzle } from '../puzzle.ts';
import { Bridges } from './bridges.ts';
import type { DeadEnd, Deduction } from './deduction.ts';
import { type Network, networkOf } from './network.ts';
import { choicesAt } from './short-trials.ts';
import { SolverState } from './state.ts';

/** Solves as a person does: by the simplest deduction that works, and never by guessing. */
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

  /** Makes all of a level's deductions, except short trials, which are `ShortTrials`' work. It yields before each trial. */
  *solve(level: Level): Task<void> {
    this.deduce(level);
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
        const deadEnd = this.#tryLink(edge, span);
        if (!deadEnd) continue;
        state.log?.push({ kind: 'contradiction', link: state.linkOf(edge), deadEnd });
        state.ruleOut(edge);
        this.#bridges.deduce(span);
        progress = true;
      }
    }
  }

  /** Sorts the undecided edges by fewest choices, where ruling one out is likeliest to force a link. Gives their count. */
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

  /** Tries a link, follows what it forces, and takes it all back. Gives the dead end, if it met one. */
  #tryLink(edge: number, span: number): DeadEnd | null {
    const { state } = this;
    const { log } = state;
    const checkpoint = state.checkpoint();
    this.trials++;
    state.log = null;
    state.link(edge);
    this.#bridges.deduce(span);
    const { deadEnd } = state;
    if (!deadEnd) state.flagLinksSince(checkpoint, this.#passed);
    state.undoTo(checkpoint);
    state.log = log;
    return deadEnd;
  }
}

/** How far logic gets with a puzzle. */
export interface Explanation {
  readonly deductions: readonly Deduction[];
  /** The lowest level that solves it, of the hardest and those that it builds on; null if none does. */
  readonly level: Level | null;
  readonly deadEnd: DeadEnd | null;
}

/** Lists the steps that solve a puzzle. A trial of any length counts as hard here; `grade` tells tricky apart. */
export function* explain(puzzle: Puzzle): Task<Explanation> {
  const deductions: Deduction[] = [];
  if (findLayoutFault(puzzle)) return { deductions, level: null, deadEnd: null };
  const logic = new Logic(networkOf(puzzle));
  logic.state.log = deductions;
  for (const level of stagesOf(HARDEST_LEVEL)) {
    yield* logic.solve(level);
    if (logic.state.solved) return { deductions, level, deadEnd: null };
  }
  return { deductions, level: null, deadEnd: logic.state.deadEnd };
}
