import type Cairo from 'cairo';
import { finish, type Task } from '../../../../common/core/task.ts';
import { type Box, contains } from '../../../../common/view/geometry.ts';
import { goalOf } from '../../core/board.ts';
import { needsSketch, paintJumps, sketchJumps } from '../jumps/jump-art.ts';
import { anchorOf, frameOf } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import type { BoardPicture } from './board-picture.ts';
import { chequered, paintFrame, paintGoal, paintNumbers, paintSquares } from './square-art.ts';

/** Paints a whole board in its frame. */
export function paintBoard(cr: Cairo.Context, picture: BoardPicture, palette: Palette): void {
  const { grid, shade = chequered(grid.side, palette) } = picture;
  const frame = frameOf(grid);
  const whole = { x: 0, y: 0, width: grid.side, height: grid.side };
  paintFrame(cr, frame, grid.origin.x - frame.x, palette);
  paintSquares(cr, picture, whole, shade, palette);
  if (needsSketch(picture)) sketchJumps(cr, picture, palette);
  else finish(paintJumps(cr, picture, palette));
  paintGoal(cr, picture, palette);
  paintNumbers(cr, picture, whole, shade, palette);
}

/** Paints the part of a board within a view (in board units), with the jumps that start or end there. */
export function* paintBoardPart(
  cr: Cairo.Context,
  picture: BoardPicture,
  view: Box,
  palette: Palette,
): Task<void> {
  const { board, grid } = picture;
  const shade = chequered(grid.side, palette);
  paintSquares(cr, picture, view, shade, palette);
  yield* paintJumps(cr, picture, palette, view);
  if (contains(view, anchorOf(grid.side, goalOf(board)))) paintGoal(cr, picture, palette);
  for (let y = view.y; y < view.y + view.height; y++) {
    yield;
    paintNumbers(cr, picture, { ...view, y, height: 1 }, shade, palette);
  }
}
