import { failure, type Result, success } from '../../../common/core/result.ts';
import { areaOf, NONE } from './grid.ts';
import { isSolved } from './labels.ts';
import {
  blankPosition,
  chainThrough,
  copyOf,
  cutAfter,
  firstOfChain,
  isRuledOut,
  join,
  type Link,
  type Position,
  UNNUMBERED,
} from './position.ts';
import { type Puzzle, pointsAt, type Solution } from './puzzle.ts';

/**
 * A step that makes or removes links.
 *
 * Linking:
 * - `link` first removes any link in its way. The window makes these.
 * - `connect` is refused if a link is in its way. Scripts make these.
 * - `force` is a `link` that ignores the numbers shown. Only Tatham's saves have these.
 *
 * Unlinking:
 * - `cut` removes the link that leaves a square.
 * - `break` removes both of a square's links.
 * - `dissolve` removes every link of the square's chain if that is lettered, and is otherwise a `break`.
 */
type LinkMove =
  | ({ readonly kind: 'connect' | 'link' | 'force' } & Link)
  | { readonly kind: 'break' | 'dissolve' | 'cut'; readonly square: number }
  | { readonly kind: 'restart' }
  | { readonly kind: 'solve'; readonly solution: Solution };

/**
 * A step that helps the player think:
 * - `pencil` rules a link out, and cuts it if it is made; or it erases that mark.
 * - `checkpoint` remembers the position, in place of any other.
 * - `keep` forgets the checkpoint, and `go-back` returns to its links and pencil marks.
 */
export type ToolMove =
  ({ readonly kind: 'pencil' } & Link) | { readonly kind: 'checkpoint' | 'keep' | 'go-back' };

/** One step of play. Saves store the names of the kinds. */
export type Move = LinkMove | ToolMove;

/** Tells whether a move uses the pencil or the checkpoint. */
function isToolMove(move: Move): move is ToolMove {
  const { kind } = move;
  return kind === 'pencil' || kind === 'checkpoint' || kind === 'keep' || kind === 'go-back';
}

/** Why two squares cannot be linked. */
export type LinkFault = 'not-in-line' | 'taken' | 'loop' | 'from-last' | 'to-first' | 'not-consecutive';

/** Applies the part of the linking rule that is about the shape of the chains. */
export function shapeFault(puzzle: Puzzle, position: Position, { from, to }: Link): LinkFault | null {
  if (!pointsAt(puzzle, from, to)) return puzzle.arrows[from] === NONE ? 'from-last' : 'not-in-line';
  if (position.next[from] !== NONE || position.previous[to] !== NONE) return 'taken';
  return firstOfChain(position, from) === to ? 'loop' : null;
}

/** Applies the part of the linking rule that is about the numbers shown. */
export function numberFault(numbers: Int16Array, { from, to }: Link): LinkFault | null {
  const [first, second] = [numbers[from], numbers[to]];
  if (first === numbers.length) return 'from-last';
  if (second === 1) return 'to-first';
  return first === UNNUMBERED || second === UNNUMBERED || second === first + 1 ? null : 'not-consecutive';
}

/**
 * Links each square that shows k to one that shows k+1, where the rule allows. That changes no number.
 * It runs after each move of a save, so it looks only at the ends of chains, and makes no object for a square.
 */
function linkConsecutive(puzzle: Puzzle, position: Position): void {
  const { numbers, next, previous } = position;
  const area = numbers.length;
  // Numbers lie between -N and 2N. The chains that start with each form a list, lowest square first.
  const firstWith = new Int16Array(3 * area + 2).fill(NONE);
  const nextWithSame = new Int16Array(area);
  const ends: number[] = [];
  for (let square = area - 1; square >= 0; square--) {
    const number = numbers[square];
    if (number === UNNUMBERED) continue;
    if (next[square] === NONE) ends.push(square);
    if (previous[square] !== NONE) continue;
    nextWithSame[square] = firstWith[area + number];
    firstWith[area + number] = square;
  }
  for (const from of ends.reverse()) {
    for (let to = firstWith[area + numbers[from] + 1]; to !== NONE; to = nextWithSame[to]) {
      const link = { from, to };
      if (!shapeFault(puzzle, position, link) && !numberFault(numbers, link)) join(puzzle, position, link);
    }
  }
}

