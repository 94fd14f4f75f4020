export const MAX_SIDE = 100;

/** A ladder if it leads up, a snake if it leads down. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** A grid of `side` by `side` squares, numbered from 1. Square 0 is the place off the board where the player starts. */
export interface Board {
  readonly side: number;
  readonly jumps: readonly Jump[];
}

/** A place in the grid, counted from 0 at the bottom left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The goal is the highest square. */
export function goalOf({ side }: Board): number {
  return side * side;
}

/** Tells a ladder from a snake. */
export function isLadder({ from, to }: Jump): boolean {
  return to > from;
}

/** Finds a square in the grid, whose rows run to the right and to the left by turns. */
export function cellOf(side: number, square: number): Cell {
  const row = Math.floor((square - 1) / side);
  const along = (square - 1) % side;
  return { row, column: row % 2 === 0 ? along : side - 1 - along };
}

/** This is the reverse of `cellOf`. */
export function squareAt(side: number, { column, row }: Cell): number {
  return row * side + 1 + (row % 2 === 0 ? column : side - 1 - column);
}

/** Lists the jumps that a player can take, which are those that pictures show: all but a snake on the goal. */
export function jumpsInPlay(board: Board): Jump[] {
  return board.jumps.filter(({ from }) => from < goalOf(board));
}

/** Finds the jump that a player who lands on a square must take. Reaching the goal wins, so none starts there. */
export function jumpFrom(board: Board, square: number): Jump | undefined {
  return square < goalOf(board) ? board.jumps.find((jump) => jump.from === square) : undefined;
}
