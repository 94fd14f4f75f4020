import type Cairo from 'cairo';
import { type Box, clamp, inset } from '../../../../common/view/geometry.ts';
import { type Board, jumpFrom, type Shape } from '../../core/board.ts';
import { cornerOf, forEachSquare, type Grid } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { lengthOf, paintDigits, paintTag, TAG } from './digit-art.ts';
import { paintFrame } from './frame-art.ts';
import { paintHeadings } from './number-art.ts';
import { chequered, paintSquares } from './square-art.ts';
import { gameShownOn } from './square-plan.ts';

/** The magnifier shows up to this many squares each way, and fewer rather than make them narrower than this. */
const LENS_SQUARES = 7;
const SMALLEST_LENS_CELL = 38;
/** The squares of a narrower board are magnified as if it had this many columns. */
const FEWEST_ACROSS = 5;

/** What the magnifier shows. */
export interface Lens {
  /** Its outer edge and its glass, in the units of the drawing. */
  readonly box: Box;
  readonly glass: Box;
  /** The squares under it, in board units, and the grid that puts them under the glass. */
  readonly view: Box;
  readonly grid: Grid;
}

/** Aims the magnifier at a square, keeping it within the board. It takes as much of `room` as whole rows fill. */
export function aimLens(room: Box, shape: Shape, square: number): Lens {
  const rim = Math.round(room.width * 0.03);
  const inner = inset(room, rim);
  const across = clamp(Math.floor(inner.width / SMALLEST_LENS_CELL), 3, LENS_SQUARES);
  const width = Math.min(shape.columns, across);
  const cell = inner.width / Math.max(width, Math.min(across, FEWEST_ACROSS));
  const height = clamp(Math.floor((inner.height + 0.5) / cell), 1, Math.min(LENS_SQUARES, shape.rows));
  const spare = Math.round(inner.width - width * cell);
  const glass = {
    ...inner,
    x: inner.x + spare,
    width: inner.width - spare,
    height: Math.round(height * cell),
  };
  const corner = cornerOf(shape, square);
  const x = clamp(corner.x - (width >> 1), 0, shape.columns - width);
  const y = clamp(corner.y - (height >> 1), 0, shape.rows - height);
  const grid = {
    columns: shape.columns,
    rows: shape.rows,
    cell,
    origin: { x: glass.x - x * cell, y: glass.y - y * cell },
  };
  return { box: inset(glass, -rim), glass, grid, view: { x, y, width, height } };
}

/** Paints the magnifier: each square's number, large, and the tag of a jump that starts there. Jumps would hide them. */
export function paintLens(cr: Cairo.Context, board: Board, lens: Lens, palette: Palette): void {
  const { grid, view } = lens;
  const { cell } = grid;
  paintFrame(cr, lens.box, lens.glass.x - lens.box.x, palette);
  const shade = chequered(grid, palette);
  paintSquares(cr, { board, grid }, view, shade, palette);
  if (gameShownOn(board)) {
    paintHeadings(cr, { board, grid }, view, shade, palette);
    return;
  }
  forEachSquare(grid, view, (square, x, y) => {
    const size = Math.floor(cell * Math.min(0.32, 0.9 / lengthOf(square)));
    paintDigits(cr, square, { x: x + cell / 2, y: y + cell * 0.23 }, size, palette);
    const jump = jumpFrom(board, square);
    if (!jump) return;
    const bare = lengthOf(jump.to) + TAG.margins;
    const tagSize = Math.floor(cell * Math.min(0.3, 0.98 / bare));
    const withArrow = tagSize * (bare + TAG.arrow);
    const [width, height] = [withArrow < cell ? withArrow : tagSize * bare, tagSize * 1.5];
    const box = { x: x + (cell - width) / 2, y: y + cell * 0.7 - height / 2, width, height };
    paintTag(cr, jump, box, tagSize, palette);
  });
}
