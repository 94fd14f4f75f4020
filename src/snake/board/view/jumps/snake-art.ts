import type Cairo from 'cairo';
import { BLACK, type Colour, WHITE } from '../../../../common/view/colour.ts';
import { clamp } from '../../../../common/view/geometry.ts';
import { fill } from '../../../../common/view/shapes.ts';
import { type Course, type Stretch, stepsWithin } from './curve.ts';
import type { Brush } from './styles.ts';

/** A cut across the body: its middle, the unit vector towards the tail, and half its width. */
export interface Section {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly radius: number;
}

/** A pattern: the distance between its repeats, in radii of the belly, and how to add one to the path. */
interface Marking {
  readonly spacing: number;
  readonly trace: (cr: Cairo.Context, section: Section, index: number) => void;
}

/** Adds a polygon to the path. Its corners are pairs of distances across and along the body, in radii. */
function traceShape(cr: Cairo.Context, { x, y, dx, dy, radius }: Section, corners: readonly number[]): void {
  cr.newSubPath();
  for (let index = 0; index < corners.length; index += 2) {
    const across = corners[index] * radius;
    const along = corners[index + 1] * radius;
    cr.lineTo(x - dy * across + dx * along, y + dx * across + dy * along);
  }
}

/** Adds a spot to the path, with its distance from the spine and its size in radii. */
function traceSpot(cr: Cairo.Context, { x, y, dx, dy, radius }: Section, across: number, size: number): void {
  cr.newSubPath();
  cr.arc(x - dy * across * radius, y + dx * across * radius, size * radius, 0, 2 * Math.PI);
}

/** Makes a pattern that repeats one polygon. */
function repeating(spacing: number, corners: readonly number[]): Marking {
  return { spacing, trace: (cr, section) => traceShape(cr, section, corners) };
}

/** One pattern for each variety: spots, diamonds, rings, tiger stripes, arrows to the tail, and beads. */
const MARKINGS: readonly Marking[] = [
  { spacing: 1.05, trace: (cr, section, index) => traceSpot(cr, section, index % 2 ? 0.42 : -0.42, 0.38) },
  repeating(1.75, [0.72, 0, 0, 0.9, -0.72, 0, 0, -0.9]),
  repeating(2.3, [1, -0.42, 0, -0.28, -1, -0.42, -1, 0.32, 0, 0.46, 1, 0.32]),
  {
    spacing: 0.9,
    trace: (cr, section, index) =>
      traceShape(cr, section, index % 2 ? [1, -0.4, -0.35, 0, 1, 0.4] : [-1, -0.4, 0.35, 0, -1, 0.4]),
  },
  repeating(1.6, [0.85, -0.6, 0, 0.1, -0.85, -0.6, -0.85, -0.1, 0, 0.65, 0.85, -0.1]),
  { spacing: 1.15, trace: (cr, section) => traceSpot(cr, section, 0, 0.33) },
];

/** The belly is half the snake's width at its thickest. */
export function bellyOf({ length }: Course, { girth }: Brush): number {
  return Math.min(0.14, 0.1 + 0.01 * length) * girth;
}

/** Cuts the body at some places: it has a slim neck, a full belly, then a long taper to the tail. */
export function sectionsAt(course: Course, places: readonly number[], belly: number): Section[] {
  const { length, pointAt } = course;
  const taper = Math.min(2, length * 0.6);
  return places.map((along) => {
    const { x, y } = pointAt(along);
    const ahead = pointAt(along + 0.01);
    const step = Math.hypot(ahead.x - x, ahead.y - y);
    const tail = along > length - taper ? (along - length + taper) / taper : 0;
    const radius = belly * (along < 0.6 ? 0.76 + along * 0.4 : 1) * (1 - 0.86 * tail * tail);
    return { x, y, dx: (ahead.x - x) / step, dy: (ahead.y - y) / step, radius };
  });
}

/** Cuts a stretch of the body finely enough for a smooth outline. */
function outlineOf(course: Course, stretch: Stretch, brush: Brush): Section[] {
  const step = clamp(6 * brush.pixel, 0.03, 0.4) * Math.min(1, 0.3 + course.length / 3);
  return sectionsAt(course, [...stepsWithin(stretch, 0, step), stretch[1]], bellyOf(course, brush));
}

