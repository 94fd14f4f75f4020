// Turns what the solver found into what a player can see.
import { choose, linkWith } from '../../puzzle/core/choice.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { numberFault, shapeFault } from '../../puzzle/core/moves.ts';
import {
  copyOf,
  isRuledOut,
  join,
  type Link,
  type Position,
  UNNUMBERED,
} from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import type { SolverState } from '../../solver/core/state.ts';
import type { Bridge, Contradiction, ForcedLink, Obstacle, Rival, SingleChoice, Trial } from './hint.ts';
import { isBackward, isBridge, numberAcross, type Question, squareAsked } from './questions.ts';
import { routesBetween } from './routes.ts';
import type { Refutation } from './trials.ts';

/** A position, and a solver's state that holds the same links and pencil marks. */
export interface Board {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly state: SolverState;
}

/** The most routes that are worth showing for a long bridge, or for one in a trial. */
export const MOST_ROUTES = 12;

/** Counts on from a link's numbered end along the chain at its other end, up to a number that is already shown. */
function clashOf({ next, previous, numbers }: Position, { from, to }: Link): Obstacle {
  const forward = numbers[from] !== UNNUMBERED;
  const step = forward ? 1 : -1;
  let square = forward ? to : from;
  let number = numbers[forward ? from : to] + step;
  for (; square !== NONE && !numbers.includes(number); number += step)
    square = (forward ? next : previous)[square];
  return { kind: 'clash', square, number, holder: numbers.indexOf(number) };
}

/** Finds the simplest reason why the solver has ruled out a link. */
function obstacleTo({ puzzle, position }: Board, link: Link): Obstacle {
  const fault = shapeFault(puzzle, position, link);
  if (fault === 'loop') return { kind: 'loop' };
  if (fault) {
    const from = position.next[link.from] === NONE ? position.previous[link.to] : link.from;
    return { kind: 'taken', by: { from, to: position.next[from] } };
  }
  if (numberFault(position.numbers, link)) return { kind: 'numbers' };
  return isRuledOut(position, link) ? { kind: 'pencilled' } : clashOf(position, link);
}

/** Lists the squares in line with a question's square, but for its answer, each with why it fails. */
function rivalsOf(board: Board, question: Question, answer: number): Rival[] {
  const { puzzle, position } = board;
  const choice = choose(puzzle, position, squareAsked(question), isBackward(question));
  return choice.inLine
    .filter((square) => square !== answer)
    .map((square) => {
      const link = linkWith(choice, square);
      return { square, link, obstacle: obstacleTo(board, link) };
    });
}

/** Finds the numbers on either side of the gap that a bridge question is about. */
function endsOf(state: SolverState, question: Question): Pick<Bridge, 'low' | 'high'> {
  const [low, high] = [state.number[squareAsked(question)], numberAcross(state, question)]
    .sort((first, second) => first - second)
    .map((number) => ({ square: state.squareOf[number], number }));
  return { low, high };
}

/** Shows why a link is the only answer to a question about one square. */
export function showSingleChoice(board: Board, question: Question, link: Link): SingleChoice {
  const backward = isBackward(question);
  return {
    kind: backward ? 'only-source' : 'only-target',
    square: squareAsked(question),
    rivals: rivalsOf(board, question, backward ? link.from : link.to),
  };
}

/** Shows a bridge. It lists no route if there are more than `mostRoutes`. */
export function showBridge({ state }: Board, question: Question, mostRoutes: number): Bridge {
  const { low, high } = endsOf(state, question);
  return {
    kind: 'bridge',
    low,
    high,
    routes: routesBetween(state, low.number, high.number, mostRoutes) ?? [],
  };
}

/** Shows why a link of a trial is forced. */
function showReason(board: Board, question: Question, link: Link): ForcedLink['reason'] {
  const { number } = board.state;
  if (number[link.from] !== 0 && number[link.to] !== 0) return { kind: 'consecutive' };
  return isBridge(question)
    ? showBridge(board, question, MOST_ROUTES)
    : showSingleChoice(board, question, link);
}

/** Shows why a question has no answer. */
function showDeadEnd(board: Board, question: Question): Contradiction {
  if (isBridge(question)) {
    const ends = endsOf(board.state, question);
    return { kind: 'no-bridge', square: ends.low.square, ...ends };
  }
  const kind = isBackward(question) ? 'no-source' : 'no-target';
  return { kind, square: squareAsked(question), rivals: rivalsOf(board, question, NONE) };
}

/** Tells whether a bridge has no route. The solver can miss that, since it lets a route use a square twice. */
function lacksRoute(state: SolverState, { low, high, routes }: Bridge): boolean {
  return routes.length === 0 && routesBetween(state, low.number, high.number, 0) !== null;
}

/** Plays a trial on a copy of the position, and shows each step as the board then stands. */
export function showTrial(
  { puzzle, position, state }: Board,
  { edge, steps, deadEnd, rounds }: Refutation,
): Trial {
  const board = { puzzle, position: copyOf(position), state };
  const start = state.checkpoint();
  const forced: ForcedLink[] = [];
  /** Makes a link on the board and in the solver. */
  const make = (made: number): void => {
    state.link(made);
    join(puzzle, board.position, state.linkOf(made));
  };
  /** Ends the trial at a question with no answer, and takes its links back. */
  const stopAt = (question: Question, roundsBegun: number): Trial => {
    const trial: Trial = {
      kind: 'trial',
      forced,
      deadEnd: showDeadEnd(board, question),
      rounds: roundsBegun,
    };
    state.undoTo(start);
    return trial;
  };
  make(edge);
  for (const step of steps) {
    const link = state.linkOf(step.edge);
    const reason = showReason(board, step.question, link);
    if (reason.kind === 'bridge' && lacksRoute(state, reason)) return stopAt(step.question, step.round);
    forced.push({ link, reason, round: step.round });
    make(step.edge);
  }
  return stopAt(deadEnd, rounds);
}
