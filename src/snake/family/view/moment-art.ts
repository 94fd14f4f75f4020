import type Cairo from 'cairo';
import { centreOf, clamp, inset } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import { fill, fillAndStroke, stroke, traceRoundedBox } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { boxOf, frameOf, type Grid, type Layout } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { RuleMoment } from '../core/moments.ts';
import { FINGER } from './touch-targets.ts';

const PULSE_MS = 1100;

/** Lights the square to hop on next, in a frame that a finger can hit. With an infinite `elapsed` it is still. */
export function paintNextSquare(
  cr: Cairo.Context,
  grid: Grid,
  square: number,
  elapsed: number,
  palette: Palette,
): void {
  const swell = Number.isFinite(elapsed) ? Math.sin((elapsed / PULSE_MS) * Math.PI) ** 2 : 0;
  const tiny = grid.cell < FINGER / 2;
  const width = tiny ? FINGER : grid.cell;
  const box = boxOf(grid, square);
  traceRoundedBox(cr, box, grid.cell * 0.16);
  fill(cr, palette.gold, tiny ? 1 : 0.3 + 0.2 * swell);
  const frame = inset(box, (grid.cell - width) / 2 - width * (0.03 + 0.08 * swell));
  for (const [colour, pen] of [
    [palette.ink, 0.13],
    [palette.gold, 0.07],
  ]) {
    traceRoundedBox(cr, frame, width * 0.16);
    stroke(cr, colour, width * pen);
  }
}

/** Words a rule in as few words as fit on a sign. */
function signOf(kind: RuleMoment['kind']): string {
  return {
    bumped: tr('Bump!'),
    'sent-back': tr('Go back!'),
    missed: tr('Miss a turn!'),
    again: tr('Roll again!'),
    'needs-six': tr('Wait for a six!'),
  }[kind];
}

/** Holds up a rule's sign above a square, or below it in the top row. Square 0 is the start. */
export function paintSign(
  cr: Cairo.Context,
  { grid, startPad }: Layout,
  { kind, square, pawn }: { kind: RuleMoment['kind']; square: number; pawn: number },
  palette: Palette,
): void {
  const [text, frame] = [signOf(kind), frameOf(grid)];
  const place = square === 0 ? startPad : boxOf(grid, square);
  const size = clamp(frame.width / 22, 16, 44);
  const [width, height] = [size * (text.length * 0.56 + 1.4), size * 1.9];
  const above = place.y - height - 4;
  const x = clamp(centreOf(place).x - width / 2, startPad.x, frame.x + frame.width - width);
  const box = { x, y: above < frame.y ? place.y + place.height + 4 : above, width, height };
  traceRoundedBox(cr, box, size * 0.6);
  fillAndStroke(cr, palette.panel, palette.pawns[pawn], size * 0.2);
  paintText(cr, text, centreOf(box), { size, colour: palette.panelInk, bold: true, maxWidth: width - size });
}
