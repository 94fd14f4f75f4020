import type Cairo from 'cairo';
import type { Size } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, stroke, traceLine, traceRoundedBox } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Palette } from '../../board/view/looks/colours.ts';

const PAD = 8;
const TEXT_SIZE = 11;
/** The room for a line of text above or below a plot. */
const LINE = 19;

/** Paints a chart's card. */
function paintCard(cr: Cairo.Context, area: Size, palette: Palette): void {
  traceRoundedBox(cr, { x: 0, y: 0, ...area }, 6);
  fill(cr, palette.plain);
}

/** Paints a dashed line that marks an average. */
function paintAverage(
  cr: Cairo.Context,
  ends: readonly [number, number, number, number],
  palette: Palette,
): void {
  traceLine(cr, [
    { x: ends[0], y: ends[1] },
    { x: ends[2], y: ends[3] },
  ]);
  cr.setDash([3, 4], 0);
  stroke(cr, palette.ink, 1.2);
  cr.setDash([], 0);
}

/** Paints a bar for each face of the die, and a line at the count that a fair die averages. */
export function paintTally(cr: Cairo.Context, area: Size, faces: readonly number[], palette: Palette): void {
  paintCard(cr, area, palette);
  const style = { size: TEXT_SIZE, colour: palette.ink };
  const slot = (area.width - 2 * PAD) / (faces.length + 1);
  const floor = area.height - LINE;
  const scale = (floor - LINE) / Math.max(1, ...faces);
  const fair = floor - (scale * faces.reduce((sum, count) => sum + count)) / faces.length;
  faces.forEach((count, index) => {
    const x = PAD + (index + 0.5) * slot;
    cr.rectangle(x - slot * 0.32, floor - count * scale - 1, slot * 0.64, count * scale + 1);
    fill(cr, palette.pawns[0]);
    paintText(cr, String(index + 1), { x, y: floor + LINE / 2 }, { ...style, bold: true });
    paintText(cr, `${count}×`, { x, y: LINE / 2 }, { ...style, maxWidth: slot });
  });
  const right = PAD + faces.length * slot;
  paintAverage(cr, [PAD, fair, right, fair], palette);
  paintText(cr, tr('fair'), { x: right + 4, y: fair }, { ...style, align: 0, maxWidth: slot });
}
