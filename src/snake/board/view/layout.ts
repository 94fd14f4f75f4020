import { type Box, clamp, inset, type Point, type Size } from '../../../common/view/geometry.ts';
import { cellOf, goalOf, type Shape, sideOf, squareAt } from '../core/board.ts';

/** Up to this side every square is numbered, however small; a larger board gets a magnifier. */
export const LARGEST_PLAIN_SIDE = 20;

/** Where a grid is drawn. In "board units" a square is 1 wide, and (0, 0) is the grid's top left corner. */
export interface Grid extends Shape {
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

/** The widths of the frame, the margin round it and the ruler's part beyond it, as shares of the grid's longer side. */
const FRAME = 0.034;
const MARGIN = 0.014;
const RULER = 0.034;
/** The magnifier takes the room that the board leaves, within these shares of the grid's width, and is at most this high. */
const LENS = { least: 0.2, most: 0.55, height: 0.6 };
/** A board with no more rows than this share of its columns has no room for the magnifier beside it. */
const FLAT = 0.4;
/** The narrowest that a digit can be and still be read. */
const NARROWEST_DIGIT = 5;

/** Tells whether every square has room for its number. If not, the board has a ruler. */
export function isNumbered(grid: Grid): boolean {
  return (
    sideOf(grid) <= LARGEST_PLAIN_SIDE || grid.cell * 0.9 >= String(goalOf(grid)).length * NARROWEST_DIGIT
  );
}

/** Centres the largest framed grid that fits between two gutters, which are shares of the grid's width. */
function fitBetween(shape: Shape, area: Size, left: number, right: number): Grid {
  const { columns, rows } = shape;
  const side = sideOf(shape);
  const border = 2 * (FRAME + MARGIN);
  const room =
    Math.min(area.width / (columns / side + border + left + right), area.height / (rows / side + border)) /
    side;
  const cell = room >= 16 ? Math.floor(room) : room;
  const origin = {
    x: Math.round((area.width - cell * columns + cell * side * (left - right)) / 2),
    y: Math.round((area.height - cell * rows) / 2),
  };
  return { columns, rows, origin, cell };
}

/** Measures the area that a framed grid just fills, if the area's longer side has some length. */
export function framedSize(shape: Shape, length: number): Size {
  const border = 2 * (FRAME + MARGIN);
  const [width, height] = [shape.columns, shape.rows].map((count) =>
    Math.round((length * (count / sideOf(shape) + border)) / (1 + border)),
  );
  return { width, height };
}

/** Centres the largest grid that fits with its frame, any ruler, and a gutter on its left (a share of its width). */
export function fitGrid(shape: Shape, area: Size, gutter = 0): Grid {
  const grid = fitBetween(shape, area, gutter, 0);
  if (isNumbered(grid)) return grid;
  return shape.rows % 2 === 0
    ? fitBetween(shape, area, gutter + RULER, 0)
    : fitBetween(shape, area, gutter, RULER);
}

/** The box is the frame's outer edge. */
export function frameOf(grid: Grid): Box {
  return inset(squaresBoxOf(grid), -Math.round(sideOf(grid) * grid.cell * FRAME));
}

/** The box holds all the squares, in the units of the drawing. */
export function squaresBoxOf({ columns, rows, origin, cell }: Grid): Box {
  return { ...origin, width: columns * cell, height: rows * cell };
}

/** The view holds all the squares, in board units. */
export function wholeView({ columns, rows }: Shape): Box {
  return { x: 0, y: 0, width: columns, height: rows };
}

/** The ruler widens the frame on the goal's side. A board with numbers has none. */
export function rulerOf(grid: Grid): Box | null {
  if (isNumbered(grid)) return null;
  const { y, height } = frameOf(grid);
  const width = Math.round(sideOf(grid) * grid.cell * (FRAME + RULER));
  return { x: grid.origin.x + (grid.rows % 2 === 0 ? -width : grid.columns * grid.cell), y, width, height };
}

/** The magnifier takes the width left beside a board of full height, as a share of the grid's width. */
function lensShareOf(shape: Shape, area: Size): number {
  const side = sideOf(shape);
  if (side <= LARGEST_PLAIN_SIDE) return 0;
  const tallest = fitBetween(shape, { width: Number.MAX_SAFE_INTEGER, height: area.height }, 0, 0);
  const taken = shape.columns / side + 2 * FRAME + 3 * MARGIN + (isNumbered(tallest) ? 0 : RULER);
  // A pixel is spared, so that rounding cannot make the squares smaller.
  return clamp((area.width - 1) / (side * tallest.cell) - taken, LENS.least, LENS.most);
}

/** Arranges the board and the start, with a magnifier beside them if it has a share of the grid's width. */
function layOutBeside(shape: Shape, area: Size, lensShare: number): Layout {
  const side = sideOf(shape);
  // A wide board runs out of width first, so its start is as small as will hold the pawns.
  const padShare = shape.columns > shape.rows ? 0.1 : clamp(1.15 / side, 0.125, 0.17);
  const grid = fitGrid(shape, area, Math.max(padShare, lensShare) + MARGIN);
  const frame = frameOf(grid);
  const width = side * grid.cell;
  const right = Math.min(frame.x, rulerOf(grid)?.x ?? frame.x) - Math.round(width * MARGIN);
  const [pad, lens] = [Math.round(width * padShare), Math.round(width * lensShare)];
  const padHeight = Math.round(pad * 1.28);
  const padTop = Math.max(0, frame.y + frame.height - padHeight);
  const lensHeight = Math.min(Math.round(width * LENS.height), padTop - frame.y - Math.round(width * MARGIN));
  return {
    grid,
    startPad: { x: right - pad, y: padTop, width: pad, height: padHeight },
    magnifier: lens > 0 ? { x: right - lens, y: frame.y, width: lens, height: lensHeight } : null,
  };
}

/** Arranges a long, flat board in the lower half of an area, under its magnifier. */
function layOutBelow(shape: Shape, area: Size): Layout {
  const half = Math.round(area.height / 2);
  const { grid, startPad } = layOutBeside(shape, { ...area, height: half }, 0);
  const width = Math.round(Math.min(area.width * 0.9, half * 1.4));
  return {
    grid: { ...grid, origin: { ...grid.origin, y: grid.origin.y + half } },
    startPad: { ...startPad, y: startPad.y + half },
    magnifier: inset(
      { x: Math.round((area.width - width) / 2), y: 0, width, height: half },
      Math.round(half * 0.05),
    ),
  };
}

/** Arranges the board, the start and, for a large board, the magnifier. */
export function layOut(shape: Shape, area: Size): Layout {
  const flat = shape.columns > LARGEST_PLAIN_SIDE && shape.rows <= shape.columns * FLAT;
  return flat ? layOutBelow(shape, area) : layOutBeside(shape, area, lensShareOf(shape, area));
}

/** The corner is the top left one, in board units. */
export function cornerOf(shape: Shape, square: number): Point {
  const { column, row } = cellOf(shape, square);
  return { x: column, y: shape.rows - 1 - row };
}

/** Jumps end and the pawn stands here, off centre to keep clear of the number. It is in board units. */
export function anchorOf(shape: Shape, square: number): Point {
  const { x, y } = cornerOf(shape, square);
  return { x: x + 0.56, y: y + 0.6 };
}

/** Turns board units into the units of the drawing. */
export function project({ origin, cell }: Grid, { x, y }: Point): Point {
  return { x: origin.x + x * cell, y: origin.y + y * cell };
}

/** Finds the square under a point of the drawing, or null. */
export function squareUnder(grid: Grid, { x, y }: Point): number | null {
  const { columns, rows, origin, cell } = grid;
  const [column, row] = [Math.floor((x - origin.x) / cell), rows - 1 - Math.floor((y - origin.y) / cell)];
  return Math.min(column, row) >= 0 && column < columns && row < rows
    ? squareAt(grid, { column, row })
    : null;
}

/** The box is in the units of the drawing, not in board units. */
export function boxOf(grid: Grid, square: number): Box {
  return { ...project(grid, cornerOf(grid, square)), width: grid.cell, height: grid.cell };
}

/** Visits the squares in a view (in board units), each with its top left corner in the units of the drawing. */
export function forEachSquare(
  grid: Grid,
  view: Box,
  visit: (square: number, x: number, y: number) => void,
): void {
  const { rows, origin, cell } = grid;
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let column = view.x; column < view.x + view.width; column++) {
      visit(squareAt(grid, { column, row: rows - 1 - y }), origin.x + column * cell, origin.y + y * cell);
    }
  }
}
