import type Cairo from 'cairo';
import type { Colour } from '../../../../common/view/colour.ts';
import { stroke, traceLine } from '../../../../common/view/shapes.ts';
import { type Course, stepsWithin } from './curve.ts';
import { sectionsAt } from './snake-art.ts';
import type { Brush } from './styles.ts';

// A ladder that winds between words is a rope ladder. Its measures are in units of its girth.
const HALF_WIDTH = 0.105;
const ROPE = 0.05;
const SPACING = 0.2;
/** The ropes are drawn through points this far apart, in board units. */
const GRAIN = 0.04;

/** Draws both ropes of a ladder, grown by a margin. */
export function strokeRopes(
  cr: Cairo.Context,
  course: Course,
  { girth }: Brush,
  margin: number,
  colour: Colour,
  opacity = 1,
): void {
  const sections = sectionsAt(course, stepsWithin([0, course.length + GRAIN], 0, GRAIN), 0);
  for (const side of [-HALF_WIDTH * girth, HALF_WIDTH * girth]) {
    traceLine(
      cr,
      sections.map(({ x, y, dx, dy }) => ({ x: x - dy * side, y: y + dx * side })),
    );
  }
  stroke(cr, colour, ROPE * girth + 2 * margin, opacity);
}

/** Paints a ladder along a winding course, in board units. */
export function paintRopeLadder(cr: Cairo.Context, course: Course, brush: Brush): void {
  const { coat, girth, edge } = brush;
  const half = HALF_WIDTH * girth;
  const step = course.length / Math.ceil(course.length / (SPACING * girth));
  const rungs = sectionsAt(course, stepsWithin([0, course.length], step / 2, step), 0);
  for (const [colour, margin] of [
    [coat.edge, edge * 0.7],
    [coat.trim, 0],
  ]) {
    for (const { x, y, dx, dy } of rungs) {
      cr.moveTo(x - dy * half, y + dx * half);
      cr.lineTo(x + dy * half, y - dx * half);
    }
    stroke(cr, colour, ROPE * girth * 0.85 + 2 * margin);
  }
  strokeRopes(cr, course, brush, edge * 0.7, coat.edge);
  strokeRopes(cr, course, brush, 0, coat.body);
}
