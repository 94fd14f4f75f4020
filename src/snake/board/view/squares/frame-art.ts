import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../../../common/view/colour.ts';
import { type Box, inset } from '../../../../common/view/geometry.ts';
import { fill, strokeBlunt, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { frameOf, type Grid, rulerOf } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { LOOK_TABLE } from '../looks/table.ts';

/** Paints a frame with a thin inlay, `width` wide inside its outer edge. */
export function paintFrame(cr: Cairo.Context, outer: Box, width: number, palette: Palette): void {
  const radius = width * LOOK_TABLE[palette.look].rounding;
  traceRoundedBox(cr, { ...outer, y: outer.y + outer.height - 2 * width, height: width * 2.25 }, radius);
  fill(cr, BLACK, 0.25);
  traceRoundedBox(cr, outer, radius);
  fill(cr, palette.frame);
  const line = Math.max(1, Math.round(width / 16));
  traceRoundedBox(cr, inset(outer, line * 1.5), radius * 0.9);
  strokeBlunt(cr, palette.inlay, line, palette.inlay === WHITE ? 1 : 0.6);
}

/** Adds an arrowhead to the path, with its tip at (x, y). It points right if `length` is positive. */
function traceHead(cr: Cairo.Context, x: number, y: number, length: number): void {
  cr.moveTo(x, y);
  cr.lineTo(x - length, y - length * 0.72);
  cr.lineTo(x - length, y + length * 0.72);
  cr.closePath();
}

/** Paints the path's direction on the frame: an arrow into square 1, and one that turns up at each row's end. */
export function paintTurns(cr: Cairo.Context, grid: Grid, palette: Palette): void {
  const { columns, rows, cell, origin } = grid;
  const [extent, band] = [rows * cell, origin.x - frameOf(grid).x];
  const size = Math.min(band, cell * 0.9);
  const rise = Math.min(cell * 0.36, size * 0.6);
  const everyTurn = Array.from({ length: rows - 1 }, (_, row) => {
    const outward = row % 2 === 0 ? size : -size;
    const edge = origin.x + (row % 2 === 0 ? columns * cell : 0);
    return { x: edge + outward * 0.08, y: origin.y + extent - (row + 1) * cell, outward };
  });
  const ruler = rulerOf(grid);
  // The rows that end at the goal's side end at the ruler, which has no room for arrows.
  const turns = ruler ? everyTurn.filter((_, row) => (rows - row) % 2 === 0) : everyTurn;
  for (const { x, y, outward } of turns) {
    cr.moveTo(x + outward * 0.04, y + rise);
    cr.curveTo(x + outward * 0.72, y + rise, x + outward * 0.7, y - rise, x + outward * 0.3, y - rise);
  }
  strokeBlunt(cr, palette.inlay, size * 0.115);
  for (const { x, y, outward } of turns) traceHead(cr, x, y - rise, -outward * 0.36);
  for (const back of ruler ? [] : [0.08, 0.42])
    traceHead(cr, origin.x - size * back, origin.y + extent - cell / 2, size * 0.36);
  fill(cr, palette.inlay);
}

/** Paints the look's ornaments along the top of the frame, and along the bottom unless it has numbers. */
function paintTrim(cr: Cairo.Context, grid: Grid, palette: Palette): void {
  const frame = frameOf(grid);
  const band = grid.origin.x - frame.x;
  const rail = { x: frame.x + band * 0.6, width: frame.width - band * 1.2, height: band * 0.7 };
  const { traceTrim } = LOOK_TABLE[palette.look];
  traceTrim(cr, { ...rail, y: frame.y + band * 0.22 });
  if (!rulerOf(grid)) traceTrim(cr, { ...rail, y: frame.y + frame.height - band * 0.92 });
  fill(cr, palette.inlay);
}

/** Finishes a whole board's frame: widens it for any ruler, and adds the arrows and the trim. */
export function paintFrameMarks(cr: Cairo.Context, grid: Grid, palette: Palette): void {
  const [frame, ruler] = [frameOf(grid), rulerOf(grid)];
  const band = grid.origin.x - frame.x;
  if (ruler) {
    const wider = { ...frame, x: Math.min(frame.x, ruler.x), width: frame.width + ruler.width - band };
    paintFrame(cr, wider, band, palette);
  }
  paintTurns(cr, grid, palette);
  paintTrim(cr, grid, palette);
}
