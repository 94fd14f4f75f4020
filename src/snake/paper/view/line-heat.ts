import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { stroke } from '../../../common/view/shapes.ts';
import { goalOf } from '../../board/core/board.ts';
import type { HeatMap } from '../../board/core/heat-map.ts';
import { boxOf, type Grid } from '../../board/view/layout.ts';
import { mostVisits, SWATCHES } from '../../board/view/squares/heat-art.ts';
import { formatVisits, nameHeatMap } from '../../board/view/wording/odds-wording.ts';

/** The dots along each edge of a square. */
const DOTS = 6;

/** Fills a square with dots, whose width shows a share from 0 to 1. */
function paintDots(cr: Cairo.Context, { x, y, width }: Box, share: number): void {
  const step = width / DOTS;
  if (share === 0) return;
  cr.save();
  // GJS refuses a dash of no length.
  cr.setDash([step * 0.001, step * 0.999], 0);
  for (let row = 0.5; row < DOTS; row++) {
    cr.moveTo(x + step / 2, y + row * step);
    cr.relLineTo(width - step / 2, 0);
  }
  stroke(cr, BLACK, step * 0.45 * share);
  cr.restore();
}

/** Shows a heat map without grey: the more a square is visited, the larger its dots. */
export function paintLineHeat(cr: Cairo.Context, grid: Grid, { visits }: HeatMap): void {
  const most = mostVisits(visits);
  for (let square = 1; square < goalOf(grid); square++)
    paintDots(cr, boxOf(grid, square), visits[square] / most);
}

/** Paints the legend of those dots in a box: a row of samples, each with its number beside it, over a title. */
export function paintLineLegend(cr: Cairo.Context, box: Box, heat: HeatMap): void {
  const [width, height, most] = [box.width / SWATCHES, box.height * 0.55, mostVisits(heat.visits)];
  const style = { size: box.height * 0.3, colour: BLACK };
  for (let step = 0; step < SWATCHES; step++) {
    const [share, x] = [step / (SWATCHES - 1), box.x + step * width];
    paintDots(cr, { x, y: box.y, width: height, height }, share);
    cr.rectangle(x, box.y, height, height);
    stroke(cr, BLACK, box.height / 50);
    const beside = { x: x + height * 1.15, y: box.y + height / 2 };
    paintText(cr, formatVisits(most * share), beside, { ...style, bold: true, align: 0 });
  }
  const below = { x: box.x + box.width / 2, y: box.y + box.height * 0.8 };
  paintText(cr, nameHeatMap(heat), below, { ...style, maxWidth: box.width });
}
