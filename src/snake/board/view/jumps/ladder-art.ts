import type Cairo from 'cairo';
import { BLACK, type Colour, WHITE } from '../../../../common/view/colour.ts';
import { fill } from '../../../../common/view/shapes.ts';
import { type Course, type Stretch, stepsWithin } from './curve.ts';
import type { Brush } from './styles.ts';

// A ladder is painted lying along +x, in units of its girth.
const HALF_WIDTH = 0.15;
const HALF_RAIL = 0.033;
/** How far the rails reach past the top; they stay well inside its square. */
const OVERHANG = 0.12;

/** How one variety of ladder is built. */
interface Build {
  readonly spacing: number;
  /** Half the thickness of a rung. */
  readonly rung: number;
  /** Where the rungs of one step lie. */
  readonly offsets: readonly number[];
  /** Half the length and the width of a mark on the rails at each step. */
  readonly mark?: readonly [number, number];
}

/** One build for each variety: slim rungs, bamboo, nailed, planks, rungs in pairs, and bracketed. */
const BUILDS: readonly Build[] = [
  { spacing: 0.2, rung: 0.016, offsets: [0] },
  { spacing: 0.33, rung: 0.024, offsets: [0], mark: [0.02, HALF_RAIL] },
  { spacing: 0.27, rung: 0.026, offsets: [0], mark: [0.013, 0.013] },
  { spacing: 0.34, rung: 0.052, offsets: [0] },
  { spacing: 0.42, rung: 0.017, offsets: [-0.05, 0.05] },
  { spacing: 0.3, rung: 0.03, offsets: [0], mark: [0.045, 0.022] },
];

/** The parts of a stretch of one ladder, in its own frame. */
interface Parts {
  readonly build: Build;
  readonly first: number;
  readonly last: number;
  readonly steps: readonly number[];
  /** How far the middle of each rung points ahead. A ladder that lies flat shows its direction by this. */
  readonly point: number;
}

/** Turns the context to a ladder's own frame. */
function enterFrame(cr: Cairo.Context, { start, heading }: Course, girth: number): void {
  cr.translate(start.x, start.y);
  cr.rotate(Math.atan2(heading.y, heading.x));
  // Mirrored so that the light, from the top left, always comes from -y.
  cr.scale(girth, heading.x > heading.y ? girth : -girth);
}

/** Measures a stretch of a ladder. */
function partsOf({ length, heading }: Course, stretch: Stretch, { variety, girth }: Brush): Parts {
  const build = BUILDS[variety];
  const top = length / girth;
  const [first, last] = [stretch[0] / girth, stretch[1] / girth];
  const step = (top - 0.06) / Math.ceil(top / build.spacing);
  const steps = stepsWithin([first, last], step, step);
  return { build, first, last: last + OVERHANG, steps, point: Math.abs(heading.y) < 0.01 ? 0.1 : 0 };
}

/** Adds a strip of both rails to the path, between two distances from their middles, and longer by a margin. */
function traceRails(cr: Cairo.Context, { first, last }: Parts, from: number, to: number, margin = 0): void {
  cr.rectangle(first - margin, from - HALF_WIDTH, last - first + 2 * margin, to - from);
  cr.rectangle(first - margin, from + HALF_WIDTH, last - first + 2 * margin, to - from);
}

/** Adds the rungs to the path, grown by a margin. */
function traceRungs(cr: Cairo.Context, { build, steps, point }: Parts, margin: number): void {
  const half = build.rung + margin;
  for (let index = 0; index < steps.length * build.offsets.length; index++) {
    const x = steps[index % steps.length] + build.offsets[Math.floor(index / steps.length)];
    if (point === 0) {
      cr.rectangle(x - half, -HALF_WIDTH, 2 * half, 2 * HALF_WIDTH);
      continue;
    }
    cr.moveTo(x + half - point / 2, -HALF_WIDTH);
    cr.lineTo(x + half + point, 0);
    cr.lineTo(x + half - point / 2, HALF_WIDTH);
    cr.lineTo(x - half - point / 2, HALF_WIDTH);
    cr.lineTo(x - half + point, 0);
    cr.lineTo(x - half - point / 2, -HALF_WIDTH);
  }
}

/** Fills the shape of rails and rungs, grown by a margin. */
function fillShape(cr: Cairo.Context, parts: Parts, margin: number, colour: Colour, opacity: number): void {
  traceRails(cr, parts, -HALF_RAIL - margin, HALF_RAIL + margin, margin);
  traceRungs(cr, parts, margin);
  fill(cr, colour, opacity);
}

