import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK, type Colour } from '../../../common/view/colour.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, fillAndStroke, paintAt, traceCircle } from '../../../common/view/shapes.ts';

const RADIUS = 150;
const MIDDLE = { x: RADIUS + 1, y: RADIUS + 1 };

/** Draws a spinner, which stands in for a die that is no cube. Its equal slices take the tints in turn. */
export function spinnerArtwork(faces: number, tints: readonly Colour[]): Artwork {
  const slice = (2 * Math.PI) / faces;
  const lettering = { size: Math.min(44, slice * RADIUS * 0.45), colour: BLACK, bold: true };
  return {
    size: { width: 2 * MIDDLE.x, height: 2 * MIDDLE.y },
    paint: (cr) => {
      for (let face = 0; face < faces; face++) {
        paintAt(cr, MIDDLE, 1, face * slice, () => {
          cr.moveTo(0, 0);
          cr.arc(0, 0, RADIUS, (-Math.PI - slice) / 2, (-Math.PI + slice) / 2);
          cr.closePath();
          fillAndStroke(cr, tints[face % tints.length], BLACK, 1.5);
          paintText(cr, `${face + 1}`, { x: 0, y: lettering.size - RADIUS }, lettering);
        });
      }
      traceCircle(cr, MIDDLE, 4);
      fill(cr, BLACK);
    },
  };
}
