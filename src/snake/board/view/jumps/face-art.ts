import type Cairo from 'cairo';
import { type Colour, mix, WHITE } from '../../../../common/view/colour.ts';
import { fill, strokeBlunt } from '../../../../common/view/shapes.ts';
import type { Course } from './curve.ts';
import type { Brush } from './styles.ts';

/** A head is drawn as if its square were at least this many pixels wide, so that it can be found. */
const SMALLEST_FACE = 21;
const TONGUE = 0xe0244a;
const THROAT = 0x6e0f24;
const PUPIL = 0x17110d;

/** A snake's mood. */
interface Expression {
  /** How far each lid is down, from 0 to 1: the far eye's, then the near one's. */
  readonly lids: readonly [number, number];
  /** The slope of the lids, in radians; above 0 they frown. */
  readonly frown: number;
  readonly pupil: number;
  /** How far the mouth is open, from 0 to 1. */
  readonly gape: number;
}

/** One mood for each variety: laughing, friendly, winking, sleepy, cross and sly. */
const EXPRESSIONS: readonly Expression[] = [
  { lids: [0, 0], frown: 0, pupil: 0.042, gape: 0.4 },
  { lids: [0, 0], frown: 0, pupil: 0.05, gape: 0 },
  { lids: [0, 1], frown: 0, pupil: 0.046, gape: 0.25 },
  { lids: [0.5, 0.5], frown: -0.2, pupil: 0.044, gape: 0 },
  { lids: [0.33, 0.33], frown: 0.5, pupil: 0.036, gape: 0.35 },
  { lids: [0.42, 0.42], frown: 0.2, pupil: 0.04, gape: 0 },
];

/** Fills a disc. */
function fillDisc(
  cr: Cairo.Context,
  x: number,
  y: number,
  radius: number,
  colour: Colour,
  opacity = 1,
): void {
  cr.arc(x, y, radius, 0, 2 * Math.PI);
  fill(cr, colour, opacity);
}

/** Adds the outline of a head that faces along +x to the path, grown by a margin, with its chin dropped. */
export function traceHead(cr: Cairo.Context, margin: number, drop: number): void {
  const [back, top, nose, chin] = [-0.19 - margin, -0.15 - margin, 0.29 + margin, 0.15 + margin + drop];
  cr.moveTo(back, 0);
  cr.curveTo(back, top * 0.7, -0.1, top, 0, top);
  cr.curveTo(0.12, top, nose, top * 0.75, nose, 0);
  cr.curveTo(nose, chin * 0.8, 0.14, chin, 0.02, chin);
  cr.curveTo(-0.1, chin, back, chin * 0.7, back, 0);
}

/** Paints the mouth, from the cheek to the snout: a smile, or open jaws with fangs. The tongue sticks out of it. */
function paintMouth(cr: Cairo.Context, gape: number, ink: Colour): void {
  const lip = 0.085 + gape * 0.2;
  cr.moveTo(-0.08, 0.01);
  cr.curveTo(0, 0.075, 0.17, 0.07, 0.285, 0.025);
  cr.curveTo(0.2, lip + 0.015, -0.03, lip + 0.04, -0.08, 0.01);
  fill(cr, gape > 0 ? THROAT : ink);
  const y = 0.075 + gape * 0.07;
  cr.moveTo(0.17, y - 0.005);
  cr.curveTo(0.25, y + 0.02, 0.3, y + 0.03, 0.405, y - 0.025);
  cr.lineTo(0.345, y + 0.04);
  cr.lineTo(0.4, y + 0.1);
  cr.curveTo(0.32, y + 0.04, 0.24, y + 0.07, 0.15, y + 0.025);
  fill(cr, TONGUE);
  if (gape === 0) return;
  for (const x of [0.03, 0.13]) {
    cr.moveTo(x - 0.028, 0.053);
    cr.lineTo(x, 0.095 + gape * 0.06);
    cr.lineTo(x + 0.028, 0.056);
  }
  fill(cr, WHITE);
}

/** Paints an eye on top of the head, with its lid so far down and at such a slope. */
function paintEye(
  cr: Cairo.Context,
  x: number,
  lid: number,
  slope: number,
  pupil: number,
  { coat }: Brush,
): void {
  const [y, radius] = [-0.135, 0.078];
  fillDisc(cr, x, y, radius + 0.02, coat.edge);
  fillDisc(cr, x, y, radius, lid === 1 ? coat.body : WHITE);
  if (lid === 1) {
    cr.arc(x, y + 0.045, 0.06, -2.7, -0.44);
    strokeBlunt(cr, coat.edge, 0.025);
    return;
  }
  fillDisc(cr, x + 0.018, y + 0.01 + lid * 0.03, pupil, PUPIL);
  if (lid === 0) {
    fillDisc(cr, x + 0.004, y - 0.01, 0.016, WHITE);
    return;
  }
  for (const [down, colour] of [
    [lid, coat.edge],
    [lid - 0.12, coat.body],
  ]) {
    const half = Math.acos(1 - 2 * down);
    cr.arc(x, y, radius, slope - Math.PI / 2 - half, slope - Math.PI / 2 + half);
    fill(cr, colour);
  }
}

/**
 * Paints a snake's head on its first square, upright and turned away from its body.
 * As `reaction` goes from 0 to 1, it swells, stares, opens wide and settles again.
 */
export function paintFace(cr: Cairo.Context, course: Course, brush: Brush, reaction = 0): void {
  const { coat, style, girth } = brush;
  const { start } = course;
  const neck = course.pointAt(0.3);
  const excitement = Math.min(1, 1.5 * Math.sin(reaction * Math.PI));
  const size =
    Math.max(course.winding ? 1.2 * girth : 0.3 + 0.7 * girth, Math.min(2.6, SMALLEST_FACE * brush.pixel)) *
    (1 + 0.85 * excitement);
  const mood = EXPRESSIONS[brush.variety];
  const gape = mood.gape + (1 - mood.gape) * excitement;
  const edge = brush.edge / size;
  cr.save();
  cr.translate(start.x, start.y);
  cr.scale(neck.x > start.x ? -size : size, size);
  cr.rotate(-0.14 + 0.16 * excitement * Math.sin(reaction * 4 * Math.PI));
  if (style.casing !== undefined || style.glow > 0) {
    traceHead(cr, style.glow > 0 ? 0.08 : edge * 1.9, gape * 0.13);
    fill(cr, style.casing ?? coat.body, style.glow > 0 ? style.glow * 1.5 : 1);
  }
  traceHead(cr, edge, gape * 0.13);
  fill(cr, coat.edge);
  traceHead(cr, 0, gape * 0.13);
  fill(cr, coat.body);
  fillDisc(cr, -0.11, 0.03, 0.045, mix(coat.trim, TONGUE, 0.3), 0.55);
  fillDisc(cr, 0.225, -0.035, 0.015, coat.edge);
  paintMouth(cr, gape, coat.edge);
  const [far, near] = excitement > 0.3 ? [0, 0] : mood.lids;
  paintEye(cr, 0.1, far, -mood.frown, mood.pupil, brush);
  paintEye(cr, -0.045, near, mood.frown, mood.pupil, brush);
  cr.restore();
}
