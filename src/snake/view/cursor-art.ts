import type Cairo from 'cairo';
import { BLACK } from '../../common/view/colour.ts';
import { type Box, clamp, inset } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { fill, stroke, tracePolygon, traceRoundedBox } from '../../common/view/shapes.ts';
import { goalOf } from '../core/board.ts';
import { jumpsAt } from '../core/cursor.ts';
import type { BoardPicture } from './board-art.ts';
import { labelCursor, MOST_JUMPS } from './cursor-wording.ts';
import { boxOf, frameOf, type Grid } from './layout.ts';
import type { Palette } from './palette.ts';
import { liftJump } from './reach-art.ts';

/** How much of the rest of the board is hidden while a jump is lifted out of it. */
const VEIL = 0.66;
/** The width of a label's average character, as a share of the font size. */
const LETTER_WIDTH = 0.62;

/** Outlines a square, large enough to find on the smallest. */
function outline(cr: Cairo.Context, grid: Grid, square: number, pen: number, palette: Palette): void {
  const box = inset(boxOf(grid, square), Math.min(0, (grid.cell - 11) / 2));
  traceRoundedBox(cr, box, box.width * 0.12);
  stroke(cr, palette.plain, pen + 2.5);
  traceRoundedBox(cr, box, box.width * 0.12);
  stroke(cr, palette.ink, pen);
}

/** Outlines the cursor's square. If jumps start or end there, it lifts them, and veils all but them and their squares. */
export function paintCursor(
  cr: Cairo.Context,
  picture: BoardPicture,
  square: number,
  palette: Palette,
): void {
  const { board, grid } = picture;
  const jumps = jumpsAt(board, square).slice(0, MOST_JUMPS);
  const otherEnds = jumps.map(({ from, to }) => (from === square ? to : from));
  if (jumps.length > 0) {
    const width = grid.side * grid.cell;
    cr.rectangle(grid.origin.x, grid.origin.y, width, width);
    for (const end of [square, ...otherEnds]) {
      // Traced the other way round, a square is a hole in the veil.
      const { x, y } = boxOf(grid, end);
      cr.rectangle(x + grid.cell, y, -grid.cell, grid.cell);
    }
    fill(cr, palette.plain, VEIL);
  }
  for (const end of otherEnds) outline(cr, grid, end, 1.5, palette);
  outline(cr, grid, square, clamp(grid.cell * 0.055, 2, 4), palette);
  for (const jump of jumps) liftJump(cr, picture, jump, palette);
}

/** Paints the cursor's label, on the side of its square that the jump leaves free. A legible number needs none. */
export function paintCursorLabel(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  square: number,
  palette: Palette,
): void {
  const jumps = jumpsAt(board, square);
  if (jumps.length === 0 && grid.cell >= 30) return;
  const text = labelCursor(square, jumps);
  const [frame, box] = [frameOf(grid), boxOf(grid, square)];
  const size = Math.round(clamp(frame.width / 32, 13, 26));
  const [height, tip] = [size * 1.7, size * 0.4];
  const width = Math.min(frame.width, size * (text.length * LETTER_WIDTH + 1.2));
  const [above, below] = [box.y - tip - height, box.y + box.height + tip];
  const leadsUp = jumps.some(({ from, to }) => Math.max(from, to) > square) && square < goalOf(board);
  const under = above < frame.y || (leadsUp && below + height <= frame.y + frame.height);
  const middle = box.x + box.width / 2;
  const x = clamp(middle - width / 2, frame.x, frame.x + frame.width - width);
  const label: Box = { x, y: under ? below : above, width, height };
  traceRoundedBox(cr, { ...inset(label, -2), y: label.y }, size * 0.6);
  fill(cr, BLACK, 0.25);
  traceRoundedBox(cr, label, size * 0.5);
  fill(cr, palette.ink);
  const [base, point] = under ? [below + 2, below - tip] : [above + height - 2, box.y];
  tracePolygon(cr, [
    { x: middle - tip * 1.2, y: base },
    { x: middle, y: point },
    { x: middle + tip * 1.2, y: base },
  ]);
  fill(cr, palette.ink);
  const style = { size, colour: palette.plain, bold: true, maxWidth: width - size * 0.6 };
  paintText(cr, text, { x: x + width / 2, y: label.y + height / 2 }, style);
}
