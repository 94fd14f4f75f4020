import { type Board, cellOf, type Jump, jumpFrom, type Shape, squareAt } from './board.ts';

/** Walks the cursor one square, stopping at the edges. Off the board, on square 0, any step leads to square 1. */
export function stepCursor(shape: Shape, square: number, right: number, up: number): number {
  if (square === 0) return 1;
  const { column, row } = cellOf(shape, square);
  const cell = { column: column + right, row: row + up };
  const inside = Math.min(cell.column, cell.row) >= 0 && cell.column < shape.columns && cell.row < shape.rows;
  return inside ? squareAt(shape, cell) : square;
}

/** Lists the jumps that the cursor picks out on a square: the one that starts there, or else all that end there. */
export function jumpsAt(board: Board, square: number): Jump[] {
  const starting = jumpFrom(board, square);
  return starting
    ? [starting]
    : board.jumps.filter((jump) => jump.to === square && jumpFrom(board, jump.from));
}
