import type Cairo from 'cairo';
import { BLACK, type Colour, mix, WHITE } from '../../../../common/view/colour.ts';
import type { Point } from '../../../../common/view/geometry.ts';
import {
  fill,
  paintAt,
  strokeBlunt,
  traceCircle,
  traceHeart,
  traceMirrored,
  traceStar,
} from '../../../../common/view/shapes.ts';
import type { Palette } from '../looks/colours.ts';
import type { DrawnPawn } from './pawns.ts';

/** The pawn leans round the middle of its foot, this far below its spot. */
const FOOT = 0.25;
/** The size of each layer of light on a part, and how white it is. */
const SHADES = [
  [0.84, 0],
  [0.52, 0.2],
  [0.22, 0.75],
];

/** Adds an ellipse on the pawn's axis to the path. */
function traceOval(cr: Cairo.Context, y: number, halfWidth: number, halfHeight: number): void {
  cr.save();
  cr.translate(0, y);
  cr.scale(halfWidth, halfHeight);
  traceCircle(cr, { x: 0, y: 0 }, 1);
  cr.restore();
}

/** Adds the pawn's body to the path: a bell on a low foot. */
function traceBody(cr: Cairo.Context): void {
  cr.moveTo(0.06, -0.09);
  cr.curveTo(0.065, 0.06, 0.15, 0.13, 0.2, 0.18);
  cr.curveTo(0.225, 0.2, 0.22, 0.23, 0.22, 0.25);
  cr.curveTo(0.2, 0.345, -0.2, 0.345, -0.22, 0.25);
  cr.curveTo(-0.22, 0.23, -0.225, 0.2, -0.2, 0.18);
  cr.curveTo(-0.15, 0.13, -0.065, 0.06, -0.06, -0.09);
  cr.closePath();
}

/** Adds the pawn's collar to the path. */
function traceCollar(cr: Cairo.Context): void {
  traceOval(cr, -0.075, 0.125, 0.042);
}

/** The heads that tell the pawns apart without colour: ball, heart, star, tree, crown and tower. */
const HEADS: readonly (typeof traceBody)[] = [
  (cr) => traceCircle(cr, { x: 0, y: -0.215 }, 0.135),
  (cr) => traceHeart(cr, { x: 0, y: -0.23 }, 0.285),
  (cr) => traceStar(cr, { x: 0, y: -0.2 }, 0.195),
  (cr) => traceMirrored(cr, [0, -39, 11, -24, 5, -24, 18, -10]),
  (cr) => traceMirrored(cr, [0, -36, 7, -22, 19, -31, 13, -10]),
  (cr) => traceMirrored(cr, [3, -34, 3, -28, 9, -28, 9, -34, 15, -34, 15, -21, 10, -17, 10, -10]),
];

/** Paints a rounded part as ever smaller and lighter copies of itself, which close in on the point where the light falls. */
function paintPart(
  cr: Cairo.Context,
  trace: typeof traceBody,
  light: Point,
  colour: Colour,
  edge: Colour,
): void {
  trace(cr);
  fill(cr, mix(colour, BLACK, 0.32));
  for (const [scale, whiteness] of SHADES) {
    const origin = { x: light.x * (1 - scale), y: light.y * (1 - scale) };
    paintAt(cr, origin, scale, 0, () => trace(cr));
    fill(cr, mix(colour, WHITE, whiteness));
  }
  trace(cr);
  strokeBlunt(cr, edge, 0.022);
}

/**
 * Paints one of the six pawns, the seat's own unless `pawn` says another, for a square `size` wide. It is `lift` squares
 * above its shadow, and leans by `tilt` radians.
 */
export function paintPawn(
  cr: Cairo.Context,
  at: Point,
  size: number,
  { seat = 0, pawn = seat, lift = 0, tilt = 0, scale = 1 }: Partial<DrawnPawn & { pawn: number }>,
  palette: Palette,
): void {
  const { pawnEdge, gold } = palette;
  const colour = palette.pawns[pawn];
  const traceHead = HEADS[pawn];
  paintAt(cr, at, size, 0, () => {
    traceOval(cr, 0.29, 0.29 - lift * 0.2, 0.105 - lift * 0.07);
    fill(cr, BLACK, 0.3);
    cr.translate(0, FOOT - lift);
    cr.rotate(tilt);
    cr.translate(0, -FOOT);

    for (const trace of [traceBody, traceCollar, traceHead]) trace(cr);
    // The rim makes a small pawn easy to find, but must not hide those that share its square.
    strokeBlunt(cr, WHITE, scale < 1 ? 0.06 : Math.max(0.08, 3.6 / size));
    paintPart(cr, traceBody, { x: -0.075, y: 0.13 }, colour, pawnEdge);
    cr.moveTo(-0.19, 0.195);
    cr.curveTo(-0.13, 0.27, 0.13, 0.27, 0.19, 0.195);
    strokeBlunt(cr, gold, 0.03);
    paintPart(cr, traceCollar, { x: -0.07, y: -0.07 }, gold, pawnEdge);
    paintPart(cr, traceHead, { x: -0.06, y: -0.28 }, colour, pawnEdge);
  });
}
