import type Cairo from 'cairo';
import { WHITE } from '../../../common/view/colour.ts';
import { centreOf, inset, type Size } from '../../../common/view/geometry.ts';
import { paintText } from '../../../common/view/lettering.ts';
import {
  fillAndStroke,
  stroke,
  traceCircle,
  traceLine,
  traceRoundedBox,
} from '../../../common/view/shapes.ts';
import { goalOf, type Jump } from '../../board/core/board.ts';
import { paintJumps, sketchJumps } from '../../board/view/jumps/jump-art.ts';
import { anchorOf, boxOf, frameOf, type Grid, isNumbered, project } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import { paintRing } from '../../board/view/play/scene.ts';
import { paintBoard } from '../../board/view/squares/board-art.ts';
import type { BoardPicture } from '../../board/view/squares/board-picture.ts';
import { paintScreenContents } from '../../board/view/squares/contents-art.ts';
import { paintFrameMarks } from '../../board/view/squares/frame-art.ts';
import {
  chequered,
  paintFrame,
  paintGoal,
  paintNumbers,
  paintSquares,
} from '../../board/view/squares/square-art.ts';
import { carriedJump } from '../core/edits.ts';
import { type EditorState, visibleBoard } from '../core/state.ts';
import { squaresInView } from './editor-viewport.ts';

const FAULT_COLOUR = 0xc01c28;
const TUNED_COLOUR = 0xffd21f;
/** A zoomed board with more jumps than this has them sketched, so that it still scrolls smoothly. */
const MOST_DETAILED_JUMPS = 300;

/** Outlines a square with a fault, with a badge so that colour is not the only sign. */
function paintFault(cr: Cairo.Context, grid: Grid, square: number): void {
  const box = boxOf(grid, square);
  traceRoundedBox(cr, inset(box, grid.cell * 0.05), grid.cell * 0.1);
  stroke(cr, FAULT_COLOUR, Math.max(2, grid.cell * 0.07));
  if (grid.cell < 20) return;
  const [radius, corner] = [grid.cell * 0.16, { x: box.x + grid.cell * 0.8, y: box.y + grid.cell * 0.2 }];
  traceCircle(cr, corner, radius);
  fillAndStroke(cr, FAULT_COLOUR, WHITE, 1);
  paintText(cr, '!', corner, { size: radius * 1.5, colour: WHITE, bold: true });
}

/** Circles a square to which tuning has moved an end, widely enough to be found on the largest board. */
function paintTuned(cr: Cairo.Context, grid: Grid, square: number, palette: Palette): void {
  const width = Math.max(3, grid.cell * 0.07);
  for (const [colour, extra] of [
    [palette.ink, 2.5],
    [TUNED_COLOUR, 0],
  ]) {
    traceCircle(cr, centreOf(boxOf(grid, square)), Math.max(11, grid.cell * 0.66));
    stroke(cr, colour, width + extra);
  }
}

/** Shows a snake on the goal, which never bites, as a dotted line to a tail that is struck out. Its ends can still be picked up. */
function paintIdleSnake(cr: Cairo.Context, grid: Grid, { from, to }: Jump, palette: Palette): void {
  const ends = [from, to].map((square) => project(grid, anchorOf(grid, square)));
  const [pen, radius] = [Math.max(1.5, grid.cell * 0.035), Math.max(5, grid.cell * 0.13)];
  cr.setDash([0.1, pen * 2.5], 0);
  traceLine(cr, ends);
  stroke(cr, palette.ink, pen);
  cr.setDash([], 0);
  const { x, y } = ends[1];
  const slant = radius * Math.SQRT1_2;
  traceCircle(cr, { x, y }, radius);
  fillAndStroke(cr, WHITE, FAULT_COLOUR, pen);
  cr.moveTo(x - slant, y + slant);
  cr.lineTo(x + slant, y - slant);
  stroke(cr, FAULT_COLOUR, pen);
}

/** Paints a board that may be larger than the area. Numbers are costly, so only the squares that show get theirs. */
export function paintBoardWithin(
  cr: Cairo.Context,
  picture: BoardPicture,
  area: Size,
  palette: Palette,
): void {
  const { grid, shade = chequered(grid, palette) } = picture;
  const view = squaresInView(grid, area);
  if (!isNumbered(grid) || view.width * view.height === goalOf(grid)) {
    paintBoard(cr, picture, palette);
    paintScreenContents(cr, picture, palette);
    return;
  }
  const frame = frameOf(grid);
  paintFrame(cr, frame, grid.origin.x - frame.x, palette);
  paintFrameMarks(cr, grid, palette);
  paintSquares(cr, picture, view, shade, palette);
  if (picture.board.jumps.length > MOST_DETAILED_JUMPS) sketchJumps(cr, picture, palette);
  else paintJumps(cr, picture, palette);
  paintGoal(cr, picture, palette);
  paintScreenContents(cr, picture, palette);
  paintNumbers(cr, picture, view, shade, palette);
}

/** Paints what lies over the board: a snake on the goal, the jump being moved, the tuned ends, the faults and the cursor. */
export function paintEditorMarks(cr: Cairo.Context, state: EditorState, grid: Grid, palette: Palette): void {
  const { carried, cursor } = state;
  const board = visibleBoard(state);
  const moved = carried ? [carriedJump(carried, cursor)].filter(({ from, to }) => from !== to) : [];
  for (const jump of [...board.jumps, ...moved])
    if (jump.from === goalOf(board)) paintIdleSnake(cr, grid, jump, palette);
  if (carried) {
    paintRing(cr, grid, carried.fixed, palette);
    paintJumps(cr, { board: { columns: grid.columns, rows: grid.rows, jumps: moved }, grid }, palette);
  }
  for (const square of state.tunedSquares) paintTuned(cr, grid, square, palette);
  for (const square of state.faultySquares) paintFault(cr, grid, square);
  paintRing(cr, grid, cursor, palette);
}
