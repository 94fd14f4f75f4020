import type Cairo from 'cairo';
import { BLACK, mix, WHITE } from '../../common/view/colour.ts';
import { paintAt, stroke, strokeBlunt, traceLine } from '../../common/view/shapes.ts';
import { beside, type Course, coursePointAt, type Stretch, stepsWithin } from './course.ts';
import type { Palette } from './palette.ts';

const HALF_WIDTH = 0.15;
/** How far the rails reach past the two anchors; they stay well inside their squares. */
const OVERHANG = 0.1;

/** Adds both rails to the path. */
function traceRails(cr: Cairo.Context, course: Course, [start, end]: Stretch, halfWidth: number): void {
  const [foot, top] = [coursePointAt(course, start), coursePointAt(course, end)];
  for (const offset of [-halfWidth, halfWidth]) {
    traceLine(cr, [beside(foot, offset, -OVERHANG), beside(top, offset, OVERHANG)]);
  }
}

/** Adds rungs to the path, evenly spread and about `spacing` apart. */
function traceRungs(
  cr: Cairo.Context,
  course: Course,
  stretch: Stretch,
  halfWidth: number,
  spacing: number,
): void {
  const foot = coursePointAt(course, 0);
  const step = (course.length - 0.06) / Math.ceil(course.length / spacing);
  for (const along of stepsWithin(stretch, 0.03, step)) {
    traceLine(cr, [beside(foot, -halfWidth, along), beside(foot, halfWidth, along)]);
  }
}

/** Paints a stretch of a wooden ladder with its shadow, in board units. */
export function paintLadder(cr: Cairo.Context, course: Course, stretch: Stretch, palette: Palette): void {
  /** Adds this ladder's rails to the path. */
  const rails = (): void => traceRails(cr, course, stretch, HALF_WIDTH);
  /** Adds this ladder's rungs to the path. */
  const rungs = (): void => traceRungs(cr, course, stretch, HALF_WIDTH, 0.28);

  paintAt(cr, { x: 0.05, y: 0.07 }, 1, 0, () => {
    rails();
    rungs();
  });
  strokeBlunt(cr, BLACK, 0.075, 0.2);
  const parts = [
    { trace: rungs, pen: strokeBlunt, width: 0.046, wood: mix(palette.wood, WHITE, 0.18) },
    { trace: rails, pen: stroke, width: 0.064, wood: palette.wood },
  ];
  for (const { trace, pen, width, wood } of parts) {
    trace();
    pen(cr, palette.woodEdge, width + 0.036);
    trace();
    pen(cr, wood, width);
    paintAt(cr, { x: -0.011, y: -0.011 }, 1, 0, trace);
    pen(cr, WHITE, width * 0.28, 0.42);
  }
}

/** Paints a ladder for squares too small to show its wood: two lines and some rungs. */
export function sketchLadder(
  cr: Cairo.Context,
  course: Course,
  palette: Palette,
  pen: number,
  opacity: number,
): void {
  const whole = [0, course.length] as const;
  const colour = mix(palette.wood, palette.ink, 0.3);
  traceRails(cr, course, whole, 0.26);
  traceRungs(cr, course, whole, 0.26, Math.max(0.8, course.length / 30));
  stroke(cr, colour, pen * 0.8, opacity);
}
