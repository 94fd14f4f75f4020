import type Cairo from 'cairo';
import type { Size } from '../../../../common/view/geometry.ts';
import { tr } from '../../../../common/view/translate.ts';
import { type Jump, squareShape } from '../../core/board.ts';
import { paintJumps } from '../jumps/jump-art.ts';
import { anchorOf, type Grid, project } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import type { BoardPicture } from '../squares/board-picture.ts';
import { chequered, paintNumbers, paintSquares } from '../squares/square-art.ts';
import { paintCursor } from './cursor-art.ts';
import { paintDie } from './die-art.ts';
import { paintPawn } from './pawn-art.ts';
import { paintRing } from './scene.ts';

export const LEGEND_PICTURE: Size = { width: 132, height: 66 };

/** One line of the help: a picture, and the words beside it. */
export interface LegendEntry {
  readonly title: string;
  readonly text: string;
  readonly paint: (cr: Cairo.Context, palette: Palette) => void;
}

/** The pictures show the bottom left corner of a board of this side, four squares by two. */
const SIDE = 5;
const VIEW = { x: 0, y: 3, width: 4, height: 2 };
const GRID: Grid = { ...squareShape(SIDE), cell: 33, origin: { x: 0, y: -3 * 33 } };

const POINTED_AT: Jump = { from: 8, to: 1 };

/** All of the legend's pictures use the same small board. */
function sample(jumps: readonly Jump[]): BoardPicture {
  return { board: { ...squareShape(SIDE), jumps }, grid: GRID };
}

/** Paints the sample corner with some jumps on it. */
function paintSample(cr: Cairo.Context, jumps: readonly Jump[], palette: Palette): void {
  const [picture, shade] = [sample(jumps), chequered(GRID, palette)];
  paintSquares(cr, picture, VIEW, shade, palette);
  paintJumps(cr, picture, palette);
  paintNumbers(cr, picture, VIEW, shade, palette);
}

/** Paints a ladder on the sample corner. */
export function paintLadderSample(cr: Cairo.Context, palette: Palette): void {
  paintSample(cr, [{ from: 1, to: 7 }], palette);
}

/** Paints a snake on the sample corner. */
export function paintSnakeSample(cr: Cairo.Context, palette: Palette): void {
  paintSample(cr, [{ from: 10, to: 4 }], palette);
}

/** Explains the game with the game's own artwork. */
export function legend(): LegendEntry[] {
  return [
    {
      title: tr('Your pawn'),
      text: tr(
        'The blue pawn in the ringed square is you. It begins on Start. Reach or pass the goal to win.',
      ),
      paint: (cr, palette) => {
        paintSample(cr, [], palette);
        paintRing(cr, GRID, 3, palette);
        paintPawn(cr, project(GRID, anchorOf(GRID, 3)), GRID.cell, { seat: 0, lift: 0 }, palette);
      },
    },
    {
      title: tr('Ladders'),
      text: tr(
        'Straight, with rails and rungs. Land on the round foot and you climb the way its arrow points.',
      ),
      paint: paintLadderSample,
    },
    {
      title: tr('Snakes'),
      text: tr('Curved, with a face. Land on the head and you slide down to the tip of the tail.'),
      paint: paintSnakeSample,
    },
    {
      title: tr('Moving'),
      text: tr('Press Move, Space or Return, or click the die. The keys 1 to 9 move exactly that far.'),
      paint: (cr) => paintDie(cr, LEGEND_PICTURE, 5, 0),
    },
    {
      title: tr('Where does it lead?'),
      text: tr(
        'The tag on its first square tells you. Or point at that square, or go there with the arrow keys.',
      ),
      paint: (cr, palette) => {
        paintSample(cr, [POINTED_AT], palette);
        paintCursor(cr, sample([POINTED_AT]), POINTED_AT.from, palette);
      },
    },
  ];
}
