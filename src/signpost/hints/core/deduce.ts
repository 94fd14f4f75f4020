import type { Task } from '../../../common/core/task.ts';
import { HARDEST_LEVEL, LEVEL_RULES } from '../../puzzle/core/levels.ts';
import { isRuledOut, type Link, type Position } from '../../puzzle/core/position.ts';
import type { Advisor } from './advisor.ts';
import {
  type Board,
  boardOf,
  gapOf,
  showBridge,
  showFailure,
  showSingleChoice,
  withEdge,
} from './evidence.ts';
import type { Hint } from './hint.ts';
import type { Distance } from './nearness.ts';
import { type Plan, Planner } from './plan.ts';
import { isBackward, isBridge, type Question, Questions, squareAsked } from './questions.ts';
import { Trials } from './trials.ts';

const [SHORT_BRIDGE, LONG_BRIDGE] = LEVEL_RULES[HARDEST_LEVEL].trialSpans;
/** The most routes that are worth showing for a long bridge. */
const MOST_ROUTES = 12;

/** A question, and the link that is its only answer. */
interface Forced {
  readonly question: Question;
  readonly edge: number;
  readonly link: Link;
}

/** Lists what the board forces with bridges of up to `span` numbers, nearest first. */
function forcedLinks(questions: Questions, span: number, distance: Distance): Forced[] {
  questions.scan(span);
  return Array.from(questions.forced.subarray(0, questions.forcedCount), (question) => {
    const edge = questions.answer(question, span);
    const link = questions.state.linkOf(edge);
    return { question, edge, link, away: distance(link) };
  }).sort((first, second) => first.away - second.away);
}

/** Picks the first square that has one possible partner, or else the first whose other partners would clash. */
function* simplestChoice(board: Board, choices: readonly Forced[]): Task<Hint | null> {
  let first: Hint | null = null;
  for (const { question, link } of choices) {
    const choice = showSingleChoice(board, question, link);
    const hint: Hint = { ...choice, link, move: { kind: 'link', ...link }, look: [choice.square] };
    if (choice.rivals.every(({ obstacle }) => obstacle.kind !== 'clash')) return hint;
    first ??= hint;
    yield;
  }
  return first;
}

/** Picks the first of the bridges with the fewest missing numbers, leaving out any with too many routes to list. */
function* simplestBridge(
  board: Board,
  bridges: readonly Forced[],
  mostRoutes = Number.POSITIVE_INFINITY,
): Task<Hint | null> {
  let best: Hint | null = null;
  let shortest = Number.POSITIVE_INFINITY;
  for (const { question, link } of bridges) {
    yield;
    const bridge = showBridge(board, question);
    const { low, high, routes } = bridge;
    if (routes.length === 0 || routes.length > mostRoutes || high.number - low.number >= shortest) continue;
    shortest = high.number - low.number;
    best = { ...bridge, link, move: { kind: 'link', ...link }, look: [low.square, high.square] };
  }
  return best;
}

/** Shows the first trial of a plan, whose conclusion is a pencil mark. */
function* firstTrial(board: Board, { question, edge, trials }: Plan): Task<Hint> {
  const { state } = board;
  const link = state.linkOf(trials[0].edge);
  const [square, backward] = [squareAsked(question), isBackward(question)];
  const atOneSquare = trials.every((trial) => state.linkOf(trial.edge)[backward ? 'to' : 'from'] === square);
  const choice = atOneSquare ? { backward, gap: isBridge(question) ? gapOf(state, question) : null } : null;
  return {
    kind: 'trial',
    link,
    move: { kind: 'pencil', ...link },
    look: [atOneSquare ? square : link.from],
    goal: { link: state.linkOf(edge), trials: trials.length, choice },
    ...(yield* showFailure(withEdge(board, trials[0].edge), trials[0])),
  };
}

/** Gives what is left of the last plan, if the player has only pencilled out its first trials since. */
function restOfPlan({ position, state }: Board, last: Advisor['lastPlan']): Plan | null {
  if (!last || position.next.some((to, from) => to !== last.position.next[from])) return null;
  const done = position.ruledOut.length - last.position.ruledOut.length;
  const marks = [...last.position.ruledOut, ...last.plan.trials.map(({ edge }) => state.linkOf(edge))];
  const followed =
    done >= 0 &&
    done <= last.plan.trials.length &&
    marks.slice(0, position.ruledOut.length).every((mark) => isRuledOut(position, mark));
  return followed ? { ...last.plan, trials: last.plan.trials.slice(done) } : null;
}

/**
 * Finds the simplest deduction in a position that has no mistake: a single choice, a short bridge, trials that settle
 * a square, the last two again with long bridges, or else trials in stages. It keeps to a plan that it has begun.
 */
export function* deduce(advisor: Advisor, position: Position, distance: Distance): Task<Hint | null> {
  const board = boardOf(advisor.puzzle, advisor.network, position);
  const questions = new Questions(board.state);
  const begun = restOfPlan(board, advisor.lastPlan);
  const promised = begun?.trials.length === 0 ? begun.edge : null;
  /** Lists the forced links, or only the one that the trials were for. */
  const forced = (span: number): Forced[] =>
    forcedLinks(questions, span, distance).filter(({ edge }) => edge === (promised ?? edge));
  const direct =
    (yield* simplestChoice(board, forced(0))) ??
    (yield* simplestBridge(board, forced(promised === null ? SHORT_BRIDGE : LONG_BRIDGE)));
  if (direct) return direct;
  if (begun && promised === null) return yield* firstTrial(board, begun);

  const [short, long] = [SHORT_BRIDGE, LONG_BRIDGE].map(
    (span) => new Planner(new Trials(questions, span), distance),
  );
  // Each pencil mark on the board counts as a trial that is used up.
  const allowed = (yield* advisor.trialsAllowed()) - position.ruledOut.length;
  const found =
    (yield* short.briefly(allowed)) ??
    (yield* short.atLength()) ??
    (yield* simplestBridge(board, forced(LONG_BRIDGE), MOST_ROUTES)) ??
    (yield* long.atLength()) ??
    (yield* simplestBridge(board, forced(LONG_BRIDGE))) ??
    (yield* long.inStages());
  if (!found || 'kind' in found) return found;
  advisor.lastPlan = { position, plan: found };
  return yield* firstTrial(board, found);
}
