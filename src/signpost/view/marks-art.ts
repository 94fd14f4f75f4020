import type Cairo from 'cairo';
import { easeSinInOut } from 'd3-ease';
import type { Colour } from '../../common/view/colour.ts';
import type { Point } from '../../common/view/geometry.ts';
import { fill, fillAndStroke, paintAt, stroke, traceCircle, traceLine } from '../../common/view/shapes.ts';
import type { Choice } from '../core/choice.ts';
import { NONE } from '../core/grid.ts';
import { numberOf } from '../core/labels.ts';
import type { Marks } from '../core/play/marks.ts';
import type { Link } from '../core/position.ts';
import { arrowCentreOf, type Layout } from './layout.ts';
import { middleOf, paintLink, paintPlot } from './link-art.ts';
import type { Palette } from './palette.ts';
import { chainColoursOf, type Scene, squaresUnderLink } from './scene.ts';
import { clipOutLabels, traceTile } from './square-art.ts';

/** The marks of play, with what only the window knows. */
export interface Overlay extends Marks {
  /** Where a drag has got to. */
  readonly pointer: Point | null;
  readonly focused: boolean;
}

/** Outlines a square; the width is a share of a square. */
function outline(
  cr: Cairo.Context,
  layout: Layout,
  square: number,
  colour: Colour,
  width: number,
  opacity = 1,
): void {
  const pen = Math.max(1.5, layout.cell * width);
  traceTile(cr, layout, square, pen / 2 - 1);
  stroke(cr, colour, pen, opacity);
}

/** Lays a translucent colour over some squares. */
function highlight(
  cr: Cairo.Context,
  layout: Layout,
  squares: readonly number[],
  colour: Colour,
  opacity: number,
): void {
  for (const square of squares) {
    traceTile(cr, layout, square);
    fill(cr, colour, opacity);
  }
}

/** Makes one link stand out, without crossing any label. */
function paintBoldLink(cr: Cairo.Context, scene: Scene, layout: Layout, link: Link, colour: Colour): void {
  cr.save();
  clipOutLabels(cr, scene, layout, squaresUnderLink(scene, link.from, link.to));
  paintLink(cr, layout, link, { colour, width: 0.048 });
  cr.restore();
}

/** Highlights the chosen square, the squares in line and its legal partners, and draws the line of a drag. */
function paintChoice(
  cr: Cairo.Context,
  layout: Layout,
  choice: Choice,
  pointer: Point | null,
  palette: Palette,
): void {
  highlight(cr, layout, choice.inLine, palette.cursor, 0.12);
  highlight(cr, layout, [choice.square], palette.cursor, 0.28);
  for (const square of choice.possible) outline(cr, layout, square, palette.cursor, 0.028);
  if (!pointer) return;
  const centre = arrowCentreOf(layout, choice.square);
  const [from, to] = choice.backward ? [pointer, centre] : [centre, pointer];
  paintPlot(cr, from, to, layout.cell, { colour: palette.cursor, width: 0.06 });
}

/** Draws a link in the colour of errors, with a cross on it. */
function paintRejected(cr: Cairo.Context, scene: Scene, layout: Layout, link: Link, palette: Palette): void {
  const colour = palette.clash.line;
  paintBoldLink(cr, scene, layout, link, colour);
  paintAt(cr, middleOf(layout, link), Math.max(5, layout.cell * 0.13), 0, () => {
    traceCircle(cr, { x: 0, y: 0 }, 1);
    fillAndStroke(cr, colour, palette.blank, 0.15);
    for (const y of [-0.4, 0.4])
      traceLine(cr, [
        { x: -0.4, y },
        { x: 0.4, y: -y },
      ]);
    stroke(cr, palette.blank, 0.24);
  });
}

/** Paints the marks. The links into and out of the cursor's square stand out, so a chain is easy to follow. */
export function paintMarks(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  marks: Overlay,
  palette: Palette,
): void {
  const { cursor, choice, proposed, focused } = marks;
  const { next, previous } = scene.position;
  for (const from of [previous[cursor], cursor]) {
    if (from === NONE || next[from] === NONE) continue;
    paintBoldLink(cr, scene, layout, { from, to: next[from] }, chainColoursOf(scene, cursor, palette).line);
  }
  if (choice) paintChoice(cr, layout, choice, marks.pointer, palette);
  outline(cr, layout, cursor, palette.cursor, 0.06, focused ? 1 : 0.35);
  if (proposed) {
    highlight(cr, layout, [proposed.from, proposed.to], palette.hint, 0.2);
    cr.setDash([layout.cell * 0.1, layout.cell * 0.12], 0);
    for (const square of [proposed.from, proposed.to]) outline(cr, layout, square, palette.hint, 0.05);
    paintBoldLink(cr, scene, layout, proposed, palette.hint);
    cr.setDash([], 0);
  }
  for (const link of marks.rejected) paintRejected(cr, scene, layout, link, palette);
}

/** Sends a golden glow along a solved puzzle's chain, as `progress` runs from 0 to 1. */
export function paintGlow(
  cr: Cairo.Context,
  { labels }: Scene,
  layout: Layout,
  progress: number,
  palette: Palette,
): void {
  const length = Math.min(60, labels.length * 0.4);
  const front = easeSinInOut(progress) * (labels.length + length);
  labels.forEach((label, square) => {
    const behind = (front - numberOf(label)) / length;
    if (behind >= 0 && behind < 1) highlight(cr, layout, [square], palette.star, 0.6 * (1 - behind));
  });
}
