import type Cairo from 'cairo';
import { BLACK, type Colour, mix } from '../../common/view/colour.ts';
import { type Box, inset } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { fill, fillAndStroke, stroke, traceRoundedBox, traceStar } from '../../common/view/shapes.ts';
import { squareAt } from '../core/board.ts';
import type { BoardPicture } from './board-art.ts';
import { anchorOf, boxOf, cornerOf, LARGEST_PLAIN_SIDE, project } from './layout.ts';
import type { Palette } from './palette.ts';

/** Gives each square its colour. */
export type Shading = (square: number) => Colour;

/** The width of a bold digit, as a share of the font size. */
const DIGIT_WIDTH = 0.7;
const SMALLEST_LEGIBLE = 8;

/** Gives a board its usual colours: plain and tinted squares by turns, and a golden goal. */
export function chequered(side: number, palette: Palette): Shading {
  return (square) => {
    if (square === side * side) return palette.goal;
    const { x, y } = cornerOf(side, square);
    return square % 2 === 0 ? palette.plain : palette.tints[((x + 3 * y) >> 1) % palette.tints.length];
  };
}

/** Lists the squares in a view (in board units), taking every `step`th row and column from the bottom left. */
function squaresIn(side: number, view: Box, step = 1): number[] {
  const squares: number[] = [];
  for (let row = side - view.y - view.height; row < side - view.y; row += step) {
    for (let column = view.x; column < view.x + view.width; column += step) {
      squares.push(squareAt(side, { column, row }));
    }
  }
  return squares;
}

/** Paints a rounded frame with a thin inlay, `width` wide inside its outer edge. */
export function paintFrame(cr: Cairo.Context, outer: Box, width: number, palette: Palette): void {
  traceRoundedBox(cr, { ...outer, y: outer.y + width * 0.25 }, width);
  fill(cr, BLACK, 0.22);
  traceRoundedBox(cr, outer, width);
  fill(cr, palette.frame);
  traceRoundedBox(cr, inset(outer, width / 2), width / 2);
  stroke(cr, palette.inlay, Math.max(1, width / 10));
}

/** Paints the squares in a view. */
export function paintSquares(
  cr: Cairo.Context,
  { grid }: BoardPicture,
  view: Box,
  shade: Shading,
  palette: Palette,
): void {
  const { side, cell } = grid;
  const corner = project(grid, view);
  cr.rectangle(corner.x, corner.y, view.width * cell, view.height * cell);
  fill(cr, cell < 16 ? palette.plain : mix(palette.plain, palette.frame, 0.3));
  for (const square of squaresIn(side, view)) {
    const box = boxOf(grid, square);
    const colour = shade(square);
    if (cell >= 16) traceRoundedBox(cr, inset(box, cell / 90 + 0.25), cell * 0.06);
    else if (colour !== palette.plain) cr.rectangle(box.x, box.y, cell, cell);
    else continue;
    fill(cr, colour);
  }
}

/** Marks the goal with a star. */
export function paintGoal(cr: Cairo.Context, { grid }: BoardPicture, palette: Palette): void {
  const { side, cell } = grid;
  const starSize = Math.max(cell * 0.3, 7);
  traceStar(cr, project(grid, anchorOf(side, side * side)), starSize);
  fillAndStroke(cr, palette.gold, mix(palette.goal, palette.woodEdge, 0.75), Math.max(1, cell * 0.028));
}

/** Paints the numbers over everything else. Where a large board's would be illegible, only some are shown. */
export function paintNumbers(
  cr: Cairo.Context,
  { grid }: BoardPicture,
  view: Box,
  shade: Shading,
  palette: Palette,
): void {
  const { side, cell } = grid;
  const digits = String(side * (side - view.y)).length;
  const fitting = Math.min(Math.max(cell * 0.23, 9), (cell * 0.86) / (digits * DIGIT_WIDTH));
  const thinned = view.width > LARGEST_PLAIN_SIDE && fitting < SMALLEST_LEGIBLE;
  const size = thinned ? 10 : fitting;
  const step = thinned ? Math.ceil(52 / cell) : 1;
  const limit = project(grid, { x: view.x + view.width, y: view.y });
  for (const square of squaresIn(side, view, step)) {
    const box = boxOf(grid, square);
    const text = String(square);
    const at = {
      x: box.x + cell * 0.07,
      y: box.y + (thinned ? cell - size * 0.6 : cell * 0.045 + size * 0.6),
    };
    if (thinned && (at.x + text.length * size * DIGIT_WIDTH > limit.x || at.y < limit.y + 2 * size)) continue;
    paintText(cr, text, at, { size, colour: palette.ink, bold: true, align: 0, halo: shade(square) });
  }
}
