import type Cairo from 'cairo';
import type { Size } from '../../../../common/view/geometry.ts';
import { paintAt } from '../../../../common/view/shapes.ts';
import type { Board } from '../../core/board.ts';
import { needsSketch, paintJumps, sketchJumps } from '../jumps/jump-art.ts';
import { fitGrid, frameOf, wholeView } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { paintScreenContents } from './contents-art.ts';
import { chequered, paintFrame, paintGoal, paintSquares } from './square-art.ts';

/** A board is painted this wide and then shrunk, so that its picture has all its detail. */
const FULL_WIDTH = 420;

/** Paints a small picture of a board in the middle of an area, without the numbers, which nobody could read. */
export function paintThumbnail(cr: Cairo.Context, board: Board, area: Size, palette: Palette): void {
  const width = Math.min(area.width, area.height);
  const corner = { x: (area.width - width) / 2, y: (area.height - width) / 2 };
  const grid = fitGrid(board, { width: FULL_WIDTH, height: FULL_WIDTH });
  const picture = { board, grid };
  const frame = frameOf(grid);
  const shade = chequered(board, palette);
  const whole = wholeView(board);
  paintAt(cr, corner, width / FULL_WIDTH, 0, () => {
    paintFrame(cr, frame, grid.origin.x - frame.x, palette);
    paintSquares(cr, picture, whole, shade, palette);
    if (needsSketch(picture)) sketchJumps(cr, picture, palette);
    else paintJumps(cr, picture, palette);
    paintGoal(cr, picture, palette);
    paintScreenContents(cr, picture, palette);
  });
}
