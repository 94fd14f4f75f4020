import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../../common/view/colour.ts';
import { fillAndStroke } from '../../../common/view/shapes.ts';

/** Makes the path a shape to colour in: white, in a black line. It hides what lies under it. */
export function outline(cr: Cairo.Context, pen: number): void {
  fillAndStroke(cr, WHITE, BLACK, pen);
}
