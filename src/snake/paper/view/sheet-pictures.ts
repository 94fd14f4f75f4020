import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK, WHITE } from '../../../common/view/colour.ts';
import { fillAndStroke, paintAt, traceRoundedBox, traceStar } from '../../../common/view/shapes.ts';
import { type Jump, squareShape } from '../../board/core/board.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { Ink } from './inks.ts';
import { paintCounter } from './kit-counters.ts';
import { paintPips } from './kit-die.ts';
import { paintPrize } from './paper-board.ts';
import { paintPaperJumps, paperJumpsOf } from './paper-jumps.ts';
import type { Topic } from './sheet-wording.ts';

const SIZE = { width: 160, height: 160 };
const MIDDLE = { x: 80, y: 80 };
/** The jumps lie on a board of four squares, of which the picture shows the middle. */
const GRID = { ...squareShape(2), cell: 96, origin: { x: -34, y: -22 } };

/** Paints a ladder or a snake as it is on the board, but with no squares under it. */
function paintSample(cr: Cairo.Context, jump: Jump, ink: Ink, palette: Palette): void {
  const picture = { board: { ...squareShape(2), jumps: [jump] }, grid: GRID };
  paintPaperJumps(cr, picture, paperJumpsOf(picture, palette, ink), palette, ink);
}

/** Paints a die that shows a number. */
function paintDie(cr: Cairo.Context, pips: number): void {
  paintAt(cr, MIDDLE, 1.1, -0.2, () => {
    traceRoundedBox(cr, { x: -50, y: -50, width: 100, height: 100 }, 18);
    fillAndStroke(cr, WHITE, BLACK, 3.5);
    paintPips(cr, pips);
  });
}

/** Paints one counter that pushes another away. */
function paintBump(cr: Cairo.Context, ink: Ink, { pawns }: Palette): void {
  paintCounter(cr, { x: 108, y: 56 }, 80, 1, ink === 'line' ? undefined : pawns[1]);
  paintCounter(cr, { x: 56, y: 100 }, 92, 2, ink === 'line' ? undefined : pawns[2]);
}

/** Paints the star that stands for special squares. */
function paintStar(cr: Cairo.Context, ink: Ink, { gold }: Palette): void {
  traceStar(cr, MIDDLE, 66);
  fillAndStroke(cr, ink === 'line' ? WHITE : gold, BLACK, 3.5);
}

/** Draws the small picture beside a rule. */
export function rulePicture(topic: Topic, ink: Ink, palette: Palette): Artwork {
  const painters: Record<Topic, Artwork['paint']> = {
    roll: (cr) => paintDie(cr, 3),
    six: (cr) => paintDie(cr, 6),
    ladder: (cr) => paintSample(cr, { from: 1, to: 3 }, ink, palette),
    snake: (cr) => paintSample(cr, { from: 3, to: 1 }, ink, palette),
    action: (cr) => paintStar(cr, ink, palette),
    bump: (cr) => paintBump(cr, ink, palette),
    win: (cr) => paintAt(cr, MIDDLE, 64, 0, () => paintPrize(cr, ink, palette)),
  };
  return { size: SIZE, paint: painters[topic] };
}
