import { BLACK, mix } from '../../../../common/view/colour.ts';
import { fill, fillAndStroke, traceStar } from '../../../../common/view/shapes.ts';
import { tr } from '../../../../common/view/translate.ts';
import type { Palette } from './colours.ts';
import { dark } from './colours.ts';
import { traceSparkle } from './figures.ts';
import type { LookRow } from './look-row.ts';

const dusk: Palette = {
  ...dark,
  look: 'night',
  theme: 'light',
  table: 0x2f3670,
  panel: 0x1d2254,
  panelInk: 0xeef0ff,
  frame: 0x0e1136,
  inlay: 0xc9d2ff,
  plain: 0x1a2054,
  tints: [0x2c3a80, 0x3b327e, 0x1f4273],
  goal: 0x54439e,
  ink: 0xeef0ff,
  gold: 0xffe28a,
  up: 0x8ff0d0,
  down: 0xffa8c8,
};

/** Hashes a number to a value from 0 to 1 that looks random but never changes. */
function scatter(number: number): number {
  return Math.abs(Math.sin(number * 12.9898) * 437.585) % 1;
}

/** A starry sky, with the moon to reach. */
export const night: LookRow = {
  name: () => tr('Night'),
  light: dusk,
  dark: {
    ...dusk,
    theme: 'dark',
    table: 0x070818,
    panel: 0x151838,
    frame: 0x1b2050,
    plain: 0x11153a,
    tints: [0x212c64, 0x2e2762, 0x18365e],
    goal: 0x463788,
  },
  font: 'Sans',
  rounding: 1,
  rule: 0.12,
  shine: 0,
  traceOrnament: (cr, square, x, y, cell) => {
    for (let star = 0; star < 2; star++) {
      const seed = square * 7 + star * 3;
      const reach = cell * (0.025 + (star ? 0 : 0.085 * scatter(seed + 2) ** 3));
      traceSparkle(
        cr,
        x + cell * (0.12 + 0.76 * scatter(seed)),
        y + cell * (0.48 + 0.4 * scatter(seed + 1)),
        reach,
        0.24,
      );
    }
  },
  ornamentOpacity: 0.6,
  traceTrim: (cr, { x, y, width, height }) => {
    for (let step = 0; step <= 20; step++) {
      traceSparkle(cr, x + (width * step) / 20, y + height / 2, height * (step % 5 ? 0.2 : 0.48), 0.22);
    }
  },
  paintEmblem: (cr, { gold }) => {
    cr.newSubPath();
    cr.arc(0, 0, 0.9, 0.2, 4.51);
    cr.arcNegative(0.35, -0.35, 0.75, 3.93, 0.78);
    cr.closePath();
    fillAndStroke(cr, gold, mix(gold, BLACK, 0.6), 0.07);
    traceStar(cr, { x: 0.42, y: -0.36 }, 0.36);
    fill(cr, gold);
  },
};
