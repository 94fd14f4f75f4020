import { type Box, clamp, inset, type Point, type Size } from '../../common/view/geometry.ts';
import { cellOf, squareAt } from '../core/board.ts';

/** Up to this side every square is numbered; a larger board gets a magnifier instead. */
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
  readonly magnifier: Box | null;
}

/** The frame's width and the margin round it, as shares of the grid's width. */
const FRAME = 0.028;
const MARGIN = 0.02;

/** Centres the largest framed grid that fits, with a gutter on its left (a share of the grid's width). */
export function fitGrid(side: number, area: Size, gutter = 0): Grid {
  const border = 2 * (FRAME + MARGIN);
  const room = Math.min(area.width / (1 + border + gutter), area.height / (1 + border)) / side;
  const cell = room >= 16 ? Math.floor(room) : room;
  const width = cell * side;
  const origin = {
    x: Math.round((area.width - width + width * gutter) / 2),
    y: Math.round((area.height - width) / 2),
  };
  return { side, origin, cell };
}

/** Gives the outer edge of a grid's frame. */
export function frameOf({ side, origin, cell }: Grid): Box {
  const width = side * cell;
  return inset({ ...origin, width, height: width }, -Math.round(width * FRAME));
}

/** Arranges the board, the start and, for a large board, the magnifier. */
export function layOut(side: number, area: Size): Layout {
  const padShare = clamp(1 / side, 0.1, 0.17);
  const lensShare = side > LARGEST_PLAIN_SIDE ? 0.5 : 0;
  const grid = fitGrid(side, area, Math.max(padShare, lensShare) + MARGIN);
  const frame = frameOf(grid);
  const width = side * grid.cell;
  const right = frame.x - Math.round(width * MARGIN);
  const [pad, lens] = [Math.round(width * padShare), Math.round(width * lensShare)];
  const padHeight = Math.round(pad * 1.28);
  return {
    grid,
    startPad: { x: right - pad, y: frame.y + frame.height - padHeight, width: pad, height: padHeight },
    magnifier: lens > 0 ? { x: right - lens, y: frame.y, width: lens, height: lens } : null,
  };
}

/** Gives a square's top left corner, in board units. */
export function cornerOf(side: number, square: number): Point {
  const { column, row } = cellOf(side, square);
  return { x: column, y: side - 1 - row };
}

/** Gives the spot where jumps end and the pawn stands, in board units: off centre, clear of the number. */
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

/** Gives a square's outline, in the units of the drawing. */
export function boxOf(grid: Grid, square: number): Box {
  return { ...project(grid, cornerOf(grid.side, square)), width: grid.cell, height: grid.cell };
}
