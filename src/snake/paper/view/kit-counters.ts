import type Cairo from 'cairo';
import { BLACK, type Colour, WHITE } from '../../../common/view/colour.ts';
import type { Point } from '../../../common/view/geometry.ts';
import {
  fillAndStroke,
  paintAt,
  traceCircle,
  traceHeart,
  traceMirrored,
  traceStar,
} from '../../../common/view/shapes.ts';

const CENTRE: Point = { x: 0, y: 0 };

/** The signs that tell counters apart without colour, within a circle of radius 1: ball, heart, star, triangle, crown and square. */
export const SIGNS: readonly ((cr: Cairo.Context) => void)[] = [
  (cr) => traceCircle(cr, CENTRE, 0.46),
  traceHeart,
  (cr) => traceStar(cr, CENTRE, 0.74),
  (cr) => traceMirrored(cr, [0, -70, 61, 38]),
  (cr) => traceMirrored(cr, [0, -58, 24, -8, 60, -38, 46, 44]),
  (cr) => traceMirrored(cr, [44, -44, 44, 44]),
];

/** Paints a round counter with its sign: white on a colour, or with no colour, black on white. */
export function paintCounter(
  cr: Cairo.Context,
  centre: Point,
  width: number,
  sign: number,
  colour: Colour | undefined,
): void {
  const radius = width / 2;
  paintAt(cr, centre, radius, 0, () => {
    traceCircle(cr, CENTRE, 1);
    fillAndStroke(cr, colour ?? WHITE, BLACK, 1.5 / radius);
    SIGNS[sign](cr);
    fillAndStroke(cr, colour === undefined ? BLACK : WHITE, BLACK, 0.05);
  });
}
