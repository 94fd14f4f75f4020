import { type Box, clamp, inset, type Point, type Size } from '../../../common/view/geometry.ts';
import { cellOf, squareAt } from '../core/board.ts';

/** Up to this side every square is numbered, however small; a larger board gets a magnifier. */
export const LARGEST_PLAIN_SIDE = 20;

/** Where a grid is drawn. In "board units" a square is 1 wide, and (0, 0) is the grid's top left corner. */
export interface Grid {
  readonly side: number;
  readonly origin: Point;
  /** The width of a square, in the units of the drawing. */
  readonly cell: number;
}

/** The parts of the game's picture. */
export interface Layout {
  readonly grid: Grid;
  /** The pawn's place off the board. */
  readonly startPad: Box;
  /** The room for the magnifier. */
  readonly magnifier: Box | null;
}

/** The widths of the frame, the margin round it and the ruler's part beyond it, as shares of the grid's width. */
const FRAME = 0.034;
const MARGIN = 0.014;
const RULER = 0.034;
/** The magnifier takes the room that the board leaves, within these shares of the grid's width, and is at most this high. */
const LENS = { least: 0.2, most: 0.55, height: 0.6 };
/** The narrowest that a digit can be and still be read. */
const NARROWEST_DIGIT = 5;

/** Tells whether every square has room for its number. If not, the board has a ruler. */
export function isNumbered({ side, cell }: Grid): boolean {
  return side <= LARGEST_PLAIN_SIDE || cell * 0.9 >= String(side * side).length * NARROWEST_DIGIT;
}

/** Centres the largest framed grid that fits between two gutters, which are shares of the grid's width. */
function fitBetween(side: number, area: Size, left: number, right: number): Grid {
  const border = 2 * (FRAME + MARGIN);
  const room = Math.min(area.width / (1 + border + left + right), area.height / (1 + border)) / side;
  const cell = room >= 16 ? Math.floor(room) : room;
  const width = cell * side;
  const origin = {
    x: Math.round((area.width - width + width * (left - right)) / 2),
    y: Math.round((area.height - width) / 2),
  };
  return { side, origin, cell };
}

/** Centres the largest grid that fits with its frame, any ruler, and a gutter on its left (a share of its width). */
export function fitGrid(side: number, area: Size, gutter = 0): Grid {
  const grid = fitBetween(side, area, gutter, 0);
  if (isNumbered(grid)) return grid;
  return side % 2 === 0 ? fitBetween(side, area, gutter + RULER, 0) : fitBetween(side, area, gutter, RULER);
}

/** The box is the frame's outer edge. */
export function frameOf({ side, origin, cell }: Grid): Box {
  const width = side * cell;
  return inset({ ...origin, width, height: width }, -Math.round(width * FRAME));
}

/** The ruler widens the frame on the goal's side. A board with numbers has none. */
export function rulerOf(grid: Grid): Box | null {
  if (isNumbered(grid)) return null;
  const { y, height } = frameOf(grid);
  const extent = grid.side * grid.cell;
  const width = Math.round(extent * (FRAME + RULER));
  return { x: grid.origin.x + (grid.side % 2 === 0 ? -width : extent), y, width, height };
}

/** The magnifier takes the width left beside a board of full height, as a share of the grid's width. */
function lensShareOf(side: number, area: Size): number {
  if (side <= LARGEST_PLAIN_SIDE) return 0;
  const tallest = fitBetween(side, { width: Number.MAX_SAFE_INTEGER, height: area.height }, 0, 0);
  const taken = 1 + 2 * FRAME + 3 * MARGIN + (isNumbered(tallest) ? 0 : RULER);
  // A pixel is spared, so that rounding cannot make the squares smaller.
  return clamp((area.width - 1) / (side * tallest.cell) - taken, LENS.least, LENS.most);
}

/** Arranges the board, the start and, for a large board, the magnifier. */
export function layOut(side: number, area: Size): Layout {
  const padShare = clamp(1.15 / side, 0.125, 0.17);
  const lensShare = lensShareOf(side, area);
  const grid = fitGrid(side, area, Math.max(padShare, lensShare) + MARGIN);
  const frame = frameOf(grid);
  const width = side * grid.cell;
  const right = Math.min(frame.x, rulerOf(grid)?.x ?? frame.x) - Math.round(width * MARGIN);
  const [pad, lens] = [Math.round(width * padShare), Math.round(width * lensShare)];
  const padHeight = Math.round(pad * 1.28);
  return {
    grid,
    startPad: { x: right - pad, y: frame.y + frame.height - padHeight, width: pad, height: padHeight },
    magnifier:
      lens > 0 ? { x: right - lens, y: frame.y, width: lens, height: Math.round(width * LENS.height) } : null,
  };
}

/** The corner is the top left one, in board units. */
export function cornerOf(side: number, square: number): Point {
  const { column, row } = cellOf(side, square);
  return { x: column, y: side - 1 - row };
}

/** Jumps end and the pawn stands here, off centre to keep clear of the number. It is in board units. */
export function anchorOf(side: number, square: number): Point {
  const { x, y } = cornerOf(side, square);
  return { x: x + 0.56, y: y + 0.6 };
}

/** Turns board units into the units of the drawing. */
export function project({ origin, cell }: Grid, { x, y }: Point): Point {
  return { x: origin.x + x * cell, y: origin.y + y * cell };
}

/** Finds the square under a point of the drawing, or null. */
export function squareUnder({ side, origin, cell }: Grid, { x, y }: Point): number | null {
  const [column, row] = [Math.floor((x - origin.x) / cell), side - 1 - Math.floor((y - origin.y) / cell)];
  return Math.min(column, row) >= 0 && Math.max(column, row) < side ? squareAt(side, { column, row }) : null;
}

/** The box is in the units of the drawing, not in board units. */
export function boxOf(grid: Grid, square: number): Box {
  return { ...project(grid, cornerOf(grid.side, square)), width: grid.cell, height: grid.cell };
}

/** Visits the squares in a view (in board units), each with its top left corner in the units of the drawing. */
export function forEachSquare(
  { side, origin, cell }: Grid,
  view: Box,
  visit: (square: number, x: number, y: number) => void,
): void {
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let column = view.x; column < view.x + view.width; column++) {
      visit(squareAt(side, { column, row: side - 1 - y }), origin.x + column * cell, origin.y + y * cell);
    }
  }
}
