import type Cairo from 'cairo';
import { needsSketch, paintJumps, sketchJumps } from '../jumps/jump-art.ts';
import { frameOf, wholeView } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import type { BoardPicture } from './board-picture.ts';
import { chequered, paintFrame, paintGoal, paintNumbers, paintSquares } from './square-art.ts';

/** Paints a whole board in its frame, with room for any contents of its squares. Their painter is loaded only where needed. */
export function paintBoard(cr: Cairo.Context, picture: BoardPicture, palette: Palette): void {
  const { grid, shade = chequered(grid, palette) } = picture;
  const frame = frameOf(grid);
  const whole = wholeView(grid);
  paintFrame(cr, frame, grid.origin.x - frame.x, palette);
  paintSquares(cr, picture, whole, shade, palette);
  if (needsSketch(picture)) sketchJumps(cr, picture, palette);
  else paintJumps(cr, picture, palette);
  paintGoal(cr, picture, palette);
  paintNumbers(cr, picture, whole, shade, palette);
}
