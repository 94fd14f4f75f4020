import type Cairo from 'cairo';
import { BLACK, type Colour, mix, WHITE } from '../../../../common/view/colour.ts';
import { fill, fillAndStroke, strokeBlunt, traceStar } from '../../../../common/view/shapes.ts';
import { tr } from '../../../../common/view/translate.ts';
import { dark, light } from './colours.ts';
import { traceSparkle } from './figures.ts';
import type { LookRow } from './look-row.ts';

/** Paints a cup with a star, which reaches 1 from the origin. */
export function paintCup(cr: Cairo.Context, gold: Colour, edge: Colour): void {
  for (const hand of [-1, 1]) {
    cr.moveTo(hand * 0.55, -0.62);
    cr.curveTo(hand * 1.2, -0.8, hand * 1.05, 0, hand * 0.35, 0.08);
  }
  strokeBlunt(cr, edge, 0.14);
  cr.moveTo(-0.62, -0.85);
  cr.lineTo(0.62, -0.85);
  cr.curveTo(0.66, -0.1, 0.4, 0.2, 0.13, 0.3);
  cr.curveTo(0.1, 0.6, 0.3, 0.62, 0.48, 0.68);
  cr.lineTo(0.48, 0.9);
  cr.lineTo(-0.48, 0.9);
  cr.lineTo(-0.48, 0.68);
  cr.curveTo(-0.3, 0.62, -0.1, 0.6, -0.13, 0.3);
  cr.curveTo(-0.4, 0.2, -0.66, -0.1, -0.62, -0.85);
  fillAndStroke(cr, gold, edge, 0.09);
  traceStar(cr, { x: 0, y: -0.34 }, 0.36);
  fill(cr, gold === WHITE ? BLACK : WHITE);
}

/** Glazed tiles in a green frame, with a cup to win. */
export const classic: LookRow = {
  name: () => tr('Classic'),
  light,
  dark,
  font: 'Sans',
  rounding: 1,
  rule: 0.16,
  shine: 0.55,
  traceTrim: (cr, { x, y, width, height }) => {
    for (const share of [0, 0.47, 0.5, 0.53, 1]) {
      traceSparkle(cr, x + width * share, y + height / 2, height * (share % 0.5 ? 0.24 : 0.42), 0.4);
    }
  },
  paintEmblem: (cr, { gold }) => paintCup(cr, gold, mix(gold, BLACK, 0.65)),
};
