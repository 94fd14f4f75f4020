import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Question, Questions } from './questions.ts';

/** Stands for the question of a link that was not forced, but picked so as to go on. */
export const PICKED = -1;

/** A link on the way to a dead end, and the question that it was the only answer to. */
export interface Step {
  readonly question: Question;
  readonly edge: number;
}

/** The steps to a question that has no answer. It needs them all. */
export interface Refutation {
  readonly steps: readonly Step[];
  readonly deadEnd: Question;
}

/** An edge that is wrong, and why. */
export interface RefutedEdge extends Refutation {
  readonly edge: number;
}

/** How following ends without a dead end: nothing more is forced, or all the rounds are used. */
const STALLED = -1;
const CUT_SHORT = -2;

/** Follows forced links to a dead end, with bridges of up to `span` numbers, and then takes them back. */
export class Trials {
  readonly questions: Questions;
  readonly span: number;
  /** The steps under way, and the checkpoint before each. */
  readonly #asked: Int32Array;
  readonly #edges: Int32Array;
  readonly #checkpoints: Int32Array;
  #steps = 0;

  /** Allocates all the memory that following will need. */
  constructor(questions: Questions, span: number) {
    const { squares } = questions.state.network;
    this.questions = questions;
    this.span = span;
    this.#asked = new Int32Array(squares);
    this.#edges = new Int32Array(squares);
    this.#checkpoints = new Int32Array(squares);
  }

  /**
   * Supposes an edge, and looks for a dead end within some rounds. If nothing more is forced, it flags the links that
   * it made in `harmless`: trying any of them would end the same way.
   */
  *refute(edge: number, mostRounds: number, harmless: Uint8Array): Task<RefutedEdge | null> {
    const { state } = this.questions;
    const start = state.checkpoint();
    state.link(edge);
    this.#steps = 0;
    const end = yield* this.#follow(mostRounds);
    if (end === STALLED) state.flagLinksSince(start, harmless);
    const refuted = end >= 0 ? { edge, ...(yield* this.#trim(end)) } : null;
    state.undoTo(start);
    return refuted;
  }

  /** Tells whether a trial that was found with more edges ruled out still works. */
  holds({ edge, steps, deadEnd }: RefutedEdge): boolean {
    const { state } = this.questions;
    const start = state.checkpoint();
    state.link(edge);
    const fails = this.#stillFails(steps, deadEnd);
    state.undoTo(start);
    return fails;
  }

  /** Goes on to a dead end from a state that has no solution. Where nothing is forced, `pick` gives an edge, or `NONE` to give up. */
  *runAground(pick: () => number): Task<Refutation | null> {
    const { state } = this.questions;
    const start = state.checkpoint();
    this.#steps = 0;
    let end = yield* this.#follow(Number.POSITIVE_INFINITY);
    while (end === STALLED) {
      const edge = pick();
      if (edge === NONE) break;
      this.#make(PICKED, edge);
      end = yield* this.#follow(Number.POSITIVE_INFINITY);
    }
    const refutation = end >= 0 ? yield* this.#trim(end) : null;
    state.undoTo(start);
    return refutation;
  }

  /** Makes a link, and notes it as a step. */
  #make(question: Question, edge: number): void {
    const { state } = this.questions;
    this.#asked[this.#steps] = question;
    this.#edges[this.#steps] = edge;
    this.#checkpoints[this.#steps++] = state.checkpoint();
    state.link(edge);
  }

  /** Makes in each round the links that are forced at its start. Returns the dead end, or why there is none. */
  *#follow(mostRounds: number): Task<Question> {
    const { questions, span } = this;
    for (let rounds = 0; ; rounds++) {
      yield;
      const deadEnd = questions.scan(span);
      if (deadEnd !== NONE) return deadEnd;
      if (questions.forcedCount === 0) return STALLED;
      if (rounds === mostRounds) return CUT_SHORT;
      for (let at = 0; at < questions.forcedCount; at++) {
        const question = questions.forced[at];
        if (questions.isAnswered(question)) continue;
        // An earlier link of this round may have taken the answer away.
        const edge = questions.answer(question, span);
        if (edge === NONE) return question;
        this.#make(question, edge);
      }
    }
  }

  /** Makes these steps, and tells whether each was still forced and the dead end then shows. */
  #stillFails(steps: readonly Step[], deadEnd: Question): boolean {
    const { questions, span } = this;
    for (let at = 0; at < steps.length; at++) {
      const { question, edge } = steps[at];
      if (question !== PICKED && questions.answer(question, span) !== edge) return false;
      questions.state.link(edge);
    }
    return questions.answer(deadEnd, span) === NONE;
  }

  /** Goes back through the steps, and keeps those that the dead end needs. */
  *#trim(deadEnd: Question): Task<Refutation> {
    const steps: Step[] = [];
    for (let at = this.#steps - 1; at >= 0; at--) {
      yield;
      this.questions.state.undoTo(this.#checkpoints[at]);
      if (!this.#stillFails(steps, deadEnd))
        steps.unshift({ question: this.#asked[at], edge: this.#edges[at] });
    }
    return { steps, deadEnd };
  }
}
