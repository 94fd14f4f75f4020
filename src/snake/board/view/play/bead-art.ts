import type Cairo from 'cairo';
import { mix } from '../../../../common/view/colour.ts';
import type { Size } from '../../../../common/view/geometry.ts';
import { paintText } from '../../../../common/view/lettering.ts';
import { fill, traceCircle } from '../../../../common/view/shapes.ts';
import { DIE_FACES } from '../../core/rules.ts';
import type { Palette } from '../looks/colours.ts';

/** Paints a bead for each square of a roll, and numbers those that the pawn has hopped. Dots fill the row up to six. */
export function paintBeads(
  cr: Cairo.Context,
  area: Size,
  roll: number,
  counted: number,
  palette: Palette,
): void {
  const places = Math.max(DIE_FACES, roll);
  const slot = area.width / places;
  const radius = Math.min(slot * 0.45, area.height / 2 - 1);
  for (let count = 1; count <= places; count++) {
    const centre = { x: (count - 0.5) * slot, y: area.height / 2 };
    traceCircle(cr, centre, count <= roll ? radius : 3);
    const done = count === counted ? palette.panelInk : mix(palette.panel, palette.gold, 0.4);
    fill(cr, count <= counted ? done : mix(palette.panel, palette.panelInk, 0.16));
    const colour = count === counted ? palette.panel : palette.panelInk;
    if (count <= counted) paintText(cr, String(count), centre, { size: radius * 1.15, colour, bold: true });
  }
}
