import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../../../common/view/colour.ts';
import { centreOf, type Size } from '../../../../common/view/geometry.ts';
import { paintText } from '../../../../common/view/lettering.ts';
import {
  fill,
  fillAndStroke,
  paintAt,
  traceCircle,
  traceRoundedBox,
} from '../../../../common/view/shapes.ts';
import type { Palette } from '../looks/colours.ts';

const PIP = 0x22303a;
const LARGEST = 124;
const FACE = { x: -0.5, y: -0.5, width: 1, height: 1 };
/** The pips of each face, as places in a 3×3 grid in reading order. */
export const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

/** Paints the round dish that the die lies in, if the area has room for one. */
export function paintDish(cr: Cairo.Context, area: Size, palette: Palette): void {
  const radius = Math.min(area.width, area.height) / 2 - 6;
  if (radius < LARGEST * 0.72 || palette.theme.startsWith('contrast')) return;
  const centre = centreOf({ x: 0, y: 0, ...area });
  traceCircle(cr, centre, radius);
  fill(cr, palette.inlay);
  traceCircle(cr, centre, radius - 2);
  fill(cr, palette.frame);
  traceCircle(cr, centre, radius - 9);
  fill(cr, BLACK, 0.22);
}

/** Paints a die in the middle of an area: pips for 1 to 6, a numeral above that, a question mark for null. */
export function paintDie(cr: Cairo.Context, area: Size, roll: number | null, tilt: number): void {
  const centre = centreOf({ x: 0, y: 0, ...area });
  const size = Math.min(LARGEST, Math.min(area.width, area.height) * 0.76);
  const pips = PIPS[(roll ?? 0) - 1];
  paintAt(cr, centre, size, tilt, () => {
    traceRoundedBox(cr, { ...FACE, x: -0.48, y: -0.42 }, 0.2);
    fill(cr, BLACK, 0.18);
    traceRoundedBox(cr, { ...FACE, height: 1.045 }, 0.2);
    fillAndStroke(cr, 0xd5cfc0, 0x6f6a5f, 0.024);
    traceRoundedBox(cr, { x: -0.488, y: -0.488, width: 0.976, height: 0.966 }, 0.19);
    fill(cr, WHITE);
    for (const place of pips ?? []) {
      const spot = { x: ((place % 3) - 1) * 0.255, y: (Math.floor(place / 3) - 1) * 0.255 };
      traceCircle(cr, spot, roll === 1 ? 0.13 : 0.092);
    }
    fill(cr, roll === 1 ? 0xc8281e : PIP);
  });
  if (!pips) paintText(cr, String(roll ?? '?'), centre, { size: size * 0.62, colour: PIP, bold: true });
}
