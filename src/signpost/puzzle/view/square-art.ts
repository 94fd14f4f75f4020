import type Cairo from 'cairo';
import { type Colour, mix } from '../../../common/view/colour.ts';
import { type Box, centreOf, clamp, inset, type Point } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  stroke,
  strokeBlunt,
  traceCircle,
  traceLine,
  tracePolygon,
  traceRoundedBox,
  traceStar,
} from '../../../common/view/shapes.ts';
import { NONE } from '../core/grid.ts';
import { formatLabel, numberOf } from '../core/labels.ts';
import { isTentative } from '../core/position.ts';
import { arrowCentreOf, boxOf, type Layout } from './layout.ts';
import type { Palette } from './palette.ts';
import {
  chainColoursOf,
  hasPencilMark,
  hasTentativeLink,
  isLit,
  lacksPredecessor,
  lacksSuccessor,
  type Scene,
} from './scene.ts';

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
/** The same arrow as a thin line: its shaft, then its head. */
const USED_ARROW = [
  [
    { x: 0, y: 0.9 },
    { x: 0, y: -0.9 },
  ],
  [
    { x: -0.62, y: -0.25 },
    { x: 0, y: -0.9 },
    { x: 0.62, y: -0.25 },
  ],
];
export const ARROW_SIZE = 0.215;
/** In squares smaller than this, text cannot be read. */
export const SMALLEST_LABELLED_CELL = 14;

/** The colours of a square. */
interface Look {
  readonly tint: Colour;
  readonly ink: Colour;
  /** Only squares that should catch the eye have an edge. */
  readonly edge?: Colour;
  readonly finished?: boolean;
  readonly bold?: boolean;
}

/** The tint shifts along a solved path, as `amount` goes from 0 to 1. */
function solvedTint({ solved }: Palette, amount: number): Colour {
  const place = amount * (solved.length - 1);
  return mix(solved[Math.floor(place)], solved[Math.ceil(place)], place % 1);
}

/** Chooses a square's colours: the open ends of a chain stand out, and the squares between them sink into the board. */
function lookOf(scene: Scene, square: number, palette: Palette): Look {
  const { ink, clash } = palette;
  const { labels, position } = scene;
  if (scene.clashes.has(square)) return { tint: clash.tint, ink: clash.line, edge: clash.line };
  if (isLit(scene, square))
    return { tint: solvedTint(palette, numberOf(labels[square]) / labels.length), ink };
  if (scene.previewed.has(square))
    return { tint: mix(palette.blank, palette.cursor, 0.1), ink: palette.preview, bold: true };
  const { tint, line } = chainColoursOf(scene, square, palette);
  if (lacksSuccessor(scene, square) || lacksPredecessor(scene, square)) {
    const alone = position.next[square] === NONE && position.previous[square] === NONE;
    return alone ? { tint: palette.blank, ink } : { tint, ink, edge: line };
  }
  const lettered = labels[square].kind === 'letter';
  return {
    tint: lettered ? mix(palette.finished, tint, 0.35) : palette.finished,
    ink: palette.faded,
    finished: true,
  };
}

/** Adds a square's rounded outline to the path, `margin` inside its tile. */
export function traceTile(cr: Cairo.Context, layout: Layout, square: number, margin = 0): void {
  const gap = layout.cell < 24 ? 0.5 : Math.round(layout.cell * 0.024);
  traceRoundedBox(cr, inset(boxOf(layout, square), gap + margin), Math.max(0, layout.cell * 0.11 - margin));
}

