import Cairo from 'cairo';
import { BLACK, channels, mix, WHITE } from '../../common/view/colour.ts';
import type { Point } from '../../common/view/geometry.ts';
import { fill, paintAt, stroke, traceCircle } from '../../common/view/shapes.ts';
import type { Palette } from './palette.ts';

/** Adds the pawn's skirt to the path. */
function traceSkirt(cr: Cairo.Context): void {
  cr.moveTo(-0.06, -0.08);
  cr.curveTo(-0.07, 0.08, -0.19, 0.13, -0.195, 0.22);
  cr.curveTo(-0.195, 0.32, 0.195, 0.32, 0.195, 0.22);
  cr.curveTo(0.19, 0.13, 0.07, 0.08, 0.06, -0.08);
  cr.closePath();
}

/** Adds the pawn's head to the path. */
function traceKnob(cr: Cairo.Context): void {
  traceCircle(cr, { x: 0, y: -0.15 }, 0.125);
}

/** Paints the player's pawn for a square `size` wide, `lift` squares above its shadow. */
export function paintToken(cr: Cairo.Context, at: Point, size: number, lift: number, palette: Palette): void {
  paintAt(cr, at, size, 0, () => {
    cr.save();
    cr.scale(1, 0.42);
    traceCircle(cr, { x: 0.04, y: 0.64 }, 0.25 - lift * 0.15);
    cr.restore();
    fill(cr, BLACK, 0.3);

    cr.translate(0, -lift);
    traceSkirt(cr);
    traceKnob(cr);
    stroke(cr, WHITE, 0.085);
    const lacquer = new Cairo.LinearGradient(-0.16, -0.05, 0.18, 0.05);
    lacquer.addColorStopRGB(0, ...channels(mix(palette.token, WHITE, 0.35)));
    lacquer.addColorStopRGB(0.45, ...channels(palette.token));
    lacquer.addColorStopRGB(1, ...channels(mix(palette.token, BLACK, 0.3)));
    for (const trace of [traceSkirt, traceKnob]) {
      trace(cr);
      cr.setSource(lacquer);
      cr.fillPreserve();
      stroke(cr, palette.tokenEdge, 0.024);
    }
    traceCircle(cr, { x: -0.042, y: -0.195 }, 0.034);
    fill(cr, WHITE, 0.85);
  });
}
