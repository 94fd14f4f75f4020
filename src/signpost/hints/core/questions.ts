import { NONE } from '../../puzzle/core/grid.ts';
import { Bridges, SEVERAL } from '../../solver/core/bridges.ts';
import type { SolverState } from '../../solver/core/state.ts';

/**
 * "Which link leaves this square?", or "Which comes to it?" if `BACKWARD`. With `BRIDGE`, the square is numbered, and
 * only links on a route to the nearest number count. It is the square times `KINDS` plus those flags, so that
 * trials make no objects.
 */
export type Question = number;
const BACKWARD = 1;
const BRIDGE = 2;
const KINDS = 4;

/** A question is one number that packs its square with its kind. */
export function squareAsked(question: Question): number {
  return Math.floor(question / KINDS);
}

/** Tells whether a question is about the link into its square. */
export function isBackward(question: Question): boolean {
  return (question & BACKWARD) !== 0;
}

/** Tells whether a question is about a bridge. */
export function isBridge(question: Question): boolean {
  return (question & BRIDGE) !== 0;
}

/** Finds the nearest placed number beyond that of a bridge question's square. */
export function numberAcross({ number, squareOf }: SolverState, question: Question): number {
  const step = isBackward(question) ? -1 : 1;
  let across = number[squareAsked(question)] + step;
  while (squareOf[across] === NONE) across += step;
  return across;
}

/** Finds what a state forces at this moment. */
export class Questions {
  readonly state: SolverState;
  /** What the last `scan` found: the questions that have one answer. */
  readonly forced: Int32Array;
  forcedCount = 0;
  readonly #bridges: Bridges;

  /** Allocates all the memory that it will need for this state. */
  constructor(state: SolverState) {
    this.state = state;
    this.forced = new Int32Array(4 * state.network.squares);
    this.#bridges = new Bridges(state);
  }

  /** Tells whether the link that a question asks for is made. */
  isAnswered(question: Question): boolean {
    return (isBackward(question) ? this.state.previous : this.state.next)[squareAsked(question)] !== NONE;
  }

  /** Finds the only edge that answers an open question, or `NONE` or `SEVERAL`. Bridges cross up to `span` numbers. */
  answer(question: Question, span: number): number {
    const { state } = this;
    const square = squareAsked(question);
    const backward = isBackward(question);
    if (isBridge(question)) {
      const own = state.number[square];
      if (own === 0) return SEVERAL;
      const across = numberAcross(state, question);
      if (Math.abs(across - own) - 1 > span) return SEVERAL;
      return this.#bridges.onlyEdge(Math.min(own, across), Math.max(own, across), backward);
    }
    const count = (backward ? state.sourceCount : state.targetCount)[square];
    if (count !== 1) return count === 0 ? NONE : SEVERAL;
    const { start, edge } = backward ? state.network.backward : state.network.forward;
    let entry = start[square];
    while (state.open[edge[entry]] === 0) entry++;
    return edge[entry];
  }

  /** Lists the open edges at the end of a square that a question is about. */
  edgesAt(question: Question): number[] {
    const { network, open } = this.state;
    const { start, edge } = isBackward(question) ? network.backward : network.forward;
    const square = squareAsked(question);
    const edges = [];
    for (let entry = start[square]; entry < start[square + 1]; entry++)
      if (open[edge[entry]] === 1) edges.push(edge[entry]);
    return edges;
  }

  /** Lists the edges that could still answer a question: for a bridge, those that are on a route. */
  ways(question: Question, span: number): number[] {
    const { state } = this;
    const edges = this.edgesAt(question);
    if (!isBridge(question)) return edges;
    return edges.filter((edge) => {
      const start = state.checkpoint();
      for (const other of edges) if (other !== edge) state.ruleOut(other);
      const answer = this.answer(question, span);
      state.undoTo(start);
      return answer === edge;
    });
  }

  /** Lists a question for each missing end of a link. It is about a bridge where one of up to `span` numbers starts. */
  unanswered(span: number): Question[] {
    const { state } = this;
    const { squares, givens } = state.network;
    const questions = [];
    for (let square = 0; square < squares; square++) {
      for (let question = square * KINDS; question <= square * KINDS + BACKWARD; question++) {
        if (this.isAnswered(question) || givens[square] === (isBackward(question) ? 1 : squares)) continue;
        const own = state.number[square];
        const bridged = own !== 0 && Math.abs(numberAcross(state, question) - own) - 1 <= span;
        questions.push(bridged ? question + BRIDGE : question);
      }
    }
    return questions;
  }

  /** Makes a link and all that then follows with no trial. Unlike the other methods, it leaves them made. */
  advance(edge: number, span: number): void {
    this.state.link(edge);
    this.#bridges.deduce(span);
  }

  /** Fills `forced`, single choices first. It stops at a question with no answer and gives that, or else `NONE`. */
  scan(span: number): Question {
    const { state, forced } = this;
    const { next, previous, targetCount, sourceCount, squareOf } = state;
    const { squares, givens, source } = state.network;
    const bridges = this.#bridges;
    let count = 0;
    for (let square = 0; square < squares; square++) {
      if (next[square] === NONE && targetCount[square] <= 1 && givens[square] !== squares) {
        if (targetCount[square] === 0) return square * KINDS;
        forced[count++] = square * KINDS;
      }
      if (previous[square] === NONE && sourceCount[square] <= 1 && givens[square] !== 1) {
        if (sourceCount[square] === 0) return square * KINDS + BACKWARD;
        forced[count++] = square * KINDS + BACKWARD;
      }
    }
    for (let low = 1, high = 2; high <= squares; low = high++) {
      while (squareOf[high] === NONE) high++;
      if (high === low + 1 || high - low - 1 > span) continue;
      const edge = bridges.forcedEdge(low, high);
      if (edge === SEVERAL) continue;
      const outward = squareOf[low] * KINDS + BRIDGE;
      if (edge === NONE) return outward;
      if (source[edge] === squareOf[low]) forced[count++] = outward;
      if (bridges.onlyEdge(low, high, true) !== SEVERAL)
        forced[count++] = squareOf[high] * KINDS + BRIDGE + BACKWARD;
    }
    this.forcedCount = count;
    return NONE;
  }
}
