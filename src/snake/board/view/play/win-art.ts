import type Cairo from 'cairo';
import { BLACK, mix, WHITE } from '../../../../common/view/colour.ts';
import type { Size } from '../../../../common/view/geometry.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  tracePolygon,
  traceRoundedBox,
  traceStar,
} from '../../../../common/view/shapes.ts';
import type { Palette } from '../looks/colours.ts';
import { paintPawn } from './pawn-art.ts';

const RAYS = 18;
/** The stars on each side of the pawn: how far out and up each is, its radius and its tilt, in heights of the banner. */
const STARS = [
  [0.55, 0.06, 0.2, 0.2],
  [0.98, -0.08, 0.135, 0.5],
  [1.32, 0.14, 0.085, 0.1],
] as const;

/** Paints the winner's banner: the pawn among stars, before rays of light. */
export function paintWinBanner(cr: Cairo.Context, area: Size, seat: number, palette: Palette): void {
  const { width, height } = area;
  const centre = { x: width / 2, y: height / 2 };
  cr.save();
  traceRoundedBox(cr, { x: 0, y: 0, ...area }, 10);
  cr.clipPreserve();
  fill(cr, palette.frame);
  for (let ray = 0; ray < RAYS; ray++) {
    const angles = [ray - 0.25, ray + 0.25].map((turn) => (2 * Math.PI * turn) / RAYS);
    const ends = angles.map((angle) => ({
      x: centre.x + width * Math.sin(angle),
      y: centre.y + width * Math.cos(angle),
    }));
    tracePolygon(cr, [centre, ...ends]);
  }
  fill(cr, WHITE, 0.1);
  cr.restore();
  traceRoundedBox(cr, { x: 5, y: 5, width: width - 10, height: height - 10 }, 6);
  stroke(cr, palette.inlay, 1.5);
  for (const [out, up, radius, tilt] of STARS) {
    for (const side of [-1, 1]) {
      paintAt(
        cr,
        { x: centre.x + side * out * height, y: centre.y - up * height },
        height,
        side * tilt,
        () => {
          traceStar(cr, { x: 0, y: 0 }, radius);
          fillAndStroke(cr, palette.gold, mix(palette.gold, BLACK, 0.4), 0.012);
        },
      );
    }
  }
  paintPawn(cr, { x: centre.x, y: centre.y - 2 }, height * 1.08, { seat, lift: 0 }, palette);
}
