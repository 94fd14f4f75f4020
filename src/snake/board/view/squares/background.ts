import type Cairo from 'cairo';
import { BLACK, mix, useColour } from '../../../../common/view/colour.ts';
import type { Box } from '../../../../common/view/geometry.ts';
import { paintText } from '../../../../common/view/lettering.ts';
import { fill, fillAndStroke, paintAt, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { tr } from '../../../../common/view/translate.ts';
import { type Board, sideOf } from '../../core/board.ts';
import type { Grid, Layout } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { isHighContrast } from '../looks/palette.ts';
import { LOOK_TABLE } from '../looks/table.ts';
import { paintBoard } from './board-art.ts';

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
function paintTable(cr: Cairo.Context, grid: Grid, palette: Palette): void {
  const { cell, origin } = grid;
  const { traceOrnament, ornamentOpacity = 1 } = LOOK_TABLE[palette.look];
  useColour(cr, palette.table);
  cr.paint();
  if (!traceOrnament || isHighContrast(palette)) return;
  const tile = (sideOf(grid) * cell) / 9;
  const [across, down] = [grid.columns, grid.rows].map((count) => (9 * count) / sideOf(grid));
  const columns = Math.ceil((2 * origin.x) / tile + across) | 1;
  const tiles = columns * Math.ceil((2 * origin.y) / tile + down);
  for (let index = 0; index < tiles; index++) {
    const [x, y] = [(index % columns) * tile, Math.floor(index / columns) * tile];
    const underBoard =
      x >= origin.x &&
      y >= origin.y &&
      x - origin.x <= (across - 1) * tile &&
      y - origin.y <= (down - 1) * tile;
    if (underBoard) continue;
    traceOrnament(cr, index, x, y, tile);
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
