import type Cairo from 'cairo';
import type { Task } from '../../../../common/core/task.ts';
import { BLACK, mix, useColour } from '../../../../common/view/colour.ts';
import { type Box, clamp, inset } from '../../../../common/view/geometry.ts';
import { paintText } from '../../../../common/view/lettering.ts';
import { clipTo, fill, fillAndStroke, paintAt, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { tr } from '../../../../common/view/translate.ts';
import type { Board } from '../../core/board.ts';
import { cornerOf, type Grid, type Layout } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { isHighContrast } from '../looks/palette.ts';
import { LOOK_TABLE } from '../looks/table.ts';
import { paintBoard, paintBoardPart } from './board-art.ts';
import { paintFrame } from './square-art.ts';

/** The magnifier shows up to this many squares each way, and fewer rather than make them narrower than this. */
const LENS_SQUARES = 7;
const SMALLEST_LENS_CELL = 25;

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
export function aimLens(room: Box, side: number, square: number): Lens {
  const rim = Math.round(room.width * 0.03);
  const inner = inset(room, rim);
  const width = clamp(Math.floor(inner.width / SMALLEST_LENS_CELL), 3, LENS_SQUARES);
  const cell = inner.width / width;
  const height = Math.min(Math.floor((inner.height + 0.5) / cell), LENS_SQUARES);
  const glass = { ...inner, height: Math.round(height * cell) };
  const corner = cornerOf(side, square);
  const x = clamp(corner.x - (width >> 1), 0, side - width);
  const y = clamp(corner.y - (height >> 1), 0, side - height);
  const grid = { side, cell, origin: { x: glass.x - x * cell, y: glass.y - y * cell } };
  return { box: inset(glass, -rim), glass, grid, view: { x, y, width, height } };
}

/** Paints the start: a booth with a sign and a striped awning, in which the pawn waits on a mat. */
function paintStart(cr: Cairo.Context, pad: Box, palette: Palette): void {
  const { rounding } = LOOK_TABLE[palette.look];
  const height = pad.height / pad.width;
  paintAt(cr, pad, pad.width, 0, () => {
    traceRoundedBox(cr, { x: 0, y: 0.04, width: 1, height }, 0.16 * rounding);
    fill(cr, BLACK, 0.22);
    traceRoundedBox(cr, { x: 0, y: 0, width: 1, height }, 0.16 * rounding);
    fillAndStroke(cr, palette.frame, mix(palette.frame, palette.inlay, 0.6), 0.02);
    traceRoundedBox(cr, { x: 0.07, y: 0.34, width: 0.86, height: height - 0.41 }, 0.09 * rounding);
    fill(cr, palette.plain);
    for (let tile = 0; tile < 16; tile += 2) {
      const row = tile >> 3;
      cr.rectangle(0.1 + ((tile % 8) + row) * 0.1, height - 0.3 + row * 0.1, 0.1, 0.1);
    }
    fill(cr, palette.ink, 0.3);
    for (let stripe = 0; stripe < 7; stripe++) {
      cr.arc(0.07 + (stripe + 0.5) * (0.86 / 7), 0.39, 0.43 / 7, 0, Math.PI);
      cr.relLineTo(0, -0.06);
      cr.relLineTo(0.86 / 7, 0);
      fill(cr, stripe % 2 === 0 ? palette.down : palette.inlay);
    }
  });
  const sign = { x: pad.x + pad.width / 2, y: pad.y + pad.width * 0.175 };
  const style = { size: pad.width * 0.22, colour: palette.inlay, bold: true, maxWidth: pad.width * 0.84 };
  paintText(cr, tr('Start'), sign, style);
}

/** Paints the table, with the look's ornaments as its pattern, across an area that has the grid near its middle. */
function paintTable(cr: Cairo.Context, { side, cell, origin }: Grid, palette: Palette): void {
  const { traceOrnament, ornamentOpacity = 1 } = LOOK_TABLE[palette.look];
  useColour(cr, palette.table);
  cr.paint();
  if (!traceOrnament || isHighContrast(palette)) return;
  const tile = (side * cell) / 9;
  const columns = Math.ceil((2 * origin.x) / tile + 9) | 1;
  const tiles = columns * Math.ceil((2 * origin.y) / tile + 9);
  for (let index = 0; index < tiles; index++) {
    traceOrnament(cr, index, (index % columns) * tile, Math.floor(index / columns) * tile, tile);
    fill(cr, palette.ink, ornamentOpacity * 0.7);
  }
}

/** Paints the parts that no move changes: the table, the board and the start. */
export function paintBackground(
  cr: Cairo.Context,
  board: Board,
  { grid, startPad }: Layout,
  palette: Palette,
): void {
  paintTable(cr, grid, palette);
  paintBoard(cr, { board, grid }, palette);
  paintStart(cr, startPad, palette);
}

/** Paints the magnifier, without the pawns. */
export function* paintLens(cr: Cairo.Context, board: Board, lens: Lens, palette: Palette): Task<void> {
  paintFrame(cr, lens.box, lens.glass.x - lens.box.x, palette);
  cr.save();
  clipTo(cr, lens.glass);
  yield* paintBoardPart(cr, { board, grid: lens.grid }, lens.view, palette);
  cr.restore();
}
