import type Cairo from 'cairo';
import { inset } from '../../common/view/geometry.ts';
import {
  fill,
  paintAt,
  strokeBlunt,
  traceCircle,
  traceLine,
  traceRoundedBox,
} from '../../common/view/shapes.ts';
import type { Jump } from '../core/board.ts';
import type { Reach } from '../core/reach.ts';
import type { BoardPicture } from './board-art.ts';
import { courseOf } from './course.ts';
import { paintJump } from './jumps/jump-art.ts';
import { boxOf, project } from './layout.ts';
import type { Palette } from './palette.ts';

/** On narrower squares, a jump that stands out is a line, and has no die beside it. */
export const SMALLEST_DRAWN_CELL = 16;
const LINE_POINTS = 32;
/** The pips of the faces 2 to 6 come in opposite pairs; this is one of each pair. */
const PIP_PAIRS = [
  [1, -1],
  [1, 1],
  [1, 0],
];

/** Raises a jump above the rest. */
export function liftJump(cr: Cairo.Context, picture: BoardPicture, jump: Jump, palette: Palette): void {
  const { board, grid } = picture;
  if (grid.cell >= SMALLEST_DRAWN_CELL) {
    paintJump(cr, picture, jump, palette, { lifted: true });
    return;
  }
  const { length, pointAt } = courseOf(board, jump);
  const line = Array.from({ length: LINE_POINTS + 1 }, (_, index) =>
    project(grid, pointAt((length * index) / LINE_POINTS)),
  );
  traceLine(cr, line);
  strokeBlunt(cr, palette.plain, 5);
  traceLine(cr, line);
  strokeBlunt(cr, palette.ink, 2);
  traceCircle(cr, line[LINE_POINTS], 3.5);
  fill(cr, palette.ink);
}

/** Paints a small die, one unit wide, round the origin. */
function paintSmallDie(cr: Cairo.Context, roll: number, palette: Palette): void {
  const box = { x: -0.5, y: -0.5, width: 1, height: 1 };
  traceRoundedBox(cr, inset(box, -0.08), 0.3);
  fill(cr, palette.plain);
  traceRoundedBox(cr, box, 0.22);
  fill(cr, palette.ring);
  if (roll % 2 === 1) traceCircle(cr, { x: 0, y: 0 }, 0.11);
  for (const [x, y] of PIP_PAIRS.slice(0, roll >> 1)) {
    for (const way of [-0.26, 0.26]) traceCircle(cr, { x: x * way, y: y * way }, 0.105);
  }
  fill(cr, palette.plain);
}

/** Lifts the jumps within reach, and marks the start of each with the face of the die that leads there. */
export function paintReach(
  cr: Cairo.Context,
  picture: BoardPicture,
  reach: readonly Reach[],
  palette: Palette,
): void {
  const { grid } = picture;
  for (const { jump } of reach) liftJump(cr, picture, jump, palette);
  if (grid.cell < SMALLEST_DRAWN_CELL) return;
  const size = Math.max(11, grid.cell * 0.28);
  for (const { roll, jump } of reach) {
    const { x, y } = boxOf(grid, jump.from);
    const at = { x: x + size * 0.6, y: y + grid.cell - size * 0.6 };
    paintAt(cr, at, size, 0, () => paintSmallDie(cr, roll, palette));
  }
}
