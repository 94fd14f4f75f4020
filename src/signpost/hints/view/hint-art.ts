import type Cairo from 'cairo';
import { centreOf } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, stroke, traceRoundedBox } from '../../../common/view/shapes.ts';
import { areaOf } from '../../puzzle/core/grid.ts';
import { numberOf } from '../../puzzle/core/labels.ts';
import { boxOf, type Layout } from '../../puzzle/view/layout.ts';
import { paintLink } from '../../puzzle/view/link-art.ts';
import { paintCapitals, paintRing } from '../../puzzle/view/naming.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import { clipOutLabels, traceTile } from '../../puzzle/view/square-art.ts';
import type { HintLine, HintPicture } from './hint-picture.ts';

/** How much of the background is laid over the squares that do not matter. */
const DIMMING = { searching: 0.38, otherwise: 0.68 };

/** A dead end's ring is wider than the cursor's, so that it shows under it. */
const RING_WIDTHS = { 'dead-end': 0.1, failing: 0.025 };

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
    right: palette.hint,
    tried: palette.tentative,
    forced: palette.tentative,
    route: palette.cursor,
    failing: palette.clash.line,
  };
  const width = line.faint ? 0.024 : Math.max(0.046, 2.4 / layout.cell);
  const pen = width * layout.cell;
  if (!line.faint) paintLink(cr, layout, line, { colour: palette.blank, width: width * 1.7, opacity: 0.7 });
  if (line.ink === 'forced') cr.setDash([pen * 1.2, pen * 1.9], 0);
  paintLink(cr, layout, line, { colour: colours[line.ink], width });
  cr.setDash([], 0);
}

/** Paints the number that a square would get, beside its arrow and in the ink of a trial. */
function paintNumber(
  cr: Cairo.Context,
  layout: Layout,
  square: number,
  number: number,
  palette: Palette,
): void {
  const { x, y, width: cell } = boxOf(layout, square);
  const box = { x: x + cell * 0.06, y: y + cell * 0.45, width: cell * 0.42, height: cell * 0.26 };
  traceRoundedBox(cr, box, cell * 0.07);
  fill(cr, palette.tentative);
  const style = { size: cell * 0.2, colour: palette.blank, bold: true, maxWidth: box.width * 0.94 };
  paintText(cr, `=${number}`, centreOf(box), style);
}

/** Paints advice over the board. While a trial plays, only `played` of its forced links show, and what fails comes after them. */
export function paintHint(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  picture: HintPicture,
  palette: Palette,
  played = Number.POSITIVE_INFINITY,
): void {
  const ended = played > picture.forced;
  if (picture.lit.size > 0) spotlight(cr, layout, picture, palette);
  for (const [square, ring] of picture.rings) {
    if (ring === 'look') paintRing(cr, layout, square, palette.hint);
    else if (ended) paintRing(cr, layout, square, palette.clash.line, RING_WIDTHS[ring]);
  }
  cr.save();
  clipOutLabels(cr, scene, layout, picture.lit);
  let forced = 0;
  for (const line of picture.lines) {
    const shows = line.ink === 'forced' ? ++forced <= played : ended || line === picture.lines[0];
    if (shows) paintLine(cr, layout, line, palette);
  }
  cr.restore();
  paintCapitals(cr, layout, picture.capitals, palette);
  for (const [square, number] of ended ? picture.numbers : [])
    if (numberOf(scene.labels[square]) !== number) paintNumber(cr, layout, square, number, palette);
}
