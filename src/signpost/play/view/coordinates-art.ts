import type Cairo from 'cairo';
import { type Box, centreOf, type Point } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, traceRoundedBox } from '../../../common/view/shapes.ts';
import { type Layout, MARGIN } from '../../puzzle/view/layout.ts';
import type { Palette } from '../../puzzle/view/palette.ts';

/** The least room that a number needs along a ruler, in pixels. */
const NUMBER_ROOM = 15;

/** The rulers lie above and left of the grid, and stick to the view's `corner` when it is scrolled. */
export function rulersOf({ box }: Layout, corner: Point): Box[] {
  return [
    { ...box, y: Math.max(box.y - MARGIN, corner.y), height: MARGIN },
    { ...box, x: Math.max(box.x - MARGIN, corner.x), width: MARGIN },
  ];
}

/** Numbers the columns from the left or the rows from the top, as the texts do. Tiny squares get every fifth number. */
export function paintRuler(
  cr: Cairo.Context,
  { grid, cell }: Layout,
  ruler: Box,
  rows: boolean,
  palette: Palette,
): void {
  traceRoundedBox(cr, ruler, 5);
  fill(cr, palette.finished);
  const middle = centreOf(ruler);
  const step = cell < NUMBER_ROOM ? 5 : 1;
  const style = { size: 12, colour: palette.ink, bold: true, maxWidth: MARGIN - 1 };
  for (let number = step; number <= (rows ? grid.height : grid.width); number += step) {
    const along = (number - 0.5) * cell;
    paintText(
      cr,
      String(number),
      rows ? { x: middle.x, y: ruler.y + along } : { x: ruler.x + along, y: middle.y },
      style,
    );
  }
}