/** Fills the shape of the rails of a stretch of a ladder, grown by a margin. */
export function fillRailShape(
  cr: Cairo.Context,
  course: Course,
  stretch: Stretch,
  brush: Brush,
  margin: number,
  colour: Colour,
  opacity: number,
): void {
  cr.save();
  enterFrame(cr, course, brush.girth);
  const grown = margin / brush.girth;
  traceRails(cr, partsOf(course, stretch, brush), -HALF_RAIL - grown, HALF_RAIL + grown, grown);
  fill(cr, colour, opacity);
  cr.restore();
}

/** Paints a stretch of a ladder, in board units. It only fills, which costs far less than stroking. */
export function paintLadder(cr: Cairo.Context, course: Course, stretch: Stretch, brush: Brush): void {
  const { style, coat, girth } = brush;
  const parts = partsOf(course, stretch, brush);
  const edge = (0.85 * brush.edge) / girth;
  cr.save();
  enterFrame(cr, course, girth);
  if (style.shadow > 0) {
    const fall = -0.04 * Math.sign(-course.heading.x - course.heading.y);
    cr.translate(fall, 0.06);
    traceRails(cr, parts, -HALF_RAIL, HALF_RAIL + edge);
    fill(cr, BLACK, style.shadow);
    cr.translate(-fall, -0.06);
  }
  if (style.glow > 0) fillShape(cr, parts, edge + 0.045, coat.body, style.glow * 1.3);
  if (style.casing !== undefined) fillShape(cr, parts, edge * 1.9, style.casing, 1);
  traceRungs(cr, parts, edge);
  fill(cr, coat.edge);
  traceRungs(cr, parts, 0);
  fill(cr, coat.trim);
  traceRails(cr, parts, -HALF_RAIL - edge, HALF_RAIL + edge, edge);
  fill(cr, coat.edge);
  traceRails(cr, parts, -HALF_RAIL, HALF_RAIL);
  fill(cr, coat.body);
  if (style.gloss > 0) {
    traceRails(cr, parts, -HALF_RAIL, -HALF_RAIL * 0.35);
    fill(cr, WHITE, style.gloss);
  }
  if (style.gloss > 0 || style.engraving > 0) {
    traceRails(cr, parts, HALF_RAIL * 0.4, HALF_RAIL);
    fill(cr, coat.edge, 0.3);
  }
  if (parts.build.mark) {
    const [long, wide] = parts.build.mark;
    for (const x of parts.steps) {
      cr.rectangle(x - long, -HALF_WIDTH - wide, 2 * long, 2 * wide);
      cr.rectangle(x - long, HALF_WIDTH - wide, 2 * long, 2 * wide);
    }
    fill(cr, brush.variety < 3 ? coat.edge : coat.trim, 0.8);
  }
  cr.restore();
}

/** A foot is drawn as if its square were at least this many pixels wide, so that it can be found. */
const SMALLEST_FOOT = 20;
/** The corners of the arrow on a ladder's foot, as x and y by turns. */
const ARROW = [0.135, 0, 0, 0.115, 0, 0.045, -0.11, 0.045, -0.11, -0.045, 0, -0.045, 0, -0.115];

/** Paints a ladder's foot on its first square: a round step, with an arrow that points the way. */
export function paintFoot(cr: Cairo.Context, course: Course, brush: Brush): void {
  const { coat, girth, variety, style } = brush;
  const size = Math.max(0.25 + 0.75 * girth, Math.min(2.6, SMALLEST_FOOT * brush.pixel));
  const edge = brush.edge / size;
  /** Fills a disc round the foot. */
  const disc = (radius: number, colour: Colour): void => {
    cr.arc(0, 0, radius, 0, 2 * Math.PI);
    fill(cr, colour);
  };
  cr.save();
  enterFrame(cr, course, size);
  if (style.casing !== undefined) disc(0.19 + edge * 1.9, style.casing);
  disc(0.19 + edge, coat.edge);
  disc(0.19, coat.body);
  if (style.gloss > 0) {
    cr.arc(0, 0, 0.19, Math.PI, 2 * Math.PI);
    cr.curveTo(0.15, -0.19, -0.15, -0.19, -0.19, 0);
    fill(cr, WHITE, style.gloss);
  }
  for (let index = 0; index < ARROW.length; index += 2) cr.lineTo(ARROW[index], ARROW[index + 1]);
  fill(cr, variety < 3 ? coat.edge : WHITE);
  cr.restore();
}
