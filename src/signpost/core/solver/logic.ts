import type { Task } from '../../../common/core/task.ts';
import { findLayoutFault, type Puzzle } from '../puzzle.ts';
import { Bridges, LONGEST_BRIDGE } from './bridges.ts';
import { type DeadEnd, type Deduction, LEVELS, type Level } from './deduction.ts';
import { type Snapshot, SolverState } from './state.ts';

/** The most missing numbers that a person bridges at a glance. */
export const SHORT_BRIDGE = 4;

/** Solves as a person does: by the simplest deduction that works, and never by guessing. */
export class Logic {
  readonly state: SolverState;
  /** The count of links tried so far, a measure of work that is the same on every machine. */
  trials = 0;
  private readonly bridges: Bridges;
  private beforeTrial: Snapshot | undefined;

  /** Prepares to reason about a puzzle that has no fault. */
  constructor(puzzle: Puzzle) {
    this.state = new SolverState(puzzle);
    this.bridges = new Bridges(this.state);
  }

  /** Makes all of a level's deductions that need no trial. */
  deduce(level: Level): void {
    this.bridges.close(level === 'easy' ? 0 : SHORT_BRIDGE);
  }

  /** Makes all of a level's deductions. For `hard`, long bridges are the last resort. */
  *solve(level: Level): Task<void> {
    this.deduce(level);
    if (level !== 'hard') return;
    yield* this.tryLinks(SHORT_BRIDGE);
    this.bridges.close(LONGEST_BRIDGE);
    yield* this.tryLinks(LONGEST_BRIDGE);
  }

  /** Rules out each link that leads to a dead end, with bridges of up to `span` numbers, until none does. */
  *tryLinks(span: number): Task<void> {
    const { state } = this;
    for (let progress = true; progress && state.unfinished; ) {
      progress = false;
      // A link that followed from a harmless trial is harmless too.
      const harmless = new Uint8Array(state.open.length);
      for (const edge of this.edgesByChoice()) {
        if (!state.unfinished) return;
        if (harmless[edge] === 1 || !state.isUndecided(edge)) continue;
        yield;
        const deadEnd = this.attempt(edge, span, harmless);
        if (!deadEnd) continue;
        state.log?.push({ kind: 'contradiction', link: state.linkOf(edge), deadEnd });
        state.ruleOut(edge);
        this.bridges.close(span);
        progress = true;
      }
    }
  }

  /** Lists the undecided edges, those with fewest rivals first: ruling one out is likeliest to force a link. */
  private edgesByChoice(): number[] {
    const { network, targetCount, sourceCount } = this.state;
    const byRivals: number[][] = [];
    for (let edge = 0; edge < network.source.length; edge++) {
      if (!this.state.isUndecided(edge)) continue;
      const rivals = Math.min(targetCount[network.source[edge]], sourceCount[network.target[edge]]);
      byRivals[rivals] ??= [];
      byRivals[rivals].push(edge);
    }
    return byRivals.flat();
  }

  /** Tries a link, follows what it forces, and takes it all back. Gives the dead end, if it met one. */
  private attempt(edge: number, span: number, harmless: Uint8Array): DeadEnd | null {
    const { state } = this;
    const { log, network, next, open } = state;
    this.trials++;
    this.beforeTrial = state.save(this.beforeTrial);
    state.log = null;
    state.link(edge);
    this.bridges.close(span);
    const { deadEnd } = state;
    for (let other = 0; !deadEnd && other < open.length; other++) {
      if (open[other] === 1 && next[network.source[other]] === network.target[other]) harmless[other] = 1;
    }
    state.restore(this.beforeTrial);
    state.log = log;
    return deadEnd;
  }
}

/** How far logic gets with a puzzle. */
export interface Explanation {
  readonly deductions: readonly Deduction[];
  /** The lowest level that solves it; null if none does. */
  readonly level: Level | null;
  readonly deadEnd: DeadEnd | null;
}

/** Grades a puzzle, and lists the steps. */
export function* explain(puzzle: Puzzle): Task<Explanation> {
  const deductions: Deduction[] = [];
  if (findLayoutFault(puzzle)) return { deductions, level: null, deadEnd: null };
  const logic = new Logic(puzzle);
  logic.state.log = deductions;
  for (const level of LEVELS) {
    yield* logic.solve(level);
    if (logic.state.solved) return { deductions, level, deadEnd: null };
  }
  return { deductions, level: null, deadEnd: logic.state.deadEnd };
}