/** Adds a strip of the body to the path, between two shares of its radius (-1 and 1 are its edges), plus a margin. */
export function traceStrip(
  cr: Cairo.Context,
  sections: readonly Section[],
  left: number,
  right: number,
  margin = 0,
): void {
  for (let index = 0; index < sections.length; index++) {
    const { x, y, dx, dy, radius } = sections[index];
    const across = radius * left - margin;
    cr.lineTo(x - dy * across, y + dx * across);
  }
  if (margin > 0) {
    const { x, y, dx, dy, radius } = sections[sections.length - 1];
    const angle = Math.atan2(dy, dx);
    cr.arc(x, y, radius + margin, angle - Math.PI / 2, angle + Math.PI / 2);
  }
  for (let index = sections.length - 1; index >= 0; index--) {
    const { x, y, dx, dy, radius } = sections[index];
    const across = radius * right + margin;
    cr.lineTo(x - dy * across, y + dx * across);
  }
}

/** Fills the shape of a stretch of a snake's body, grown by a margin. */
export function fillBodyShape(
  cr: Cairo.Context,
  course: Course,
  stretch: Stretch,
  brush: Brush,
  margin: number,
  colour: Colour,
  opacity: number,
): void {
  traceStrip(cr, outlineOf(course, stretch, brush), -1, 1, margin);
  fill(cr, colour, opacity);
}

/** Paints what sets a body off from whatever lies under it: a shadow, a glow or a casing. */
function paintSurround(
  cr: Cairo.Context,
  sections: readonly Section[],
  { style, coat, edge, girth }: Brush,
): void {
  if (style.shadow > 0) {
    cr.translate(0.04 * girth, 0.06 * girth);
    traceStrip(cr, sections, -1, 1, edge);
    cr.translate(-0.04 * girth, -0.06 * girth);
    fill(cr, BLACK, style.shadow);
  }
  for (const margin of style.glow > 0 ? [0.05, 0.1] : []) {
    traceStrip(cr, sections, -1, 1, edge + margin * girth);
    fill(cr, coat.body, style.glow);
  }
  if (style.casing !== undefined) {
    traceStrip(cr, sections, -1, 1, edge * 1.9);
    fill(cr, style.casing);
  }
}

/** Paints a stretch of a snake's body, in board units. It only fills, which costs far less than stroking. */
export function paintBody(cr: Cairo.Context, course: Course, stretch: Stretch, brush: Brush): void {
  const { style, coat } = brush;
  const belly = bellyOf(course, brush);
  const sections = outlineOf(course, stretch, brush);
  paintSurround(cr, sections, brush);
  traceStrip(cr, sections, -1, 1, brush.edge);
  fill(cr, coat.edge);
  traceStrip(cr, sections, -1, 1);
  fill(cr, coat.body);

  const marked: Stretch = [stretch[0], Math.min(stretch[1], course.length - 0.15)];
  const { spacing, trace } = MARKINGS[brush.variety];
  const places = stepsWithin(marked, 0.2, spacing * belly);
  const skipped = Math.round((places[0] - 0.2) / (spacing * belly));
  sectionsAt(course, places, belly).forEach((section, index) => {
    trace(cr, section, skipped + index);
  });
  fill(cr, coat.trim);

  // The light comes from the top left, whichever way the snake lies.
  const shade = course.heading.x > course.heading.y ? 1 : -1;
  if (style.gloss > 0) {
    traceStrip(cr, sections, shade * 0.42, shade);
    fill(cr, coat.edge, 0.24);
    traceStrip(cr, sections, -shade * 0.38, -shade * 0.7);
    fill(cr, WHITE, style.gloss);
  }
  if (style.engraving > 0) {
    const line = [shade, -0.11, shade * 0.1, 0, shade, 0.11];
    const step = Math.max(0.36 * belly, 2.5 * brush.pixel);
    for (const section of sectionsAt(course, stepsWithin(marked, 0, step), belly))
      traceShape(cr, section, line);
    fill(cr, coat.edge, style.engraving);
  }
}
