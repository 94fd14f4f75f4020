import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import { stroke, traceRoundedBox } from '../../../common/view/shapes.ts';
import { sideOf } from '../../board/core/board.ts';
import { frameOf, type Grid } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { paintTurns } from '../../board/view/squares/frame-art.ts';
import { outline } from './line-pen.ts';

/** Draws the frame with its arrows, and the lines between the squares. */
export function paintLineGround(cr: Cairo.Context, grid: Grid, palette: Palette): void {
  const { columns, rows, cell, origin } = grid;
  const frame = frameOf(grid);
  const band = origin.x - frame.x;
  traceRoundedBox(cr, frame, band);
  outline(cr, band * 0.09);
  paintTurns(cr, grid, palette);
  for (let line = 1; line < columns; line++) {
    cr.moveTo(origin.x + line * cell, origin.y);
    cr.relLineTo(0, rows * cell);
  }
  for (let line = 1; line < rows; line++) {
    cr.moveTo(origin.x, origin.y + line * cell);
    cr.relLineTo(columns * cell, 0);
  }
  stroke(cr, BLACK, Math.min(cell * 0.022, (sideOf(grid) * cell) / 800));
  cr.rectangle(origin.x, origin.y, columns * cell, rows * cell);
  stroke(cr, BLACK, band * 0.09);
}
