import type { Task } from '../../../common/core/task.ts';
import { HARDEST_LEVEL, LEVEL_RULES } from '../../puzzle/core/levels.ts';
import type { Link } from '../../puzzle/core/position.ts';
import { type Board, MOST_ROUTES, showBridge, showSingleChoice, showTrial } from './evidence.ts';
import type { Hint } from './hint.ts';
import type { Distance } from './nearness.ts';
import { type Question, Questions } from './questions.ts';
import { shortestTrial } from './trials.ts';

const { bridgeSpan: SHORT_BRIDGE, trialSpans: SPANS } = LEVEL_RULES[HARDEST_LEVEL];

/** A question, and the link that is its only answer. */
interface Forced {
  readonly question: Question;
  readonly link: Link;
}

/** Lists what the board forces with bridges of up to `span` numbers, nearest first. */
function forcedLinks(questions: Questions, span: number, distance: Distance): Forced[] {
  questions.scan(span);
  return Array.from(questions.forced.subarray(0, questions.forcedCount), (question) => {
    const link = questions.state.linkOf(questions.answer(question, span));
    return { question, link, away: distance(link) };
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
function* simplestBridge(board: Board, bridges: readonly Forced[], mostRoutes: number): Task<Hint | null> {
  let best: Hint | null = null;
  let shortest = Number.POSITIVE_INFINITY;
  for (const { question, link } of bridges) {
    yield;
    const bridge = showBridge(board, question, mostRoutes);
    const { low, high, routes } = bridge;
    if (routes.length === 0 || high.number - low.number >= shortest) continue;
    shortest = high.number - low.number;
    best = { ...bridge, link, move: { kind: 'link', ...link }, look: [low.square, high.square] };
  }
  return best;
}

/** Picks the shortest trial, whose conclusion is a pencil mark. */
function* simplestTrial(
  board: Board,
  questions: Questions,
  span: number,
  distance: Distance,
): Task<Hint | null> {
  const refutation = yield* shortestTrial(questions, span, distance);
  if (!refutation) return null;
  const link = board.state.linkOf(refutation.edge);
  return { ...showTrial(board, refutation), link, move: { kind: 'pencil', ...link }, look: [link.from] };
}

/**
 * Finds the simplest deduction on a board that has no mistake: a single choice, a short bridge or a trial, and then
 * the last two again with long bridges. Among equals it gives the nearest.
 */
export function* deduce(board: Board, distance: Distance): Task<Hint | null> {
  const questions = new Questions(board.state);
  let hint = yield* simplestChoice(board, forcedLinks(questions, 0, distance));
  for (const span of SPANS) {
    const mostRoutes = span > SHORT_BRIDGE ? MOST_ROUTES : Number.POSITIVE_INFINITY;
    hint ??= yield* simplestBridge(board, forcedLinks(questions, span, distance), mostRoutes);
    hint ??= yield* simplestTrial(board, questions, span, distance);
  }
  return hint;
}