/** Outlines a square; the width is a share of a square. */
export function outline(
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

/** Rings the cursor's square, faintly while the keys go elsewhere. */
export function paintCursor(
  cr: Cairo.Context,
  layout: Layout,
  square: number,
  focused: boolean,
  palette: Palette,
): void {
  outline(cr, layout, square, palette.cursor, 0.06, focused ? 1 : 0.35);
}

/** Paints a square's background and edge. The edge is dashed if a link was made since the checkpoint. */
export function paintTile(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  square: number,
  palette: Palette,
): void {
  const { tint, edge } = lookOf(scene, square, palette);
  traceTile(cr, layout, square);
  fill(cr, tint);
  const tentative = scene.lit === 0 && hasTentativeLink(scene, square);
  const colour = tentative ? palette.tentative : edge;
  if (colour === undefined) return;
  const pen = Math.max(1, Math.round(layout.cell * (edge === undefined ? 0.016 : 0.026)));
  if (tentative) cr.setDash([layout.cell * 0.09, layout.cell * 0.06], 0);
  traceTile(cr, layout, square, pen / 2);
  strokeBlunt(cr, colour, pen);
  cr.setDash([], 0);
}

/** Adds an arrow's outline to the path; `reach` is from its middle to its tip. */
export function traceArrow(cr: Cairo.Context, centre: Point, reach: number, direction: number): void {
  paintAt(cr, centre, reach, (direction * Math.PI) / 4, () => tracePolygon(cr, ARROW));
}

/** Paints the goal's star, or an arrow: solid while it lacks a successor, hollow if its link is tentative, else thin. */
function paintArrowOrStar(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  square: number,
  look: Look,
  palette: Palette,
): void {
  const [centre, direction] = [arrowCentreOf(layout, square), scene.puzzle.arrows[square]];
  const [size, angle] = [layout.cell * ARROW_SIZE, (direction * Math.PI) / 4];
  const pen = Math.max(1, layout.cell * 0.022);
  if (direction === NONE) {
    const gold = look.finished ? mix(palette.star, look.tint, 0.5) : palette.star;
    traceStar(cr, centre, layout.cell * 0.235);
    fillAndStroke(cr, gold, mix(gold, look.ink, 0.6), pen);
  } else if (lacksSuccessor(scene, square)) {
    traceArrow(cr, centre, size, direction);
    fillAndStroke(cr, palette.ink, palette.ink, pen);
  } else if (scene.lit === 0 && isTentative(scene.position, square)) {
    traceArrow(cr, centre, size * 0.85, direction);
    stroke(cr, palette.tentative, pen);
  } else {
    paintAt(cr, centre, size * 0.68, angle, () => {
      for (const line of USED_ARROW) traceLine(cr, line);
    });
    stroke(cr, mix(look.tint, look.ink, 0.52), pen * 1.3);
  }
}

/** Labels take more of a small square, so that they stay legible. */
function labelSize(cell: number): number {
  return Math.max(cell * 0.31, Math.min(13, cell * 0.37));
}

/** A label sits in the top left corner of its square, and widens with its text. */
function labelBox({ x, y, width: cell }: Box, text: string): Box {
  const size = labelSize(cell);
  const height = size * 1.12;
  const width = clamp(size * (text.length * 0.7 + 0.24), height, cell * 0.84);
  return { x: x + cell * 0.08, y: y + cell * 0.08, width, height };
}

/** Paints a label. A given stands on a plate, which fades with its square. */
export function paintLabel(cr: Cairo.Context, text: string, square: Box, given: boolean, look: Look): void {
  const box = labelBox(square, text);
  if (given) {
    traceRoundedBox(cr, box, box.height * 0.26);
    fill(cr, look.finished ? mix(look.tint, look.ink, 0.2) : look.ink);
  }
  paintText(cr, text, centreOf(box), {
    size: labelSize(square.width),
    colour: given && !look.finished ? look.tint : look.ink,
    bold: look.bold ?? (!look.finished && (given || look.edge !== undefined)),
    maxWidth: box.width,
  });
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
export function paintWarning(cr: Cairo.Context, box: Box, palette: Palette): void {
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

/** Adds a diagonal cross to the path, reaching `reach` to each side of its centre. */
export function traceCross(cr: Cairo.Context, { x, y }: Point, reach: number): void {
  for (const rise of [-reach, reach])
    traceLine(cr, [
      { x: x - reach, y: y + rise },
      { x: x + reach, y: y - rise },
    ]);
}

/** Paints a square's contents: its arrow, its label, a dot while it lacks a predecessor, and a pencil mark's cross. */
export function paintContents(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  square: number,
  palette: Palette,
): void {
  const box = boxOf(layout, square);
  const { cell } = layout;
  const look = lookOf(scene, square, palette);
  paintArrowOrStar(cr, scene, layout, square, look, palette);
  if (lacksPredecessor(scene, square)) {
    traceCircle(
      cr,
      { x: box.x + cell * 0.2, y: box.y + cell * 0.8 },
      Math.max(1.2, cell * (look.edge === undefined ? 0.052 : 0.075)),
    );
    fill(cr, palette.ink);
  }
  if (scene.clashes.has(square)) paintWarning(cr, box, palette);
  else if (scene.lit === 0 && hasPencilMark(scene, square)) {
    traceCross(cr, { x: box.x + cell * 0.2, y: box.y + cell * 0.59 }, cell * 0.055);
    stroke(cr, look.ink, Math.max(1, cell * 0.022), 0.8);
  }
  const text = formatLabel(scene.labels[square]);
  if (text !== '' && cell >= SMALLEST_LABELLED_CELL)
    paintLabel(cr, text, box, scene.puzzle.givens[square] > 0, look);
}
