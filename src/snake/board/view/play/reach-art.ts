import Cairo from 'cairo';
import { type Box, inset, type Point } from '../../../../common/view/geometry.ts';
import {
  clipTo,
  fill,
  paintAt,
  stroke,
  traceCircle,
  traceLine,
  traceRoundedBox,
} from '../../../../common/view/shapes.ts';
import { isLadder, type Jump, jumpsInPlay } from '../../core/board.ts';
import type { Reach } from '../../core/reach.ts';
import { inViewOf } from '../in-view.ts';
import { courseOf } from '../jumps/course.ts';
import { boxOf, isNumbered, project } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import type { BoardPicture } from '../squares/board-picture.ts';
import { isCramped, tagOf } from '../squares/number-art.ts';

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

/** Splits a jump's course into straight pieces, in the units of the drawing. */
function lineOf({ board, grid }: BoardPicture, jump: Jump): Point[] {
  const { length, pointAt } = courseOf(board, jump);
  const pieces = isLadder(jump) ? 1 : Math.min(MOST_PIECES, Math.ceil((length * grid.cell) / 10));
  return Array.from({ length: pieces + 1 }, (_, piece) => project(grid, pointAt((length * piece) / pieces)));
}

/** Lays bands of light along some lines, and under the tags. All else shows through them. */
function paintGlow(
  cr: Cairo.Context,
  lines: readonly Point[][],
  tags: readonly Box[],
  cell: number,
  palette: Palette,
): void {
  const width = Math.max(6, cell * 0.62);
  const [xs, ys] = [lines.flat().map(({ x }) => x), lines.flat().map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)].map((at) => Math.floor(at - width));
  cr.save();
  // The clip keeps the group small.
  clipTo(cr, {
    x,
    y,
    width: Math.ceil(Math.max(...xs) + width - x),
    height: Math.ceil(Math.max(...ys) + width - y),
  });
  cr.pushGroup();
  for (const line of lines) traceLine(cr, line);
  stroke(cr, palette.ring, width, 0.9);
  // Rubbing out most of the middle leaves a crisp rim.
  cr.setOperator(Cairo.Operator.DEST_OUT);
  for (const line of lines) traceLine(cr, line);
  stroke(cr, palette.ring, width - Math.max(3, cell * 0.08), 0.86);
  for (const tag of tags) traceRoundedBox(cr, tag, tag.height * 0.3);
  fill(cr, palette.ring);
  cr.popGroupToSource();
  cr.paint();
  cr.restore();
}

/**
 * Lights the jumps within reach, and marks the start of each with the face of the die that leads there.
 * `across` counts the squares across the view.
 */
export function paintReach(
  cr: Cairo.Context,
  picture: BoardPicture,
  reach: readonly Reach[],
  palette: Palette,
  across = picture.grid.side,
): void {
  const { board, grid } = picture;
  const tagged = across < grid.side || isNumbered(grid) ? jumpsInPlay(board) : [];
  const lines = reach.map(({ jump }) => lineOf(picture, jump));
  if (lines.length === 0) return;
  const inView = inViewOf(cr, grid);
  const tags = tagged
    .filter(({ from }) => inView(from))
    .map((jump) => tagOf(grid, jump, isCramped(grid, across)));
  paintGlow(cr, lines, tags, grid.cell, palette);
  if (grid.cell < SMALLEST_DRAWN_CELL) return;
  const size = Math.max(11, grid.cell * 0.28);
  for (const { roll, jump } of reach) {
    const { x, y } = boxOf(grid, jump.from);
    // The tag that says where a jump leads is below a ladder's foot, and above a snake's head.
    const down = isLadder(jump) ? size * 0.6 : grid.cell - size * 0.6;
    const bodyOnRight = !isLadder(jump) && boxOf(grid, jump.to).x > x;
    const at = { x: x + (bodyOnRight ? size * 0.6 : grid.cell - size * 0.6), y: y + down };
    paintAt(cr, at, size, 0, () => paintSmallDie(cr, roll, palette));
  }
}
