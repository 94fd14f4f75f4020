import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK, WHITE } from '../../../common/view/colour.ts';
import { fillAndStroke, paintAt, traceRoundedBox } from '../../../common/view/shapes.ts';
import { type Jump, squareShape } from '../../board/core/board.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { Ink } from './inks.ts';
import { paintPips } from './kit-die.ts';
import { paintPrize } from './paper-board.ts';
import { paintPaperJumps, paperJumpsOf } from './paper-jumps.ts';

const SIZE = { width: 160, height: 160 };
const MIDDLE = { x: 80, y: 80 };
/** The jumps lie on a board of four squares, of which the picture shows the middle. */
const GRID = { ...squareShape(2), cell: 96, origin: { x: -34, y: -22 } };

/** Paints a ladder or a snake as it is on the board, but with no squares under it. */
function paintSample(cr: Cairo.Context, jump: Jump, ink: Ink, palette: Palette): void {
  const picture = { board: { ...squareShape(2), jumps: [jump] }, grid: GRID };
  paintPaperJumps(cr, picture, paperJumpsOf(picture, palette, ink), palette, ink);
}

/** Paints a die that shows a five. */
function paintDie(cr: Cairo.Context): void {
  paintAt(cr, MIDDLE, 1.1, -0.2, () => {
    traceRoundedBox(cr, { x: -50, y: -50, width: 100, height: 100 }, 18);
    fillAndStroke(cr, WHITE, BLACK, 3.5);
    paintPips(cr, 5);
  });
}

/** The rules are pictured by a die, a ladder, a snake and the prize on the last square. */
export function rulePictures(ink: Ink, palette: Palette): Artwork[] {
  const painters: Artwork['paint'][] = [
    paintDie,
    (cr) => paintSample(cr, { from: 1, to: 3 }, ink, palette),
    (cr) => paintSample(cr, { from: 3, to: 1 }, ink, palette),
    (cr) => paintAt(cr, MIDDLE, 64, 0, () => paintPrize(cr, ink, palette)),
  ];
  return painters.map((paint) => ({ size: SIZE, paint }));
}
