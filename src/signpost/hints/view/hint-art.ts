import type Cairo from 'cairo';
import type { Colour } from '../../../common/view/colour.ts';
import { inset, type Point } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, fillAndStroke, paintAt, stroke, traceCircle, traceLine } from '../../../common/view/shapes.ts';
import { areaOf } from '../../puzzle/core/grid.ts';
import { boxOf, type Layout } from '../../puzzle/view/layout.ts';
import { paintLink } from '../../puzzle/view/link-art.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import { clipOutLabels, traceTile } from '../../puzzle/view/square-art.ts';
import type { HintLine, HintPicture } from './hint-picture.ts';

/** How much of the background is laid over the squares that do not matter. */
const DIMMING = { searching: 0.38, otherwise: 0.68 };
/** The corners of a square, as shares of the way across and down. Labels and capitals stand in the top left one. */
const TOP_LEFT = { x: 0, y: 0 };
const TOP_RIGHT = { x: 1, y: 0 };
const BOTTOM_LEFT = { x: 0, y: 1 };
const BOTTOM_RIGHT = { x: 1, y: 1 };

/** A badge takes more of a small square, so that it stays legible. */
function badgeRadius({ cell }: Layout): number {
  return Math.min(cell * 0.22, Math.max(9, cell * 0.15));
}

/** `corner` runs from 0 to 1 each way, and the badge stays inside the square. */
function badgeCentre(layout: Layout, square: number, corner: Point): Point {
  const { x, y, width } = inset(boxOf(layout, square), badgeRadius(layout) + layout.cell * 0.06);
  return { x: x + corner.x * width, y: y + corner.y * width };
}

/** Dims every square but those that the advice is about, and outlines those, since a finished one is pale already. */
function spotlight(
  cr: Cairo.Context,
  layout: Layout,
  { lit, searching }: HintPicture,
  palette: Palette,
): void {
  for (let square = 0; square < areaOf(layout.grid); square++) {
    if (lit.has(square)) continue;
    const { x, y, width, height } = boxOf(layout, square);
    cr.rectangle(x, y, width, height);
  }
  fill(cr, palette.gridLines, searching ? DIMMING.searching : DIMMING.otherwise);
  for (const square of lit) traceTile(cr, layout, square);
  stroke(cr, palette.faded, 1.5);
}

/** Paints a link on a rim of the background, which keeps it clear of the arrows that it passes. */
function paintLine(cr: Cairo.Context, layout: Layout, line: HintLine, palette: Palette): void {
  const colours = {
    proposed: palette.hint,
    rejected: palette.clash.line,
    route: palette.cursor,
    ghost: palette.cursor,
  };
  const width = line.faint ? 0.024 : Math.max(0.046, 2.4 / layout.cell);
  const pen = width * layout.cell;
  if (!line.faint) paintLink(cr, layout, line, { colour: palette.blank, width: width * 1.7, opacity: 0.7 });
  if (line.ink === 'ghost' || line.ink === 'rejected') cr.setDash([pen * 1.2, pen * 1.9], 0);
  paintLink(cr, layout, line, { colour: colours[line.ink], width });
  cr.setDash([], 0);
}

/** Draws a ring just inside a square. */
function paintRing(cr: Cairo.Context, layout: Layout, square: number, colour: Colour): void {
  const pen = Math.max(2.5, layout.cell * 0.06);
  traceTile(cr, layout, square);
  fill(cr, colour, 0.12);
  traceTile(cr, layout, square, pen / 2 - 1);
  stroke(cr, colour, pen);
}

/** Paints a disc with a short text on it. */
function paintBadge(
  cr: Cairo.Context,
  at: Point,
  radius: number,
  text: string,
  inside: Colour,
  ink: Colour,
): void {
  traceCircle(cr, at, radius);
  fillAndStroke(cr, inside, ink, Math.max(1, radius * 0.1));
  paintText(cr, text, at, { size: radius * 1.35, colour: ink, bold: true, maxWidth: radius * 1.7 });
}

/** Paints a cross on a disc. */
function paintCross(cr: Cairo.Context, at: Point, radius: number, palette: Palette): void {
  paintAt(cr, at, radius, 0, () => {
    traceCircle(cr, { x: 0, y: 0 }, 1);
    fillAndStroke(cr, palette.clash.line, palette.blank, 0.1);
    for (const y of [-0.4, 0.4])
      traceLine(cr, [
        { x: -0.4, y },
        { x: 0.4, y: -y },
      ]);
    stroke(cr, palette.blank, 0.24);
  });
}

/**
 * Paints a hint or a check over the board. Each badge stands inside the square that it means. While a trial plays,
 * only `played` of its forced links show, and the dead end comes after them.
 */
export function paintHint(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  picture: HintPicture,
  palette: Palette,
  played = Number.POSITIVE_INFINITY,
): void {
  const radius = badgeRadius(layout);
  const ended = played > picture.steps.size;
  const deadEnds = ended ? picture.deadEnds : [];
  const badges = new Map<number, number>();
  /** Each call takes the square's next free corner. A long label can reach the top right one. */
  const nextPlace = (square: number): Point => {
    const count = badges.get(square) ?? 0;
    badges.set(square, count + 1);
    const blank = scene.labels[square].kind === 'blank';
    const corners = blank ? [TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT] : [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT];
    return badgeCentre(layout, square, corners[count]);
  };
  if (picture.lit.size > 0) spotlight(cr, layout, picture, palette);
  for (const square of picture.ringed) paintRing(cr, layout, square, palette.hint);
  for (const square of deadEnds) paintRing(cr, layout, square, palette.clash.line);
  cr.save();
  clipOutLabels(cr, scene, layout, picture.lit);
  for (const line of picture.lines)
    if (line.ink !== 'ghost' || (picture.steps.get(line.to) ?? 0) <= played)
      paintLine(cr, layout, line, palette);
  cr.restore();
  for (const [square, capital] of picture.capitals)
    paintBadge(cr, badgeCentre(layout, square, TOP_LEFT), radius, capital, palette.hint, palette.blank);
  for (const [square, step] of picture.steps)
    if (step <= played)
      paintBadge(cr, nextPlace(square), radius, String(step), palette.blank, palette.cursor);
  for (const square of ended ? picture.crossed : []) paintCross(cr, nextPlace(square), radius, palette);
  for (const square of deadEnds)
    paintBadge(cr, nextPlace(square), radius, '!', palette.clash.line, palette.blank);
}
