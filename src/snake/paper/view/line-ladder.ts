import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../../common/view/colour.ts';
import { fill, paintAt, traceCircle, tracePolygon, traceRoundedBox } from '../../../common/view/shapes.ts';
import { type Course, stepsWithin } from '../../board/view/jumps/curve.ts';
import type { Brush } from '../../board/view/jumps/styles.ts';
import { outline } from './line-pen.ts';

// A ladder is drawn lying along +x, in units of its girth.
const HALF_WIDTH = 0.115;
const HALF_RAIL = 0.03;
const HALF_RUNG = 0.024;
const SPACING = 0.21;
/** How far the rails reach past the top rung. */
const OVERHANG = 0.1;
/** The upper half of the arrow on a foot. */
const HALF_ARROW = [
  { x: 0.11, y: 0 },
  { x: 0, y: 0.092 },
  { x: 0, y: 0.036 },
  { x: -0.09, y: 0.036 },
];

/** Draws in a ladder's own frame, with the pen for it. */
function inFrame(cr: Cairo.Context, course: Course, brush: Brush, paint: (pen: number) => void): void {
  const { start, heading } = course;
  paintAt(cr, start, brush.girth, Math.atan2(heading.y, heading.x), () =>
    paint((0.72 * brush.edge) / brush.girth),
  );
}

/** Draws a ladder. Nothing shows between its rungs, so that it is plain which of two lies on top. */
export function paintLineLadder(cr: Cairo.Context, course: Course, brush: Brush): void {
  const top = course.length / brush.girth;
  const step = top / Math.ceil(top / SPACING);
  inFrame(cr, course, brush, (pen) => {
    cr.rectangle(0, -HALF_WIDTH, top, 2 * HALF_WIDTH);
    fill(cr, WHITE);
    for (const x of stepsWithin([0, top + step / 2], step, step))
      cr.rectangle(x - 2 * HALF_RUNG, -HALF_WIDTH, 2 * HALF_RUNG, 2 * HALF_WIDTH);
    outline(cr, pen * 0.8);
    for (const y of [-HALF_WIDTH, HALF_WIDTH])
      traceRoundedBox(
        cr,
        { x: 0, y: y - HALF_RAIL, width: top + OVERHANG, height: 2 * HALF_RAIL },
        HALF_RAIL,
      );
    outline(cr, pen);
  });
}

/** Draws a ladder's foot on its first square: a round step, with an arrow that points the way. */
export function paintLineFoot(cr: Cairo.Context, course: Course, brush: Brush): void {
  inFrame(cr, course, brush, (pen) => {
    traceCircle(cr, { x: 0, y: 0 }, 0.155);
    outline(cr, pen * 1.25);
    tracePolygon(cr, [...HALF_ARROW, ...HALF_ARROW.map(({ x, y }) => ({ x, y: -y })).reverse()]);
    fill(cr, BLACK);
  });
}
