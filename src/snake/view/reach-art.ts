import Cairo from 'cairo';
import { inset } from '../../common/view/geometry.ts';
import { fill, paintAt, stroke, traceCircle, traceLine, traceRoundedBox } from '../../common/view/shapes.ts';
import { isLadder, type Jump } from '../core/board.ts';
import type { Reach } from '../core/reach.ts';
import type { BoardPicture } from './board-art.ts';
import { courseOf } from './course.ts';
import { boxOf, project } from './layout.ts';
import type { Palette } from './palette.ts';

/** Narrower squares have no room for a die or a count. */
export const SMALLEST_DRAWN_CELL = 16;
/** The most straight pieces in the light along a snake. */
const MOST_PIECES = 60;
/** The pips of the faces 2 to 6 come in opposite pairs; this is one of each pair. */
const PIP_PAIRS = [
  [1, -1],
  [1, 1],
  [1, 0],
];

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

/** Lays a band of light along a jump. All shows through it, so it buries no head, foot or number. */
function paintGlow(cr: Cairo.Context, { board, grid }: BoardPicture, jump: Jump, palette: Palette): void {
  const { length, pointAt } = courseOf(board, jump);
  const pieces = isLadder(jump) ? 1 : Math.min(MOST_PIECES, Math.ceil(length * 5));
  const line = Array.from({ length: pieces + 1 }, (_, piece) =>
    project(grid, pointAt((length * piece) / pieces)),
  );
  const width = Math.max(6, grid.cell * 0.62);
  // A wide line less a narrower one leaves a crisp rim round a faint middle.
  cr.pushGroup();
  traceLine(cr, line);
  stroke(cr, palette.ring, width, 0.85);
  cr.setOperator(Cairo.Operator.SOURCE);
  traceLine(cr, line);
  stroke(cr, palette.ring, width - Math.max(3, grid.cell * 0.07), 0.14);
  cr.popGroupToSource();
  cr.paint();
}

/** Lights the jumps within reach, and marks the start of each with the face of the die that leads there. */
export function paintReach(
  cr: Cairo.Context,
  picture: BoardPicture,
  reach: readonly Reach[],
  palette: Palette,
): void {
  const { grid } = picture;
  for (const { jump } of reach) paintGlow(cr, picture, jump, palette);
  if (grid.cell < SMALLEST_DRAWN_CELL) return;
  const size = Math.max(11, grid.cell * 0.28);
  for (const { roll, jump } of reach) {
    const { x, y } = boxOf(grid, jump.from);
    const at = { x: x + size * 0.6, y: y + grid.cell - size * 0.6 };
    paintAt(cr, at, size, 0, () => paintSmallDie(cr, roll, palette));
  }
}
