import type Cairo from 'cairo';
import { BLACK, type Colour, WHITE } from '../../../common/view/colour.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { fillAndStroke, paintAt, traceCircle, tracePolygon, traceStar } from '../../../common/view/shapes.ts';

const CENTRE: Point = { x: 0, y: 0 };

/** Adds a shape to the path, given its right half from the top down, as pairs of x and y in hundredths. */
function traceMirrored(cr: Cairo.Context, ...half: readonly (readonly [number, number])[]): void {
  const right = half.map(([x, y]) => ({ x: x / 100, y: y / 100 }));
  tracePolygon(cr, [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()]);
}

/** Adds a heart to the path. */
function traceHeart(cr: Cairo.Context): void {
  cr.moveTo(0, 0.64);
  cr.curveTo(1.25, -0.2, 0.42, -0.95, 0, -0.3);
  cr.curveTo(-0.42, -0.95, -1.25, -0.2, 0, 0.64);
  cr.closePath();
}

/** The signs that tell counters apart without colour, within a circle of radius 1: ball, heart, star, triangle, crown and square. */
export const SIGNS: readonly (typeof traceHeart)[] = [
  (cr) => traceCircle(cr, CENTRE, 0.46),
  traceHeart,
  (cr) => traceStar(cr, CENTRE, 0.74),
  (cr) => traceMirrored(cr, [0, -70], [61, 38]),
  (cr) => traceMirrored(cr, [0, -58], [24, -8], [60, -38], [46, 44]),
  (cr) => traceMirrored(cr, [44, -44], [44, 44]),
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
