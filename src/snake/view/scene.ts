import type Cairo from 'cairo';
import type { Task } from '../../common/core/task.ts';
import { type Box, between, clamp, inset, type Point } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { clipTo, fill, stroke, traceRoundedBox } from '../../common/view/shapes.ts';
import { tr } from '../../common/view/translate.ts';
import type { Board } from '../core/board.ts';
import { paintBoard, paintBoardPart } from './board-art.ts';
import { boxOf, cornerOf, type Grid, type Layout, project } from './layout.ts';
import type { Palette } from './palette.ts';
import { paintPawn } from './pawn-art.ts';
import type { Pawn } from './pawns.ts';
import { paintFrame } from './square-art.ts';

/** The magnifier shows this many squares each way. */
const LENS_SQUARES = 7;
/** On the smallest squares the pawn is drawn for one this wide, so that it can still be found. */
const SMALLEST_PAWN = 24;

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

/** Rings the square on which the pawn has come to rest. */
export function paintRing(cr: Cairo.Context, grid: Grid, square: number, palette: Palette): void {
  traceRoundedBox(cr, boxOf(grid, square), grid.cell * 0.1);
  stroke(cr, palette.ring, Math.max(1.5, grid.cell * 0.055));
}

/** Paints a pawn in its slot, given the usual spot and size for its square. */
function paintInSlot(cr: Cairo.Context, pawn: Pawn, { x, y }: Point, size: number, palette: Palette): void {
  const at = { x: x + pawn.offset.x * size, y: y + pawn.offset.y * size };
  paintPawn(cr, at, size * pawn.scale, pawn, palette);
}

/**
 * Paints the parts that move: the pawns, on the board and under the magnifier, and the magnifier's outline.
 * The pawn of the seat `shown` has its square ringed, and passes over the others.
 */
export function paintPawns(
  cr: Cairo.Context,
  pawns: readonly Pawn[],
  shown: number,
  layout: Layout,
  lens: Lens | null,
  palette: Palette,
): void {
  const { grid, startPad } = layout;
  const { resting, offBoard, focus } = pawns[shown];
  const ringed = resting && offBoard === 0;
  const backToFront = [...pawns].sort((first, second) => Number(second.resting) - Number(first.resting));
  if (lens) {
    const extent = LENS_SQUARES * grid.cell;
    traceRoundedBox(cr, { ...project(grid, lens.view), width: extent, height: extent }, 2);
    stroke(cr, palette.ring, 2);
    cr.save();
    clipTo(cr, lens.glass);
    if (ringed) paintRing(cr, lens.grid, focus, palette);
    for (const pawn of backToFront) {
      if (pawn.offBoard === 0) paintInSlot(cr, pawn, project(lens.grid, pawn.at), lens.grid.cell, palette);
    }
    cr.restore();
  }
  if (ringed) paintRing(cr, grid, focus, palette);
  const onPad = { x: startPad.x + startPad.width / 2, y: startPad.y + startPad.width * 0.78 };
  const size = layout.magnifier ? Math.max(grid.cell, SMALLEST_PAWN) : grid.cell;
  for (const pawn of backToFront) {
    const at = between(project(grid, pawn.at), onPad, pawn.offBoard);
    paintInSlot(cr, pawn, at, size + (startPad.width - size) * pawn.offBoard, palette);
  }
}
