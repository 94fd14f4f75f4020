import type { Task } from '../../../common/core/task.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Distance } from './nearness.ts';
import type { Question, Questions } from './questions.ts';

/** A forced link: the question, its only answer, and the round that found it. */
export interface Step {
  readonly question: Question;
  readonly edge: number;
  readonly round: number;
}

/** A supposed edge, and the steps from it to a question that has no answer. */
export interface Refutation {
  readonly edge: number;
  readonly steps: readonly Step[];
  readonly deadEnd: Question;
  readonly rounds: number;
}

/** The working memory of trials. The lists hold the steps of the one under way, and the checkpoint before each. */
interface Run {
  readonly questions: Questions;
  readonly span: number;
  readonly asked: Int32Array;
  readonly edges: Int32Array;
  readonly roundOf: Int32Array;
  readonly checkpoints: Int32Array;
  steps: number;
  rounds: number;
}

/** How a trial ends without a dead end: nothing more is forced, or it has used all its rounds. */
const STALLED = -1;
const CUT_SHORT = -2;

/** Supposes an edge, and makes the links that follow, round by round. Returns the dead end, or why there is none. */
function follow(run: Run, supposed: number, mostRounds: number): Question {
  const { questions, span } = run;
  const { state, forced } = questions;
  state.link(supposed);
  run.steps = 0;
  for (run.rounds = 0; ; ) {
    const deadEnd = questions.scan(span);
    if (deadEnd !== NONE) return deadEnd;
    if (questions.forcedCount === 0) return STALLED;
    if (run.rounds++ === mostRounds) return CUT_SHORT;
    for (let at = 0; at < questions.forcedCount; at++) {
      const question = forced[at];
      if (questions.isAnswered(question)) continue;
      // An earlier link of this round may have taken the answer away.
      const edge = questions.answer(question, span);
      if (edge === NONE) return question;
      run.asked[run.steps] = question;
      run.edges[run.steps] = edge;
      run.roundOf[run.steps] = run.rounds;
      run.checkpoints[run.steps++] = state.checkpoint();
      state.link(edge);
    }
  }
}

/** Makes these steps, and tells whether each was forced and the dead end then shows. */
function stillFails({ questions, span }: Run, steps: readonly Step[], deadEnd: Question): boolean {
  for (let at = 0; at < steps.length; at++) {
    if (questions.answer(steps[at].question, span) !== steps[at].edge) return false;
    questions.state.link(steps[at].edge);
  }
  return questions.answer(deadEnd, span) === NONE;
}

/** Goes back through the run, and keeps the steps that the dead end needs. Returns null if they are more than `most`. */
function trim(run: Run, deadEnd: Question, most: number): Step[] | null {
  const needed: Step[] = [];
  for (let at = run.steps - 1; at >= 0; at--) {
    run.questions.state.undoTo(run.checkpoints[at]);
    if (stillFails(run, needed, deadEnd)) continue;
    if (needed.length === most) return null;
    needed.unshift({ question: run.asked[at], edge: run.edges[at], round: run.roundOf[at] });
  }
  return needed;
}

/**
 * Finds the trial with the fewest forced links, and of those the nearest, with bridges of up to `span` numbers.
 * A trial needs a link from each of its rounds, so short ones are tried first, and the best so far limits the rest.
 */
export function* shortestTrial(
  questions: Questions,
  span: number,
  distance: Distance,
): Task<Refutation | null> {
  const { state } = questions;
  const [asked, edges, roundOf, checkpoints] = [0, 1, 2, 3].map(() => new Int32Array(state.network.squares));
  const run: Run = { questions, span, asked, edges, roundOf, checkpoints, steps: 0, rounds: 0 };
  const start = state.checkpoint();
  /** The edges that need no more trying. What follows from a trial that stalls would stall too. */
  const done = state.open.map((_, edge) => (state.isUndecided(edge) ? 0 : 1));
  let best: Refutation | null = null;
  let bestDistance = 0;
  for (let depth = 1; done.includes(0); depth *= 3) {
    for (let edge = 0; edge < done.length; edge++) {
      if (done[edge] === 1) continue;
      yield;
      const away = distance(state.linkOf(edge));
      const most: number = best ? best.steps.length - (away < bestDistance ? 0 : 1) : state.network.squares;
      const end = most < 0 ? CUT_SHORT : follow(run, edge, Math.min(depth, most));
      if (end === STALLED) state.flagLinksSince(start, done);
      if (end !== CUT_SHORT || most <= depth) done[edge] = 1;
      const steps: Step[] | null = end >= 0 ? trim(run, end, most) : null;
      if (steps) [best, bestDistance] = [{ edge, steps, deadEnd: end, rounds: run.rounds }, away];
      state.undoTo(start);
    }
  }
  return best;
}
