import { BLACK, mix } from '../../../../common/view/colour.ts';
import { fill, fillAndStroke, traceCircle, tracePolygon } from '../../../../common/view/shapes.ts';
import { tr } from '../../../../common/view/translate.ts';
import { dark, light } from './colours.ts';
import { traceSparkle } from './figures.ts';
import type { LookRow } from './look-row.ts';

const CROWN = [
  { x: -0.68, y: 0.72 },
  { x: -0.88, y: -0.42 },
  { x: -0.38, y: 0.06 },
  { x: 0, y: -0.68 },
  { x: 0.38, y: 0.06 },
  { x: 0.88, y: -0.42 },
  { x: 0.68, y: 0.72 },
];

/** A board printed in three inks on yellowed card, with a crown to win. */
export const vintage: LookRow = {
  name: () => tr('Vintage'),
  light: {
    ...light,
    look: 'vintage',
    table: 0xd9c7a3,
    panel: 0xf4e8ca,
    panelInk: 0x38220f,
    frame: 0x86281d,
    inlay: 0xf3e1b2,
    plain: 0xf6ebcd,
    tints: [0xe8c36e, 0xe6a891, 0xaac4b6],
    goal: 0xecc24f,
    ink: 0x2e1c0e,
    gold: 0xc93a26,
    ring: 0x1b4a8c,
    up: 0x27564a,
    down: 0x9c2a1c,
    tagInk: 0xfbf3dc,
  },
  dark: {
    ...dark,
    look: 'vintage',
    table: 0x161214,
    panel: 0x241c1e,
    panelInk: 0xf4e4bf,
    frame: 0x761f18,
    inlay: 0xdcbd7e,
    plain: 0x1f1a1d,
    tints: [0x1c3a66, 0x70211c, 0x144838],
    goal: 0x8f3a12,
    ink: 0xf8ebca,
    up: 0xb5d6b0,
    down: 0xf0ab92,
  },
  font: 'Serif',
  rounding: 0.2,
  rule: 0.6,
  shine: 0,
  traceOrnament: (cr, square, x, y, cell) => {
    if (square % 2 === 0) return;
    const [across, down] = [x + cell * 0.54, y + cell * 0.58];
    traceSparkle(cr, across, down, cell * 0.29, 0.2);
    for (let petal = 0; petal < 4; petal++) {
      const at = {
        x: across + cell * (petal & 1 ? 0.14 : -0.14),
        y: down + cell * (petal & 2 ? 0.14 : -0.14),
      };
      traceCircle(cr, at, cell * 0.055);
    }
  },
  ornamentOpacity: 0.13,
  traceTrim: (cr, { x, y, width, height }) => {
    const count = 2 * Math.round(width / height / 2);
    for (let step = 0; step <= count; step++) {
      traceSparkle(cr, x + (width * step) / count, y + height / 2, height * (step % 2 ? 0.17 : 0.4), 0.42);
    }
  },
  paintEmblem: (cr, { gold, goal }) => {
    const edge = mix(gold, BLACK, 0.7);
    tracePolygon(cr, CROWN);
    fillAndStroke(cr, gold, edge, 0.09);
    for (const tip of [1, 3, 5]) traceCircle(cr, CROWN[tip], 0.15);
    cr.rectangle(-0.72, 0.52, 1.44, 0.26);
    fillAndStroke(cr, mix(gold, 0xfff4d6, 0.85), edge, 0.08);
    traceSparkle(cr, 0, 0.14, 0.24, 0.4);
    fill(cr, goal);
  },
};
