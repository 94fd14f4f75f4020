import Cairo from 'cairo';
import { BLACK, channels, mix, WHITE } from '../../common/view/colour.ts';
import type { Point } from '../../common/view/geometry.ts';
import { fill, paintAt, stroke, traceCircle } from '../../common/view/shapes.ts';
import type { Palette } from './palette.ts';
import type { Pawn } from './pawns.ts';

/** Adds the pawn's body to the path. */
function traceBody(cr: Cairo.Context): void {
  cr.moveTo(-0.06, -0.08);
  cr.curveTo(-0.07, 0.08, -0.19, 0.13, -0.195, 0.22);
  cr.curveTo(-0.195, 0.32, 0.195, 0.32, 0.195, 0.22);
  cr.curveTo(0.19, 0.13, 0.07, 0.08, 0.06, -0.08);
  cr.closePath();
}

/** Adds the pawn's head to the path. */
function traceHead(cr: Cairo.Context): void {
  traceCircle(cr, { x: 0, y: -0.15 }, 0.125);
}

/** Paints a seat's pawn for a square `size` wide, `lift` squares above its shadow. */
export function paintPawn(
  cr: Cairo.Context,
  at: Point,
  size: number,
  { seat, lift }: Pick<Pawn, 'seat' | 'lift'>,
  palette: Palette,
): void {
  const colour = palette.pawns[seat];
  paintAt(cr, at, size, 0, () => {
    cr.save();
    cr.scale(1, 0.42);
    traceCircle(cr, { x: 0.04, y: 0.64 }, 0.25 - lift * 0.15);
    cr.restore();
    fill(cr, BLACK, 0.3);

    cr.translate(0, -lift);
    traceBody(cr);
    traceHead(cr);
    stroke(cr, WHITE, 0.085);
    const gradient = new Cairo.LinearGradient(-0.16, -0.05, 0.18, 0.05);
    gradient.addColorStopRGB(0, ...channels(mix(colour, WHITE, 0.35)));
    gradient.addColorStopRGB(0.45, ...channels(colour));
    gradient.addColorStopRGB(1, ...channels(mix(colour, BLACK, 0.3)));
    for (const trace of [traceBody, traceHead]) {
      trace(cr);
      cr.setSource(gradient);
      cr.fillPreserve();
      stroke(cr, palette.pawnEdge, 0.024);
    }
    traceCircle(cr, { x: -0.042, y: -0.195 }, 0.034);
    fill(cr, WHITE, 0.85);
  });
}
