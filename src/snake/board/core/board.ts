export const MAX_SIDE = 100;

/** A ladder if it leads up, a snake if it leads down. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** How many squares a board has across and up. They are numbered from 1; square 0 is the place off the board. */
export interface Shape {
  readonly columns: number;
  readonly rows: number;
}

/** The squares and the jumps: all that a board file holds, and what is drawn of any game. */
export interface Board extends Shape {
  readonly jumps: readonly Jump[];
}

/** A place in the grid, counted from 0 at the bottom left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The goal is the highest square. */
export function goalOf({ columns, rows }: Shape): number {
  return columns * rows;
}

/** Makes the shape of a board file, whose sides are equal. */
export function squareShape(side: number): Shape {
  return { columns: side, rows: side };
}

/** Measures the longer side, by which a picture is scaled. */
export function sideOf({ columns, rows }: Shape): number {
  return Math.max(columns, rows);
}

/** Tells whether two boards have the same columns and rows. */
export function sameShape(one: Shape, other: Shape): boolean {
  return one.columns === other.columns && one.rows === other.rows;
}

/** Tells a ladder from a snake. */
export function isLadder({ from, to }: Jump): boolean {
  return to > from;
}

/** Finds a square in the grid, whose rows run to the right and to the left by turns. */
export function cellOf({ columns }: Shape, square: number): Cell {
  const row = Math.floor((square - 1) / columns);
  const along = (square - 1) % columns;
  return { row, column: row % 2 === 0 ? along : columns - 1 - along };
}

/** This is the reverse of `cellOf`. */
export function squareAt({ columns }: Shape, { column, row }: Cell): number {
  return row * columns + 1 + (row % 2 === 0 ? column : columns - 1 - column);
}

/** Lists the jumps that a player can take, which are those that pictures show: all but a snake on the goal. */
export function jumpsInPlay(board: Board): Jump[] {
  return board.jumps.filter(({ from }) => from < goalOf(board));
}

/** Finds the jump that a player who lands on a square must take. Reaching the goal wins, so none starts there. */
export function jumpFrom(board: Board, square: number): Jump | undefined {
  return square < goalOf(board) ? board.jumps.find((jump) => jump.from === square) : undefined;
}
