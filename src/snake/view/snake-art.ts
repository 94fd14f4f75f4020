import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../common/view/colour.ts';
import type { Point } from '../../common/view/geometry.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  strokeBlunt,
  traceCircle,
  traceLine,
  tracePolygon,
} from '../../common/view/shapes.ts';
import { beside, type Course, type CoursePoint, coursePointAt, type Stretch, stepsWithin } from './course.ts';
import type { Skin } from './palette.ts';

const EDGE_WIDTH = 0.026;
const TONGUE = 0xd21f3c;
const SHADOW_OFFSET: Point = { x: 0.04, y: 0.06 };

/** A cross-section of the body. */
interface CrossSection extends CoursePoint {
  readonly radius: number;
}

type Marking = (cr: Cairo.Context, section: CrossSection) => void;

/** Each adds one repeat of a pattern to the path: a diamond, a band, or spots. */
const MARKINGS: readonly Marking[] = [
  (cr, section) => {
    const [across, along] = [section.radius * 0.68, 0.105];
    tracePolygon(cr, [
      beside(section, across),
      beside(section, 0, along),
      beside(section, -across),
      beside(section, 0, -along),
    ]);
  },
  (cr, section) => {
    const across = section.radius * 0.92;
    const front = [beside(section, across, -0.05), beside(section, 0, 0), beside(section, -across, -0.05)];
    tracePolygon(cr, [
      ...front,
      beside(section, -across, 0.025),
      beside(section, 0, 0.075),
      beside(section, across, 0.025),
    ]);
  },
  (cr, section) => {
    traceCircle(cr, beside(section, section.radius * 0.3, -0.06), section.radius * 0.36);
    traceCircle(cr, beside(section, -section.radius * 0.36, 0.065), section.radius * 0.28);
  },
];

/** Measures the body: a slim neck, a full belly, then a long taper to the tail. */
function sectionAt(course: Course, along: number): CrossSection {
  const belly = Math.min(0.145, 0.095 + 0.011 * course.length);
  const neck = Math.min(1, 0.68 + along * 0.4);
  const tail = Math.min(1, (course.length - along) / Math.min(2.4, course.length * 0.65));
  return {
    ...coursePointAt(course, along),
    radius: belly * neck * (0.13 + 0.87 * Math.sin((tail * Math.PI) / 2)),
  };
}

/** Adds a strip of the body to the path, between two shares of its radius (-1 and 1 are its edges). */
function traceStrip(cr: Cairo.Context, sections: readonly CrossSection[], left: number, right: number): void {
  const oneWay = sections.map((section) => beside(section, section.radius * left));
  tracePolygon(cr, [
    ...oneWay,
    ...sections.map((section) => beside(section, section.radius * right)).reverse(),
  ]);
}

/** Adds the outline of a head that faces along +x to the path. */
function traceHead(cr: Cairo.Context): void {
  cr.moveTo(-0.17, -0.075);
  cr.curveTo(-0.12, -0.22, 0.05, -0.2, 0.17, -0.105);
  cr.curveTo(0.26, -0.04, 0.26, 0.04, 0.17, 0.105);
  cr.curveTo(0.05, 0.2, -0.12, 0.22, -0.17, 0.075);
}

/** Paints a face that looks along +x: tongue, head, eyes and nostrils. */
function paintHead(cr: Cairo.Context, skin: Skin): void {
  for (const y of [-0.04, 0.04]) {
    traceLine(cr, [
      { x: 0.2, y: 0 },
      { x: 0.31, y: 0 },
      { x: 0.365, y },
    ]);
  }
  stroke(cr, TONGUE, 0.026);
  traceHead(cr);
  fillAndStroke(cr, skin.body, skin.edge, EDGE_WIDTH);
  for (const flank of [-1, 1]) {
    traceCircle(cr, { x: 0.015, y: flank * 0.1 }, 0.068);
    fillAndStroke(cr, WHITE, skin.edge, 0.018);
    traceCircle(cr, { x: 0.033, y: flank * 0.094 }, 0.035);
    traceCircle(cr, { x: 0.175, y: flank * 0.036 }, 0.012);
    fill(cr, BLACK);
    traceCircle(cr, { x: 0.043, y: flank * 0.094 - 0.012 }, 0.011);
    fill(cr, WHITE);
  }
}

/** Paints a stretch of a snake's body, in board units. `variety` picks its pattern. */
export function paintBody(
  cr: Cairo.Context,
  course: Course,
  stretch: Stretch,
  skin: Skin,
  variety: number,
): void {
  const [start, end] = stretch;
  const sections = [...stepsWithin(stretch, start, 0.08), end].map((along) => sectionAt(course, along));
  paintAt(cr, SHADOW_OFFSET, 1, 0, () => traceStrip(cr, sections, -1, 1));
  fill(cr, BLACK, 0.2);
  traceStrip(cr, sections, -1, 1);
  fill(cr, skin.body);
  for (const along of stepsWithin([start, Math.min(end, course.length - 0.2)], 0.34, 0.25)) {
    MARKINGS[variety % MARKINGS.length](cr, sectionAt(course, along));
  }
  fill(cr, skin.marking);

  // The light comes from the top left, whichever way the snake lies.
  const [head, tail] = [course.pointAt(0), course.pointAt(course.length)];
  const shade = tail.x - head.x > tail.y - head.y ? 1 : -1;
  traceStrip(cr, sections, shade * 0.42, shade);
  fill(cr, BLACK, 0.17);
  traceStrip(cr, sections, -shade * 0.35, -shade * 0.68);
  fill(cr, WHITE, 0.24);
  traceStrip(cr, sections, -1, 1);
  strokeBlunt(cr, skin.edge, EDGE_WIDTH);
}

/** Paints a snake's head on its first square, looking away from its body. */
export function paintFace(cr: Cairo.Context, course: Course, skin: Skin): void {
  const [head, neck] = [course.pointAt(0), course.pointAt(0.17)];
  paintAt(cr, head, 1, Math.atan2(head.y - neck.y, head.x - neck.x), () => paintHead(cr, skin));
}

/** Paints a snake for squares too small to show a face: a wavy line with a round head. */
export function sketchSnake(
  cr: Cairo.Context,
  course: Course,
  skin: Skin,
  pen: number,
  opacity: number,
): void {
  const steps = [...stepsWithin([0, course.length], 0, Math.max(0.25, course.length / 60)), course.length];
  traceLine(cr, steps.map(course.pointAt));
  stroke(cr, skin.body, pen * 1.5, opacity);
  traceCircle(cr, course.pointAt(0), 0.38);
  fill(cr, skin.body);
}
