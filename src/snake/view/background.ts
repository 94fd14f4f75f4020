import type Cairo from 'cairo';
import type { Task } from '../../common/core/task.ts';
import { type Box, clamp, inset } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { clipTo, fill, traceRoundedBox } from '../../common/view/shapes.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { paintBoard, paintBoardPart } from './board-art.ts';
import { cornerOf, type Grid, type Layout } from './layout.ts';
import type { Palette } from './palette.ts';
import { paintFrame } from './square-art.ts';

/** The magnifier shows this many squares each way. */
export const LENS_SQUARES = 7;

/** What the magnifier shows. */
export interface Lens {
  /** Its outer edge and its glass, in the units of the drawing. */
  readonly box: Box;
  readonly glass: Box;
  /** The squares under it, in board units, and the grid that puts them under the glass. */
  readonly view: Box;
  readonly grid: Grid;
}

/** Aims the magnifier at a square, keeping it within the board. */
export function aimLens(box: Box, side: number, square: number): Lens {
  const glass = inset(box, Math.round(box.width * 0.03));
  const cell = glass.width / LENS_SQUARES;
  const corner = cornerOf(side, square);
  const [x, y] = [corner.x, corner.y].map((at) => clamp(at - (LENS_SQUARES >> 1), 0, side - LENS_SQUARES));
  const grid = { side, cell, origin: { x: glass.x - x * cell, y: glass.y - y * cell } };
  return { box, glass, grid, view: { x, y, width: LENS_SQUARES, height: LENS_SQUARES } };
}

/** Paints the parts that no move changes: the board and the start pad. */
export function paintBackground(
  cr: Cairo.Context,
  board: Board,
  { grid, startPad }: Layout,
  palette: Palette,
): void {
  paintBoard(cr, { board, grid }, palette);
  const rim = startPad.width * 0.07;
  traceRoundedBox(cr, startPad, rim * 2.4);
  fill(cr, palette.frame);
  traceRoundedBox(cr, inset(startPad, rim), rim * 1.5);
  fill(cr, palette.plain);
  const label = { x: startPad.x + startPad.width / 2, y: startPad.y + startPad.width * 0.27 };
  const style = {
    size: startPad.width * 0.23,
    colour: palette.ink,
    bold: true,
    maxWidth: startPad.width * 0.76,
  };
  paintText(cr, tr('Start'), label, style);
}

/** Paints the magnifier, without the pawns. */
export function* paintLens(cr: Cairo.Context, board: Board, lens: Lens, palette: Palette): Task<void> {
  paintFrame(cr, lens.box, lens.glass.x - lens.box.x, palette);
  cr.save();
  clipTo(cr, lens.glass);
  yield* paintBoardPart(cr, { board, grid: lens.grid }, lens.view, palette);
  cr.restore();
}
