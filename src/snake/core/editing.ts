import { failure, type Result, success } from '../../common/core/result.ts';
import { type Board, goalOf, type Jump } from './board.ts';
import { findJumpFaults, type JumpEnd, type JumpFault } from './board-rules.ts';

/** A jump in the hand: `fixed` stays while the other end moves. `index` is past the last jump if it is new. */
export interface Carried extends JumpEnd {
  readonly fixed: number;
}

/** Finds the jump that starts on a square, or else one that ends there. */
export function endAt({ jumps }: Board, square: number): JumpEnd | null {
  for (const end of ['from', 'to'] as const) {
    const index = jumps.findIndex((jump) => jump[end] === square);
    if (index >= 0) return { index, end };
  }
  return null;
}

/** Takes hold of the end on a square, or of a new jump that starts there. */
export function pickUp(board: Board, square: number): Carried {
  const held = endAt(board, square);
  if (!held) return { index: board.jumps.length, end: 'to', fixed: square };
  return { ...held, fixed: board.jumps[held.index][held.end === 'from' ? 'to' : 'from'] };
}

/** Gives the carried jump as it would be with its loose end on a square. */
export function stretchedTo({ end, fixed }: Carried, square: number): Jump {
  return end === 'to' ? { from: fixed, to: square } : { from: square, to: fixed };
}

/** Puts the loose end down. The game's validator refuses it if this jump would break a rule. */
export function putDown(
  board: Board,
  carried: Carried,
  square: number,
): Result<Board, { board: Board; fault: JumpFault }> {
  const jumps = [...board.jumps];
  jumps[carried.index] = stretchedTo(carried, square);
  const changed = { ...board, jumps };
  const fault = findJumpFaults(changed).find(
    (found) => found.at.index === carried.index || ('other' in found && found.other.index === carried.index),
  );
  return fault ? failure({ board: changed, fault }) : success(changed);
}

/** Gives a board without the jumps at some indices. */
export function without(board: Board, indices: readonly number[]): Board {
  const gone = new Set(indices);
  return { ...board, jumps: board.jumps.filter((_, index) => !gone.has(index)) };
}

/** Gives a board with only the jumps that can be drawn: between two different squares that are on it. */
export function drawable(board: Board): Board {
  /** Tells whether a square is on the board. */
  const exists = (square: number): boolean => square >= 1 && square <= goalOf(board);
  return { ...board, jumps: board.jumps.filter(({ from, to }) => exists(from) && exists(to) && from !== to) };
}

/** Lists the squares to mark: where each fault is, or for an end off the board, the jump's other end. */
export function faultySquares(board: Board, faults: readonly JumpFault[]): number[] {
  const squares = faults.flatMap(({ kind, at }) => {
    const jump = board.jumps[at.index];
    return kind === 'off-board' ? [jump.from, jump.to] : [jump[at.end]];
  });
  return [...new Set(squares)].filter((square) => square >= 1 && square <= goalOf(board));
}

/** Every version of a board being edited, and which of them was last saved. */
export class Revisions {
  readonly #boards: Board[];
  #current = 0;
  #saved: Board;

  /** Starts from a board that counts as saved. */
  constructor(board: Board) {
    this.#boards = [board];
    this.#saved = board;
  }

  /** The present version. */
  get board(): Board {
    return this.#boards[this.#current];
  }

  /** Tells whether closing now would lose something. */
  get unsaved(): boolean {
    return this.board !== this.#saved;
  }

  /** Notes that the present version is in its file. */
  markSaved(): void {
    this.#saved = this.board;
  }

  /** Adds a version, in place of any that were undone. */
  add(board: Board): void {
    this.#boards.splice(++this.#current, this.#boards.length, board);
  }

  /** Tells whether there is a version one step back (-1) or forward (1). */
  canStep(direction: -1 | 1): boolean {
    return this.#current + direction in this.#boards;
  }

  /** Undoes (-1) or redoes (1), if it can. */
  step(direction: -1 | 1): void {
    if (this.canStep(direction)) this.#current += direction;
  }
}
