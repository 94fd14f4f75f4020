// The one way in which hints and the lesson point at a square: a ring, and its label or else a capital.
import type Cairo from 'cairo';
import type { Colour } from '../../../common/view/colour.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, fillAndStroke, traceCircle } from '../../../common/view/shapes.ts';
import { formatLabel } from '../core/labels.ts';
import { boxOf, type Layout } from './layout.ts';
import type { Palette } from './palette.ts';
import type { Scene } from './scene.ts';
import { outline, traceTile } from './square-art.ts';

/** Finds each square that a text mentions. Unicode's isolate marks stand round it, as no translation has them. */
export const NAME_PATTERN = /\u2068(.*?)\u2069/g;
/** They start far from the chains' small letters, and none looks like a digit or a cross. */
const CAPITALS = 'PQRSTUVWYKLMN';

/** Gives a square's label, or else its capital. A blank square that has none in `capitals` is added with the next. */
export function shortName({ labels }: Scene, square: number, capitals: Map<number, string>): string {
  const name = formatLabel(labels[square]) || capitals.get(square);
  if (name) return name;
  const round = Math.floor(capitals.size / CAPITALS.length);
  const capital = CAPITALS[capitals.size % CAPITALS.length] + (round > 0 ? round + 1 : '');
  capitals.set(square, capital);
  return capital;
}

/** Tints a square, and draws a ring just inside it. */
export function paintRing(
  cr: Cairo.Context,
  layout: Layout,
  square: number,
  colour: Colour,
  width = 0.06,
): void {
  traceTile(cr, layout, square);
  fill(cr, colour, 0.12);
  outline(cr, layout, square, colour, width);
}

/** Paints each capital on a disc, where a label would stand. It takes more of a small square, so as to stay legible. */
export function paintCapitals(
  cr: Cairo.Context,
  layout: Layout,
  capitals: ReadonlyMap<number, string>,
  palette: Palette,
): void {
  const { cell } = layout;
  const radius = Math.min(cell * 0.22, Math.max(9, cell * 0.16));
  for (const [square, capital] of capitals) {
    const { x, y } = boxOf(layout, square);
    const at = { x: x + radius + cell * 0.08, y: y + radius + cell * 0.08 };
    traceCircle(cr, at, radius);
    fillAndStroke(cr, palette.hint, palette.blank, Math.max(1, radius * 0.1));
    paintText(cr, capital, at, {
      size: radius * 1.35,
      colour: palette.blank,
      bold: true,
      maxWidth: radius * 1.7,
    });
  }
}
