import type Cairo from 'cairo';
import { type Colour, mix } from '../../../../common/view/colour.ts';
import { type Box, clamp, inset } from '../../../../common/view/geometry.ts';
import { paintText } from '../../../../common/view/lettering.ts';
import { fill, fillAndStroke, stroke, traceRoundedBox } from '../../../../common/view/shapes.ts';
import type { HeatMap } from '../../core/heat-map.ts';
import { boxOf, type Grid } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { formatVisits, nameHeatMap } from '../wording/odds-wording.ts';
import type { Shading } from './board-picture.ts';

export const SWATCHES = 5;

/** The busiest square before the goal sets the top of the heat scale. */
export function mostVisits(visits: Float64Array): number {
  return visits.subarray(1, -1).reduce((highest, count) => Math.max(highest, count), Number.MIN_VALUE);
}

/** Shades each square by its visits, from plain for none to the full heat for the most. The goal is left golden. */
export function heatShading(visits: Float64Array, palette: Palette): Shading {
  const [goal, most] = [visits.length - 1, mostVisits(visits)];
  return (square) =>
    square === goal ? palette.goal : mix(palette.plain, palette.heat, visits[square] / most);
}

/** Paints the heat map's legend in a box: a row of swatches, each with its number, over a title in `ink`. */
export function paintHeatLegend(
  cr: Cairo.Context,
  box: Box,
  heat: HeatMap,
  palette: Palette,
  ink: Colour,
): void {
  const [width, height, most] = [box.width / SWATCHES, box.height * 0.52, mostVisits(heat.visits)];
  const size = box.height * 0.3;
  for (let step = 0; step < SWATCHES; step++) {
    const [share, x] = [step / (SWATCHES - 1), box.x + step * width];
    cr.rectangle(x, box.y, width, height);
    fill(cr, mix(palette.plain, palette.heat, share));
    const centre = { x: x + width / 2, y: box.y + height / 2 };
    paintText(cr, formatVisits(most * share), centre, { size, colour: palette.ink, bold: true });
  }
  cr.rectangle(box.x, box.y, box.width, height);
  stroke(cr, ink, box.height / 50, 0.4);
  const below = { x: box.x + box.width / 2, y: box.y + box.height * 0.78 };
  paintText(cr, nameHeatMap(heat), below, { size, colour: ink, maxWidth: box.width });
}

/** Outlines a square, and paints its visits on a tag: at its foot, or above it if the square is too small. */
export function paintVisits(
  cr: Cairo.Context,
  grid: Grid,
  square: number,
  visits: number,
  palette: Palette,
): void {
  const [box, text] = [boxOf(grid, square), `${formatVisits(visits)}×`];
  const size = clamp(grid.cell * 0.2, 12, 18);
  const [width, height] = [size * (0.68 * text.length + 0.7), size * 1.5];
  const tag = {
    x: Math.max(1, box.x + (box.width - width) / 2),
    y: grid.cell >= 2.2 * height ? box.y + box.height - height - 2 : box.y - height - 2,
    width,
    height,
  };
  traceRoundedBox(cr, inset(box, 1), grid.cell * 0.08);
  stroke(cr, palette.ink, 1.2);
  traceRoundedBox(cr, tag, height / 2);
  fillAndStroke(cr, palette.ink, palette.plain, 1);
  paintText(
    cr,
    text,
    { x: tag.x + width / 2, y: tag.y + height / 2 },
    { size, colour: palette.plain, bold: true },
  );
}
