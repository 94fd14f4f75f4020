import type Cairo from 'cairo';
import type { Colour } from '../../../common/view/colour.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { fill, fillAndStroke, stroke, traceCircle } from '../../../common/view/shapes.ts';
import type { Choice } from '../../puzzle/core/choice.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { chainThrough, type Link } from '../../puzzle/core/position.ts';
import { arrowCentreOf, boxOf, type Layout } from '../../puzzle/view/layout.ts';
import { middleOf, paintCurve, paintLink } from '../../puzzle/view/link-art.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import { chainColoursOf, pencilMarksAt, type Scene, squaresUnderLink } from '../../puzzle/view/scene.ts';
import { clipOutLabels, outline, paintCursor, traceCross, traceTile } from '../../puzzle/view/square-art.ts';
import type { Marks } from '../core/marks.ts';

/** Divided by the number of squares, this is how many links are traced each way. More would be a slow tangle. */
const LINE_BUDGET = 2400;
/** In smaller squares a traced link is thin enough to cross the labels, which is much faster than avoiding them. */
const SMALL_CELL = 40;

/** The marks of play, with what only the window knows. */
export interface Overlay extends Marks {
  /** Where a drag has got to. */
  readonly pointer: Point | null;
  /** The square whose chain is traced, or `NONE`. */
  readonly traced: number;
  readonly focused: boolean;
}

/** Makes one link stand out, without crossing any label. */
function paintBoldLink(cr: Cairo.Context, scene: Scene, layout: Layout, link: Link, colour: Colour): void {
  cr.save();
  clipOutLabels(cr, scene, layout, squaresUnderLink(scene, link.from, link.to));
  paintLink(cr, layout, link, { colour, width: 0.048 });
  cr.restore();
}

/** Draws the links that are pencilled out at a square: dotted, with a cross in the middle. */
function paintRuledOut(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  square: number,
  palette: Palette,
): void {
  for (const link of pencilMarksAt(scene, square)) {
    cr.setDash([1, layout.cell * 0.08], 0);
    paintLink(cr, layout, link, { colour: palette.faded, width: 0.028 });
    cr.setDash([], 0);
    const cross = middleOf(layout, link);
    traceCircle(cr, cross, layout.cell * 0.12);
    fillAndStroke(cr, palette.blank, palette.faded, 1);
    traceCross(cr, cross, layout.cell * 0.05);
    stroke(cr, palette.ink, Math.max(1, layout.cell * 0.026));
  }
}

/** Draws the links that a drag would cut: dashed, and struck through with a cross. */
function paintCuts(cr: Cairo.Context, layout: Layout, cuts: readonly Link[], palette: Palette): void {
  const colour = palette.clash.line;
  for (const link of cuts) {
    cr.setDash([layout.cell * 0.1, layout.cell * 0.1], 0);
    paintLink(cr, layout, link, { colour, width: 0.048 });
    cr.setDash([], 0);
    const cross = middleOf(layout, link);
    traceCircle(cr, cross, layout.cell * 0.17);
    fillAndStroke(cr, colour, palette.blank, 1.5);
    traceCross(cr, cross, layout.cell * 0.07);
    stroke(cr, palette.blank, Math.max(1.5, layout.cell * 0.04));
  }
}

/** Up to 7×7 a square's whole chain is traced. Larger boards trace fewer links each way. */
function reachOf({ labels }: Scene): number {
  return Math.max(2, Math.floor(LINE_BUDGET / labels.length));
}

/** Traces the chain through a square: its own two links strong, the others faint. */
function paintChain(cr: Cairo.Context, scene: Scene, layout: Layout, square: number, palette: Palette): void {
  const chain = chainThrough(scene.position, square);
  const place = chain.indexOf(square);
  const reach = reachOf(scene);
  const colour = chainColoursOf(scene, square, palette).line;
  for (let index = Math.max(0, place - reach); index < Math.min(chain.length - 1, place + reach); index++) {
    const link = { from: chain[index], to: chain[index + 1] };
    const steps = index < place ? place - index - 1 : index - place;
    if (steps === 0 && layout.cell < SMALL_CELL) paintLink(cr, layout, link, { colour, width: 0.048 });
    else if (steps === 0) paintBoldLink(cr, scene, layout, link, colour);
    else paintLink(cr, layout, link, { colour, width: 0.02, opacity: 0.1 + 0.3 * 0.75 ** steps });
  }
}

/** Dims all but the chosen square, its possible partners and what a preview changes, and draws the line of a drag. */
function paintChoice(
  cr: Cairo.Context,
  { previewed, clashes }: Scene,
  layout: Layout,
  choice: Choice,
  pointer: Point | null,
  palette: Palette,
): void {
  const { box } = layout;
  cr.rectangle(box.x, box.y, box.width, box.height);
  const bright = new Set([
    choice.square,
    ...choice.possible,
    ...previewed,
    ...(previewed.size > 0 ? clashes : []),
  ]);
  for (const square of bright) {
    const { x, y, width, height } = boxOf(layout, square);
    // A box drawn backwards makes a hole.
    cr.rectangle(x + width, y, -width, height);
  }
  fill(cr, palette.gridLines, 0.76);
  traceTile(cr, layout, choice.square);
  fill(cr, palette.cursor, 0.22);
  for (const square of choice.possible) outline(cr, layout, square, palette.cursor, 0.028);
  if (!pointer) return;
  const centre = arrowCentreOf(layout, choice.square);
  const [from, to] = choice.backward ? [pointer, centre] : [centre, pointer];
  paintCurve(cr, from, to, layout.cell, { colour: palette.cursor, width: 0.06 });
}

/** Paints the marks over the puzzle. */
export function paintMarks(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  marks: Overlay,
  palette: Palette,
): void {
  const { cursor, choice, focused, hint, blame, check } = marks;
  // Advice draws lines of its own.
  const traced = hint || blame || check?.wrong.length || check?.wrongMarks.length ? NONE : marks.traced;
  if (choice) paintChoice(cr, scene, layout, choice, marks.pointer, palette);
  else if (traced !== NONE) paintChain(cr, scene, layout, traced, palette);
  paintRuledOut(cr, scene, layout, choice?.square ?? traced, palette);
  paintCursor(cr, layout, cursor, focused, palette);
  paintCuts(cr, layout, marks.cuts, palette);
}
