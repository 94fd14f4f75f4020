import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../../common/view/colour.ts';
import { clamp } from '../../../common/view/geometry.ts';
import { fill, fillAndStroke, paintAt, stroke, traceCircle } from '../../../common/view/shapes.ts';
import { type Course, stepsWithin } from '../../board/view/jumps/curve.ts';
import { traceHead } from '../../board/view/jumps/face-art.ts';
import { bellyOf, sectionsAt, traceStrip } from '../../board/view/jumps/snake-art.ts';
import type { Brush } from '../../board/view/jumps/styles.ts';
import { type Motif, patternOf } from './line-motifs.ts';
import { outline } from './line-pen.ts';

/** The pen for patterns, as a share of the pen for outlines. */
const FINE = 0.56;
/** Where the tail is thinner than this share of the belly, a pattern would be a blot. */
const THINNEST_PATTERNED = 0.55;

/** Keeps painting on the body near a place. A clip to the whole body would be written to a PDF again for each motif. */
function clipToBody(cr: Cairo.Context, course: Course, along: number, brush: Brush): void {
  const belly = bellyOf(course, brush);
  const places = [-1.5, -1, -0.5, 0, 0.5, 1, 1.5].map((by) => clamp(along + by * belly, 0, course.length));
  traceStrip(cr, sectionsAt(course, places, belly), -1.05, 1.05);
  cr.clip();
}

/** Draws some motifs by turns along a body, from the neck until the tail is too thin. */
function paintPattern(cr: Cairo.Context, course: Course, motifs: readonly Motif[], brush: Brush): void {
  const belly = bellyOf(course, brush);
  for (let along = belly, index = 0; along < course.length; index++) {
    const { room, trace, solid } = motifs[index % motifs.length];
    const [start] = sectionsAt(course, [along], belly);
    // A slanting stretch of the wave is longer than the straight way that `along` measures.
    const slant = course.winding ? 1 : start.dx * course.heading.x + start.dy * course.heading.y;
    const half = (room / 2) * start.radius * slant;
    const [middle] = sectionsAt(course, [Math.min(along + half, course.length)], belly);
    if (middle.radius < belly * THINNEST_PATTERNED) return;
    cr.save();
    clipToBody(cr, course, along + half, brush);
    paintAt(cr, middle, middle.radius, Math.atan2(-middle.dx, middle.dy), () => trace(cr));
    if (solid) fillAndStroke(cr, BLACK, BLACK, brush.edge * FINE);
    else stroke(cr, BLACK, brush.edge * FINE);
    cr.restore();
    along += 2 * half;
  }
}

/** Draws a snake's body, with the pattern of its rank among the snakes. */
export function paintLineBody(cr: Cairo.Context, course: Course, brush: Brush, rank: number): void {
  const { length } = course;
  const step = Math.min(length / 40, Math.max(0.06, 4 * brush.pixel));
  const sections = sectionsAt(course, [...stepsWithin([0, length], 0, step), length], bellyOf(course, brush));
  traceStrip(cr, sections, -1, 1, brush.edge);
  fill(cr, BLACK);
  traceStrip(cr, sections, -1, 1);
  fill(cr, WHITE);
  paintPattern(cr, course, patternOf(rank), brush);
}

/** Draws an eye on top of a head: open, or shut in a smile. */
function paintEye(cr: Cairo.Context, x: number, open: boolean, lashes: boolean, pen: number): void {
  const [y, radius] = [-0.125, 0.076];
  for (const angle of lashes ? [-2.3, -1.7, -1.1] : []) {
    cr.moveTo(x, y);
    cr.relLineTo(0.112 * Math.cos(angle), 0.112 * Math.sin(angle));
  }
  stroke(cr, BLACK, pen * FINE);
  traceCircle(cr, { x, y }, radius);
  outline(cr, pen * 0.8);
  if (!open) {
    cr.arc(x, y + 0.03, 0.045, -2.8, -0.34);
    stroke(cr, BLACK, pen);
    return;
  }
  traceCircle(cr, { x: x + 0.016, y: y + 0.012 }, 0.042);
  fill(cr, BLACK);
  traceCircle(cr, { x: x + 0.002, y: y - 0.004 }, 0.014);
  fill(cr, WHITE);
}

/** Draws a smile with a forked tongue, or a laugh. */
function paintMouth(cr: Cairo.Context, laughing: boolean, pen: number): void {
  if (laughing) {
    cr.moveTo(-0.06, 0.015);
    cr.curveTo(0.02, 0.05, 0.13, 0.05, 0.21, 0.025);
    cr.curveTo(0.17, 0.15, -0.03, 0.16, -0.06, 0.015);
    cr.closePath();
    stroke(cr, BLACK, pen * 0.8);
    cr.arc(0.065, 0.15, 0.062, -2.55, -0.6);
    stroke(cr, BLACK, pen * FINE);
    return;
  }
  cr.moveTo(-0.095, 0.045);
  cr.lineTo(-0.06, 0.012);
  cr.moveTo(-0.075, 0.03);
  cr.curveTo(0, 0.115, 0.17, 0.11, 0.28, 0.04);
  cr.moveTo(0.2, 0.08);
  cr.curveTo(0.24, 0.12, 0.27, 0.14, 0.345, 0.125);
  cr.moveTo(0.285, 0.13);
  cr.lineTo(0.32, 0.18);
  stroke(cr, BLACK, pen * 0.85);
}

/** Draws a snake's head on its first square, upright and turned away from its body. Its rank picks its face. */
export function paintLineFace(cr: Cairo.Context, course: Course, brush: Brush, rank: number): void {
  const size = course.winding ? 1.1 * brush.girth : 0.3 + 0.7 * brush.girth;
  const pen = brush.edge / size;
  const laughing = rank % 3 === 1;
  cr.save();
  cr.translate(course.start.x, course.start.y);
  cr.scale(course.pointAt(0.3).x > course.start.x ? -size : size, size);
  cr.rotate(-0.14);
  cr.translate(-0.03, 0);
  traceHead(cr, 0, laughing ? 0.035 : 0.015);
  outline(cr, pen);
  traceCircle(cr, { x: 0.225, y: -0.03 }, 0.014);
  fill(cr, BLACK);
  paintMouth(cr, laughing, pen);
  paintEye(cr, 0.1, true, rank % 2 === 1, pen);
  paintEye(cr, -0.045, rank % 5 !== 2, rank % 2 === 1, pen);
  cr.restore();
}
