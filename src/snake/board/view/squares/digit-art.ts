import Cairo from 'cairo';
import { type Colour, useColour } from '../../../../common/view/colour.ts';
import { type Box, centreOf, type Point } from '../../../../common/view/geometry.ts';
import { fill, fillAndStroke, tracePolygon, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { isLadder, type Jump } from '../../core/board.ts';
import type { Palette } from '../looks/colours.ts';
import { LOOK_TABLE } from '../looks/table.ts';

/** The width and height of a bold digit, at most, as shares of the font size. */
const DIGIT = { width: 0.7, height: 0.74 };
/** What a tag's arrow and its margins add to its digits, as shares of the font size. */
export const TAG = { arrow: 0.7, margins: 0.4 };

/** Measures a number's width, as a multiple of the font size. */
export function lengthOf(number: number): number {
  return String(number).length * DIGIT.width;
}

/** Writes a number round a point. Digits need no shaping, and Cairo's own text is several times faster than Pango's. */
export function paintDigits(
  cr: Cairo.Context,
  number: number,
  { x, y }: Point,
  size: number,
  palette: Palette,
  colour = palette.ink,
  weight = Cairo.FontWeight.BOLD,
): void {
  cr.selectFontFace(LOOK_TABLE[palette.look].font, Cairo.FontSlant.NORMAL, weight);
  cr.setFontSize(size);
  useColour(cr, colour);
  cr.moveTo(x - (size * lengthOf(number)) / 2, y + (size * DIGIT.height) / 2);
  cr.showText(String(number));
  cr.newPath();
}

/** Paints the patch that keeps a number clear of what lies under it. */
export function paintPatch(cr: Cairo.Context, box: Box, colour: Colour, edge?: Colour): void {
  traceRoundedBox(cr, box, box.height * 0.35);
  if (edge === undefined) fill(cr, colour);
  else fillAndStroke(cr, colour, edge, box.height * 0.05);
}

/**
 * Paints the tag that says where a jump leads, with an arrow if its box has room for one.
 * A ladder's is hollow and a snake's solid, so they differ in grey too.
 */
export function paintTag(cr: Cairo.Context, jump: Jump, box: Box, size: number, palette: Palette): void {
  const ladder = isLadder(jump);
  const [ground, ink] = ladder ? [palette.tagInk, palette.up] : [palette.down, palette.tagInk];
  const { x, y } = centreOf(box);
  const arrow = box.width > size * (lengthOf(jump.to) + TAG.arrow) ? size * TAG.arrow : 0;
  traceRoundedBox(cr, box, box.height * 0.4 * LOOK_TABLE[palette.look].rounding);
  fillAndStroke(cr, ground, ladder ? ink : ground, size * 0.08);
  if (arrow > 0) {
    const point = size * (ladder ? -0.28 : 0.28);
    tracePolygon(cr, [
      { x: box.x + size * 0.52, y: y + point },
      { x: box.x + size * 0.22, y: y - point },
      { x: box.x + size * 0.82, y: y - point },
    ]);
    fill(cr, ink);
  }
  paintDigits(cr, jump.to, { x: x + arrow / 2, y }, size, palette, ink);
}
