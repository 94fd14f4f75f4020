import type Cairo from 'cairo';
import { type Colour, mix } from '../../common/view/colour.ts';
import { type Box, centreOf, clamp, inset } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
  traceRoundedBox,
  traceStar,
} from '../../common/view/shapes.ts';
import { NONE } from '../core/grid.ts';
import { formatLabel } from '../core/labels.ts';
import { arrowCentreOf, boxOf, type Layout } from './layout.ts';
import type { Palette } from './palette.ts';
import { chainColoursOf, lacksPredecessor, type Scene } from './scene.ts';

/** An arrow that points north, one unit from its middle to its tip. */
const ARROW = [
  [0, -1],
  [0.78, -0.08],
  [0.27, -0.08],
  [0.27, 0.9],
  [-0.27, 0.9],
  [-0.27, -0.08],
  [-0.78, -0.08],
].map(([x, y]) => ({ x, y }));
const ARROW_SIZE = 0.225;
/** In squares smaller than this, text cannot be read. */
const SMALLEST_LABELLED_CELL = 14;

/** Gives a square's background. */
function tintOf(scene: Scene, square: number, palette: Palette): Colour {
  if (scene.clashes.has(square)) return palette.clash.tint;
  const alone = scene.position.next[square] === NONE && scene.position.previous[square] === NONE;
  return alone ? palette.blank : chainColoursOf(scene, square, palette).tint;
}

/** Adds a square's rounded outline to the path, `margin` inside its tile. */
export function traceTile(cr: Cairo.Context, layout: Layout, square: number, margin = 0): void {
  traceRoundedBox(
    cr,
    inset(boxOf(layout, square), (layout.cell > 48 ? 1 : 0.5) + margin),
    layout.cell * 0.08,
  );
}

/** Paints a square's background. */
export function paintTile(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  square: number,
  palette: Palette,
): void {
  traceTile(cr, layout, square);
  fill(cr, tintOf(scene, square, palette));
}

/** Paints the goal's star, or an arrow: solid while it lacks a successor, hollow once it has one. */
function paintArrowOrStar(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  square: number,
  palette: Palette,
): void {
  const [centre, direction] = [arrowCentreOf(layout, square), scene.puzzle.arrows[square]];
  const pen = Math.max(1, layout.cell * 0.022);
  if (direction === NONE) {
    traceStar(cr, centre, layout.cell * 0.27);
    fillAndStroke(cr, palette.star, mix(palette.star, palette.ink, 0.6), pen);
    return;
  }
  paintAt(cr, centre, layout.cell * ARROW_SIZE, (direction * Math.PI) / 4, () => tracePolygon(cr, ARROW));
  if (scene.position.next[square] === NONE) fillAndStroke(cr, palette.ink, palette.ink, pen);
  else fillAndStroke(cr, tintOf(scene, square, palette), chainColoursOf(scene, square, palette).line, pen);
}

/** Gives the font size of labels: a share of a square, and a larger share of a small one. */
function labelSize(cell: number): number {
  return Math.max(cell * 0.27, Math.min(10, cell * 0.36));
}

/** Gives the room that a label takes in the top left corner of its square. */
function labelBox({ x, y, width: cell }: Box, text: string): Box {
  const size = labelSize(cell);
  const height = size * 1.24;
  const width = clamp(size * (text.length * 0.7 + 0.42), height, cell * 0.88);
  return { x: x + cell * 0.06, y: y + cell * 0.06, width, height };
}

/** Paints a label. A given is bold, and light on dark or dark on light, the reverse of the others. */
function paintLabel(
  cr: Cairo.Context,
  text: string,
  square: Box,
  given: boolean,
  colour: Colour,
  palette: Palette,
): void {
  const box = labelBox(square, text);
  if (given) {
    traceRoundedBox(cr, box, box.height * 0.3);
    fill(cr, colour);
  }
  const style = { size: labelSize(square.width), colour: given ? palette.blank : colour, bold: given };
  paintText(cr, text, centreOf(box), { ...style, maxWidth: box.width });
}

/** Keeps all painting off the labels of some squares, until the context is restored. */
export function clipOutLabels(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  squares: Iterable<number>,
): void {
  const { x, y, width, height } = inset(layout.box, -2);
  cr.rectangle(x, y, width, height);
  for (const square of layout.cell < SMALLEST_LABELLED_CELL ? [] : new Set(squares)) {
    const text = formatLabel(scene.labels[square]);
    if (text === '') continue;
    // Whole pixels keep the clip on Cairo's fast path, and a box drawn backwards makes a hole.
    const box = inset(labelBox(boxOf(layout, square), text), 1);
    cr.rectangle(
      Math.round(box.x + box.width),
      Math.round(box.y),
      -Math.round(box.width),
      Math.round(box.height),
    );
  }
  cr.clip();
}

/** Paints a warning triangle in the bottom left corner, so that a clash shows without its colour. */
function paintWarning(cr: Cairo.Context, box: Box, palette: Palette): void {
  paintAt(cr, { x: box.x + box.width * 0.2, y: box.y + box.width * 0.58 }, box.width * 0.125, 0, () => {
    tracePolygon(cr, [
      { x: 0, y: -1 },
      { x: 1, y: 0.8 },
      { x: -1, y: 0.8 },
    ]);
    fill(cr, palette.clash.line);
    for (const [top, bottom] of [
      [-0.35, 0.12],
      [0.5, 0.51],
    ])
      traceLine(cr, [
        { x: 0, y: top },
        { x: 0, y: bottom },
      ]);
    stroke(cr, palette.clash.tint, 0.22);
  });
}

/** Paints a square's contents: its arrow, its label, and a dot while it lacks a predecessor. */
export function paintContents(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  square: number,
  palette: Palette,
): void {
  const box = boxOf(layout, square);
  const clash = scene.clashes.has(square);
  paintArrowOrStar(cr, scene, layout, square, palette);
  if (lacksPredecessor(scene, square)) {
    traceCircle(
      cr,
      { x: box.x + layout.cell * 0.18, y: box.y + layout.cell * 0.82 },
      Math.max(1.2, layout.cell * 0.048),
    );
    fill(cr, palette.ink);
  }
  if (clash) paintWarning(cr, box, palette);
  const text = formatLabel(scene.labels[square]);
  if (text === '' || layout.cell < SMALLEST_LABELLED_CELL) return;
  paintLabel(
    cr,
    text,
    box,
    scene.puzzle.givens[square] > 0,
    clash ? palette.clash.line : palette.ink,
    palette,
  );
}
