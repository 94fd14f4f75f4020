// Turns what the solver found into what a player can see.
import type { Task } from '../../../common/core/task.ts';
import { choose, linkWith } from '../../puzzle/core/choice.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { numberFault, shapeFault } from '../../puzzle/core/moves.ts';
import {
  copyOf,
  isRuledOut,
  join,
  type Link,
  linksOf,
  type Position,
  UNNUMBERED,
} from '../../puzzle/core/position.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import type { Network } from '../../solver/core/network.ts';
import { SolverState } from '../../solver/core/state.ts';
import type { Bridge, DeadEnd, Failure, ForcedLink, Gap, Obstacle, Rival, SingleChoice } from './hint.ts';
import { isBackward, isBridge, numberAcross, type Question, squareAsked } from './questions.ts';
import { routesAcross, routesThatFail } from './routes.ts';
import { PICKED, type Refutation } from './trials.ts';

/** A position, and a solver's state that holds the same links and pencil marks. */
export interface Board {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly state: SolverState;
}

/** Enters a position that has no mistake into a solver's state. */
export function boardOf(puzzle: Puzzle, network: Network, position: Position): Board {
  const state = new SolverState(network);
  for (const link of linksOf(position)) state.assume(link);
  for (const link of position.ruledOut) state.forbid(link);
  return { puzzle, position, state };
}

/** Counts on from a link's numbered end along the chain at its other end, up to a number that is already shown. */
function clashOf({ next, previous, numbers }: Position, { from, to }: Link): Obstacle {
  const forward = numbers[from] !== UNNUMBERED;
  const step = forward ? 1 : -1;
  let square = forward ? to : from;
  let number = numbers[forward ? from : to] + step;
  for (; square !== NONE && !numbers.includes(number); number += step)
    square = (forward ? next : previous)[square];
  return { kind: 'clash', holder: { square: numbers.indexOf(number), number } };
}

/** Finds the simplest reason why the solver has ruled out a link. */
function obstacleTo({ puzzle, position }: Board, link: Link): Obstacle {
  const fault = shapeFault(puzzle, position, link);
  if (fault === 'loop') return { kind: 'loop' };
  if (fault) return { kind: 'taken' };
  if (numberFault(position.numbers, link)) return { kind: 'numbers' };
  return isRuledOut(position, link) ? { kind: 'pencilled' } : clashOf(position, link);
}

/** Shows why a link fails, at one of its squares. */
export function rivalAt(board: Board, square: number, link: Link): Rival {
  const obstacle = obstacleTo(board, link);
  const ends = [link.from, link.to]
    .map((end) => ({ square: end, number: board.position.numbers[end] }))
    .filter(({ number }) => number !== UNNUMBERED);
  if (obstacle.kind === 'clash') return { square, obstacle, numbers: [...ends, obstacle.holder] };
  return { square, obstacle, numbers: obstacle.kind === 'numbers' ? ends : [] };
}

/** Lists the squares in line with a square, but for the answer, each with why it fails. */
function rivalsOf(board: Board, origin: number, backward: boolean, answer: number): Rival[] {
  const { puzzle, position } = board;
  const choice = choose(puzzle, position, origin, backward);
  return choice.inLine
    .filter((square) => square !== answer)
    .map((square) => rivalAt(board, square, linkWith(choice, square)));
}

/** Finds the numbers on either side of the gap that a bridge question is about. */
export function gapOf(state: SolverState, question: Question): Omit<Gap, 'routes'> {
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
    rivals: rivalsOf(board, squareAsked(question), backward, backward ? link.from : link.to),
  };
}

/** Shows a bridge. It has no route if the solver's routes all use a square twice. */
export function showBridge({ state }: Board, question: Question): Bridge {
  const gap = gapOf(state, question);
  return { kind: 'bridge', ...gap, routes: routesAcross(state, gap) };
}

/** Shows why a link on the way to a dead end is made. */
function showReason(board: Board, question: Question, link: Link): ForcedLink['reason'] {
  const { number } = board.state;
  if (question === PICKED) return { kind: 'picked' };
  if (number[link.from] !== 0 && number[link.to] !== 0) return { kind: 'consecutive' };
  return isBridge(question) ? showBridge(board, question) : showSingleChoice(board, question, link);
}

/** Shows why a question has no answer. A gap is shown from the end with fewer routes, and with none that end is to blame. */
function showDeadEnd(board: Board, question: Question): DeadEnd {
  /** Shows a square that has no link left. */
  const stranded = (square: number, backward: boolean): DeadEnd => ({
    kind: backward ? 'no-source' : 'no-target',
    square,
    rivals: rivalsOf(board, square, backward, NONE),
  });
  if (!isBridge(question)) return stranded(squareAsked(question), isBackward(question));
  const gap = gapOf(board.state, question);
  const [onward, back] = [false, true].map((backward) => routesThatFail(board.state, gap, backward));
  const backward = back.flat().length < onward.flat().length;
  const routes = backward ? back : onward;
  if (routes[0].length === 1) return stranded(routes[0][0], backward);
  return { kind: 'no-bridge', ...gap, backward, routes };
}

/** Gives the board with one more link. Its state is the same object, and is changed. */
export function withEdge({ puzzle, position, state }: Board, edge: number): Board {
  const board = { puzzle, position: copyOf(position), state };
  state.link(edge);
  join(puzzle, board.position, state.linkOf(edge));
  return board;
}

/** Plays the way to a dead end, and shows each step as the board then stands. It leaves the links in the state. */
export function* showFailure(start: Board, { steps, deadEnd }: Refutation): Task<Failure> {
  const forced: ForcedLink[] = [];
  let board = start;
  for (const { question, edge } of steps) {
    yield;
    const link = board.state.linkOf(edge);
    const reason = showReason(board, question, link);
    if (reason.kind === 'bridge' && reason.routes.length === 0)
      return { forced, deadEnd: showDeadEnd(board, question) };
    forced.push({ link, reason });
    board = withEdge(board, edge);
  }
  return { forced, deadEnd: showDeadEnd(board, deadEnd) };
}
