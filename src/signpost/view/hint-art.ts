import type Cairo from 'cairo';
import type { Colour } from '../../common/view/colour.ts';
import type { Point } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { fill, fillAndStroke, paintAt, stroke, traceCircle, traceLine } from '../../common/view/shapes.ts';
import type { HintLine, HintPicture } from './hint-picture.ts';
import { boxOf, type Layout } from './layout.ts';
import { paintLink } from './link-art.ts';
import type { Palette } from './palette.ts';
import { traceTile } from './square-art.ts';

/** How much of the background is laid over the squares that do not matter. */
const DIMMING = 0.68;

/** Gives the radius of a badge, which stays legible in a small square. */
function badgeRadius({ cell }: Layout): number {
  return Math.min(cell * 0.25, Math.max(8.5, cell * 0.17));
}

/** Gives the middle of a badge in a corner of a square. */
export function badgeCentre(
  layout: Layout,
  square: number,
  corner: 'top-left' | 'top-right' | 'bottom-left',
): Point {
  const { x, y } = boxOf(layout, square);
  const near = badgeRadius(layout) + layout.cell * 0.04;
  const far = layout.cell - near;
  return { x: x + (corner === 'top-right' ? far : near), y: y + (corner === 'bottom-left' ? far : near) };
}

/** Dims every square but those that the advice is about. */
function dimOthers(cr: Cairo.Context, layout: Layout, lit: ReadonlySet<number>, palette: Palette): void {
  for (let square = 0; square < layout.grid.width * layout.grid.height; square++) {
    if (lit.has(square)) continue;
    const { x, y, width, height } = boxOf(layout, square);
    cr.rectangle(x, y, width, height);
  }
  fill(cr, palette.gridLines, DIMMING);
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
  layout: Layout,
  picture: HintPicture,
  palette: Palette,
  played = Number.POSITIVE_INFINITY,
): void {
  const ended = played > picture.steps.size;
  const deadEnds = ended ? picture.deadEnds : [];
  const radius = badgeRadius(layout);
  if (picture.lit.size > 0) dimOthers(cr, layout, picture.lit, palette);
  for (const square of picture.ringed) paintRing(cr, layout, square, palette.hint);
  for (const square of deadEnds) paintRing(cr, layout, square, palette.clash.line);
  for (const line of picture.lines)
    if (line.ink !== 'ghost' || (picture.steps.get(line.to) ?? 0) <= played)
      paintLine(cr, layout, line, palette);
  for (const [square, capital] of picture.capitals)
    paintBadge(cr, badgeCentre(layout, square, 'top-left'), radius, capital, palette.hint, palette.blank);
  for (const [square, step] of picture.steps)
    if (step <= played)
      paintBadge(
        cr,
        badgeCentre(layout, square, 'top-right'),
        radius,
        String(step),
        palette.blank,
        palette.cursor,
      );
  for (const square of ended ? picture.crossed : []) {
    const corner = picture.steps.has(square) ? 'bottom-left' : 'top-right';
    paintCross(cr, badgeCentre(layout, square, corner), radius, palette);
  }
  for (const square of deadEnds)
    paintBadge(
      cr,
      badgeCentre(layout, square, 'bottom-left'),
      radius,
      '!',
      palette.clash.line,
      palette.blank,
    );
}
