import type Cairo from 'cairo';
import { BLACK, type Colour, mix, WHITE } from '../../../../common/view/colour.ts';
import type { Point } from '../../../../common/view/geometry.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
  traceRoundedBox,
} from '../../../../common/view/shapes.ts';
import type { Action } from '../../core/game.ts';

const COLOURS = { miss: 0x7a4bb8, again: 0x1c71d8, forward: 0x23864a, back: 0xc8372d };

/** Paints the two bars that mean a pause. */
function paintPause(cr: Cairo.Context, ink: Colour): void {
  for (const x of [-0.42, 0.12]) traceRoundedBox(cr, { x, y: -0.48, width: 0.3, height: 0.96 }, 0.09);
  fill(cr, ink);
}

/** Paints an arrow that comes round again. */
function paintLoop(cr: Cairo.Context, ink: Colour): void {
  cr.arc(0, 0.04, 0.48, -0.05 * Math.PI, 1.5 * Math.PI);
  stroke(cr, ink, 0.21);
  tracePolygon(cr, [
    { x: 0, y: -0.76 },
    { x: 0.44, y: -0.44 },
    { x: 0, y: -0.12 },
  ]);
  fill(cr, ink);
}

/** Paints two chevrons that point right (`way` 1) or left (-1). */
function paintChevrons(cr: Cairo.Context, way: number, ink: Colour): void {
  for (const tip of [0.02, 0.52]) {
    traceLine(
      cr,
      [-0.4, 0, 0.4].map((y) => ({ x: way * (tip - Math.abs(y)), y })),
    );
  }
  stroke(cr, ink, 0.21);
}

/** Paints an action's round icon. `onward` is 1 in a row that runs to the right, and else -1. */
export function paintActionIcon(
  cr: Cairo.Context,
  action: Action,
  { centre, radius, onward }: { readonly centre: Point; readonly radius: number; readonly onward: number },
  lineArt: boolean,
): void {
  const colour = COLOURS[action.kind === 'move' ? (action.by > 0 ? 'forward' : 'back') : action.kind];
  const ink = lineArt ? BLACK : WHITE;
  paintAt(cr, centre, radius, 0, () => {
    traceCircle(cr, { x: 0, y: 0 }, 1);
    fillAndStroke(cr, lineArt ? WHITE : colour, lineArt ? BLACK : mix(colour, WHITE, 0.75), 0.1);
    if (action.kind === 'move') paintChevrons(cr, onward * Math.sign(action.by), ink);
    else (action.kind === 'miss' ? paintPause : paintLoop)(cr, ink);
  });
}
