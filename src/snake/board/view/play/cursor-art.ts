import type Cairo from 'cairo';
import { BLACK } from '../../../../common/view/colour.ts';
import { type Box, centreOf, clamp, inset, type Point, type Size } from '../../../../common/view/geometry.ts';
import { paintText } from '../../../../common/view/lettering.ts';
import { fill, paintAt, stroke, traceRoundedBox } from '../../../../common/view/shapes.ts';
import type { Jump } from '../../core/board.ts';
import { jumpsAt } from '../../core/cursor.ts';
import { paintJump } from '../jumps/jump-art.ts';
import { boxOf, frameOf, type Grid } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import type { BoardPicture } from '../squares/board-picture.ts';
import { labelCursor, MOST_JUMPS } from '../wording/cursor-wording.ts';

/** The width of a label's average character, as a share of the font size. */
const LETTER_WIDTH = 0.62;
/** On narrower squares the cursor names every square, not only those with a jump. */
const SMALLEST_LEGIBLE_CELL = 30;

/** `square` must be one of the jump's two ends. */
function otherEnd({ from, to }: Jump, square: number): number {
  return from === square ? to : from;
}

/** Outlines a square, large enough to find on the smallest. */
export function outlineSquare(
  cr: Cairo.Context,
  grid: Grid,
  square: number,
  pen: number,
  palette: Palette,
): void {
  const box = inset(boxOf(grid, square), Math.min(0, (grid.cell - 11) / 2));
  traceRoundedBox(cr, box, box.width * 0.12);
  stroke(cr, palette.plain, pen + 2.5);
  traceRoundedBox(cr, box, box.width * 0.12);
  stroke(cr, palette.ink, pen);
}

/** Outlines the cursor's square. If jumps start or end there, it lifts them, and outlines their other ends. */
export function paintCursor(
  cr: Cairo.Context,
  picture: BoardPicture,
  square: number,
  palette: Palette,
): void {
  const { board, grid } = picture;
  const jumps = jumpsAt(board, square).slice(0, MOST_JUMPS);
  const otherEnds = jumps.map((jump) => otherEnd(jump, square));
  for (const end of otherEnds) outlineSquare(cr, grid, end, 1.5, palette);
  outlineSquare(cr, grid, square, clamp(grid.cell * 0.055, 2, 4), palette);
  for (const jump of jumps) paintJump(cr, picture, jump, palette, { lifted: true });
}

/** Places a label next to a square: above or below it as `away` (-1 or 1 each way) says, or with no room there, beside it. */
function placeLabel(size: Size, square: Box, frame: Box, away: Point, gap: number): Box {
  const middle = centreOf(square);
  /** The label that lies in a direction from the square. */
  const towards = (right: number, down: number): Box => ({
    ...size,
    x: middle.x - size.width / 2 + right * (gap + (size.width + square.width) / 2),
    y: middle.y - size.height / 2 + down * (gap + (size.height + square.height) / 2),
  });
  const [right, bottom] = [frame.x + frame.width - size.width, frame.y + frame.height - size.height];
  const places = [towards(0, away.y), towards(away.x, 0), towards(-away.x, 0), towards(0, -away.y)];
  const label =
    places.find(({ x, y }, index) =>
      index % 3 === 0 ? y >= frame.y && y <= bottom : x >= frame.x && x <= right,
    ) ?? places[0];
  return { ...size, x: clamp(label.x, frame.x, right), y: clamp(label.y, frame.y, bottom) };
}

/** Paints the cursor's label, on the side of its square that the jump leaves free. A legible number needs none. */
export function paintCursorLabel(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  square: number,
  palette: Palette,
): void {
  const jumps = jumpsAt(board, square);
  if (jumps.length === 0 && grid.cell >= SMALLEST_LEGIBLE_CELL) return;
  const text = labelCursor(square, jumps);
  const [frame, box] = [frameOf(grid), boxOf(grid, square)];
  const size = Math.round(clamp(frame.width / 32, 13, 26));
  const width = Math.min(frame.width, size * (text.length * LETTER_WIDTH + 1.2));
  const other = boxOf(grid, jumps.length > 0 ? otherEnd(jumps[0], square) : square);
  const away = { x: other.x > box.x ? -1 : 1, y: other.y < box.y ? 1 : -1 };
  const tip = size * 0.45;
  const label = placeLabel({ width, height: size * 1.7 }, box, frame, away, tip);
  traceRoundedBox(cr, { ...inset(label, -2), y: label.y }, size * 0.6);
  fill(cr, BLACK, 0.25);
  // The tip is a diamond that sticks out of the label where it is nearest to the square.
  const [middle, inner] = [centreOf(box), inset(label, tip * 0.6)];
  const x = clamp(middle.x, inner.x, inner.x + inner.width);
  const y = clamp(middle.y, inner.y, inner.y + inner.height);
  paintAt(cr, { x, y }, tip, Math.PI / 4, () => cr.rectangle(-1, -1, 2, 2));
  traceRoundedBox(cr, label, size * 0.5);
  fill(cr, palette.ink);
  const style = { size, colour: palette.plain, bold: true, maxWidth: width - size * 0.6 };
  paintText(cr, text, centreOf(label), style);
}
