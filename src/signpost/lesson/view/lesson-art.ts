import type Cairo from 'cairo';
import { inset } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, stroke, traceCircle, traceRoundedBox } from '../../../common/view/shapes.ts';
import { boxOf, type Layout } from '../../puzzle/view/layout.ts';
import type { Palette } from '../../puzzle/view/palette.ts';

/** The signs that the words share with the board. Letters, numbers, dots and the star all mean something else. */
export const SIGNS: readonly string[] = ['◆', '▲', '■'];

/** Outlines the squares that a step speaks of, and puts each one's sign on its top right corner. */
export function paintSigns(
  cr: Cairo.Context,
  layout: Layout,
  squares: readonly number[],
  palette: Palette,
): void {
  const { cell } = layout;
  squares.forEach((square, index) => {
    const box = inset(boxOf(layout, square), cell * 0.07);
    traceRoundedBox(cr, box, cell * 0.06);
    cr.setDash([cell * 0.05, cell * 0.07], 0);
    stroke(cr, palette.hint, cell * 0.025);
    cr.setDash([], 0);
    const centre = { x: box.x + box.width - cell * 0.06, y: box.y + cell * 0.06 };
    traceCircle(cr, centre, cell * 0.13);
    fill(cr, palette.hint);
    paintText(cr, SIGNS[index], centre, { size: cell * 0.18, colour: palette.blank });
  });
}