/** Makes a link in place, or says why not. */
function makeLink(puzzle: Puzzle, position: Position, move: LinkMove & Link): LinkFault | null {
  if (move.kind !== 'connect') {
    if (position.next[move.from] === move.to) return null;
    cutAfter(puzzle, position, move.from);
    cutAfter(puzzle, position, position.previous[move.to]);
  }
  const fault =
    shapeFault(puzzle, position, move) ??
    (move.kind === 'force' ? null : numberFault(position.numbers, move));
  if (!fault) join(puzzle, position, move);
  return fault;
}

/** Cuts a square's link forward and then its link backward, in place. */
function breakSquare(puzzle: Puzzle, position: Position, square: number): void {
  cutAfter(puzzle, position, square);
  cutAfter(puzzle, position, position.previous[square]);
}

/** Makes or removes links in a copy of the position. */
function applyLinkMove(puzzle: Puzzle, before: Position, move: LinkMove): Result<Position, LinkFault> {
  const position = move.kind === 'restart' || move.kind === 'solve' ? blankPosition(puzzle) : copyOf(before);
  if ('from' in move) {
    const fault = makeLink(puzzle, position, move);
    if (fault) return failure(fault);
  } else if (move.kind === 'cut') {
    cutAfter(puzzle, position, move.square);
  } else if ('square' in move) {
    const chain = chainThrough(position, move.square);
    const whole = move.kind === 'dissolve' && position.letters[chain[0]] > 0;
    for (const square of whole ? chain : [move.square]) breakSquare(puzzle, position, square);
  } else if (move.kind === 'solve') {
    for (let index = 1; index < areaOf(puzzle); index++)
      join(puzzle, position, { from: move.solution[index - 1], to: move.solution[index] });
  }
  linkConsecutive(puzzle, position);
  return success(position);
}

/** Pencils a link out, or erases the mark if it has one. */
function togglePencil(puzzle: Puzzle, before: Position, { from, to }: Link): Result<Position, LinkFault> {
  if (!pointsAt(puzzle, from, to)) return failure('not-in-line');
  const position = copyOf(before);
  if (position.next[from] === to) {
    cutAfter(puzzle, position, from);
    // Consecutive numbers link themselves again, and `clearOldMarks` then erases the mark.
    linkConsecutive(puzzle, position);
  }
  const ruledOut = isRuledOut(before, { from, to })
    ? before.ruledOut.filter((link) => link.from !== from || link.to !== to)
    : [...before.ruledOut, { from, to }];
  return success({ ...position, ruledOut });
}

/** The tools are the pencil and the checkpoint. */
function applyToolMove(puzzle: Puzzle, before: Position, move: ToolMove): Result<Position, LinkFault> {
  if (move.kind === 'pencil') return togglePencil(puzzle, before, move);
  if (move.kind === 'go-back') return success(before.checkpoint ?? before);
  const kept = { ...before, checkpoint: null };
  return success(move.kind === 'keep' ? kept : { ...kept, checkpoint: kept });
}

/** Erases the pencil marks of links that are made. A solved puzzle keeps no marks and no checkpoint. */
function clearOldMarks(puzzle: Puzzle, position: Position): Position {
  const { next, ruledOut, checkpoint } = position;
  if (ruledOut.length === 0 && !checkpoint) return position;
  if (isSolved(puzzle, position)) return { ...position, ruledOut: [], checkpoint: null };
  const open = ruledOut.filter(({ from, to }) => next[from] !== to);
  return open.length === ruledOut.length ? position : { ...position, ruledOut: open };
}

/** Consecutive numbers are linked after the move. The old position is not changed. */
export function applyMove(puzzle: Puzzle, before: Position, move: Move): Result<Position, LinkFault> {
  const after = isToolMove(move) ? applyToolMove(puzzle, before, move) : applyLinkMove(puzzle, before, move);
  return after.ok ? success(clearOldMarks(puzzle, after.value)) : after;
}

/** At the start, only consecutive givens are linked. */
export function startingPosition(puzzle: Puzzle): Position {
  const position = blankPosition(puzzle);
  linkConsecutive(puzzle, position);
  return position;
}
