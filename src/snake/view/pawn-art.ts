import Cairo from 'cairo';
import { BLACK, type Colour, channels, mix, WHITE } from '../../common/view/colour.ts';
import type { Point } from '../../common/view/geometry.ts';
import { fill, paintAt, strokeBlunt, traceCircle } from '../../common/view/shapes.ts';
import type { Palette } from './palette.ts';
import type { Pawn } from './pawns.ts';

const HEAD = { x: 0, y: -0.215 };
/** The pawn leans round the middle of its foot, this far below its spot. */
const FOOT = 0.25;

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

/** Fills the path with a colour that is lit from a point, and draws its edge. */
function fillLit(cr: Cairo.Context, colour: Colour, { x, y }: Point, radius: number, edge: Colour): void {
  const light = new Cairo.RadialGradient(x, y, 0, x, y, radius);
  light.addColorStopRGB(0, ...channels(mix(colour, WHITE, 0.5)));
  light.addColorStopRGB(0.4, ...channels(colour));
  light.addColorStopRGB(1, ...channels(mix(colour, BLACK, 0.35)));
  cr.setSource(light);
  cr.fillPreserve();
  strokeBlunt(cr, edge, 0.022);
}

/** Paints a seat's pawn for a square `size` wide, `lift` squares above its shadow and leaning by `tilt` radians. */
export function paintPawn(
  cr: Cairo.Context,
  at: Point,
  size: number,
  { seat, lift, tilt = 0 }: Pick<Pawn, 'seat' | 'lift' | 'tilt'>,
  palette: Palette,
): void {
  const { pawnEdge, gold } = palette;
  const colour = palette.pawns[seat];
  paintAt(cr, at, size, 0, () => {
    traceOval(cr, 0.29, 0.29 - lift * 0.2, 0.105 - lift * 0.07);
    fill(cr, BLACK, 0.3);
    cr.translate(0, FOOT - lift);
    cr.rotate(tilt);
    cr.translate(0, -FOOT);

    traceBody(cr);
    traceCircle(cr, HEAD, 0.135);
    traceOval(cr, -0.075, 0.125, 0.04);
    strokeBlunt(cr, WHITE, Math.max(0.08, 3.6 / size));
    traceBody(cr);
    fillLit(cr, colour, { x: -0.06, y: 0.1 }, 0.3, pawnEdge);
    cr.moveTo(-0.19, 0.185);
    cr.curveTo(-0.13, 0.26, 0.13, 0.26, 0.19, 0.185);
    strokeBlunt(cr, gold, 0.03);
    traceOval(cr, -0.075, 0.125, 0.04);
    fillLit(cr, gold, { x: -0.05, y: -0.07 }, 0.22, pawnEdge);
    traceCircle(cr, HEAD, 0.135);
    fillLit(cr, colour, { x: -0.045, y: -0.26 }, 0.21, pawnEdge);
    traceCircle(cr, { x: -0.048, y: -0.265 }, 0.028);
    fill(cr, WHITE, 0.9);
  });
}
