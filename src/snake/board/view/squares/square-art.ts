import type Cairo from 'cairo';
import { mix, WHITE } from '../../../../common/view/colour.ts';
import { type Box, contains } from '../../../../common/view/geometry.ts';
import { clipTo, fill, paintAt } from '../../../../common/view/shapes.ts';
import { goalOf, type Shape, sideOf } from '../../core/board.ts';
import { anchorOf, boxOf, cornerOf, forEachSquare, type Grid, isNumbered, project } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { isHighContrast } from '../looks/palette.ts';
import { LOOK_TABLE } from '../looks/table.ts';
import type { BoardPicture, Shading } from './board-picture.ts';
import { paintFrameMarks } from './frame-art.ts';
import { isCramped, paintNumbersBelow } from './number-art.ts';
import { filledSquares, gameShownOn, spotOf } from './square-plan.ts';

export { paintFrame } from './frame-art.ts';
export { paintNumbers } from './number-art.ts';

/** Narrower squares have no lines between them, and no ornaments. */
const SMALLEST_RULED = 16;
const SMALLEST_ADORNED = 26;
const RAYS = 12;

/**
 * Plain and tinted squares alternate, and the goal is gold. Tints are paler on large boards, or they would
 * drown the jumps.
 */
export function chequered(shape: Shape, palette: Palette): Shading {
  const side = sideOf(shape);
  const tints =
    side > 15 ? palette.tints.map((tint) => mix(tint, palette.plain, side > 30 ? 0.5 : 0.3)) : palette.tints;
  return (square) => {
    if (square === goalOf(shape)) return palette.goal;
    if (square % 2 === 0) return palette.plain;
    const { x, y } = cornerOf(shape, square);
    return tints[((x + 3 * y) >> 1) % tints.length];
  };
}

/** Adds a line along the top and the left of each square in a view to the path, `shift` lines' widths inside it. */
function traceRules(cr: Cairo.Context, grid: Grid, view: Box, shift: number): void {
  const { cell } = grid;
  const { x, y } = project(grid, view);
  const line = Math.max(1, Math.round(cell / 60));
  for (let row = 0; row < view.height; row++) {
    cr.rectangle(x, Math.round(y + row * cell) + shift * line, view.width * cell, line);
  }
  for (let column = 0; column < view.width; column++) {
    cr.rectangle(Math.round(x + column * cell) + shift * line, y, line, view.height * cell);
  }
}

/** Paints a burst of light in the goal's square. */
function paintRays(cr: Cairo.Context, grid: Grid, palette: Palette): void {
  const goal = goalOf(grid);
  const { x, y } = project(grid, anchorOf(grid, goal));
  cr.save();
  clipTo(cr, boxOf(grid, goal));
  for (let ray = 0; ray < RAYS; ray++) {
    cr.moveTo(x, y);
    cr.arc(x, y, grid.cell, (ray * 2 * Math.PI) / RAYS, ((ray + 0.5) * 2 * Math.PI) / RAYS);
  }
  fill(cr, WHITE, palette.ink > palette.plain ? 0.1 : 0.45);
  cr.restore();
}

/** Paints all that lies under the jumps in a view. With the whole board in view, that includes the frame's marks. */
export function paintSquares(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  view: Box,
  shade: Shading,
  palette: Palette,
): void {
  const { cell } = grid;
  const { rule, shine, traceOrnament, ornamentOpacity } = LOOK_TABLE[palette.look];
  const highContrast = isHighContrast(palette);
  const onDark = palette.ink > palette.plain;
  const corner = project(grid, view);
  if (view.width * view.height === goalOf(grid)) paintFrameMarks(cr, grid, palette);
  cr.rectangle(corner.x, corner.y, view.width * cell, view.height * cell);
  fill(cr, palette.plain);
  forEachSquare(grid, view, (square, x, y) => {
    const colour = shade(square);
    if (colour === palette.plain) return;
    cr.rectangle(x, y, cell, cell);
    fill(cr, colour);
  });
  if (contains(view, anchorOf(grid, goalOf(grid)))) paintRays(cr, grid, palette);
  if (traceOrnament && cell >= SMALLEST_ADORNED && !highContrast) {
    const game = gameShownOn(board);
    const filled = game && filledSquares(game);
    forEachSquare(grid, view, (square, x, y) => {
      if (square === goalOf(grid) || filled?.has(square)) return;
      traceOrnament(cr, square, x, y, cell);
      fill(cr, palette.ink, ornamentOpacity);
    });
  }
  if (cell >= SMALLEST_RULED) {
    traceRules(cr, grid, view, 1);
    fill(cr, WHITE, onDark ? shine / 10 : shine);
    traceRules(cr, grid, view, 0);
    fill(cr, palette.ink, highContrast ? 0.6 : rule * (onDark || cell < SMALLEST_ADORNED ? 0.5 : 1));
  }
  if (isCramped(grid, view.width) && isNumbered(grid)) paintNumbersBelow(cr, grid, view, palette);
}

/** Marks the goal with the look's emblem, which makes way for any contents. */
export function paintGoal(cr: Cairo.Context, { board, grid }: BoardPicture, palette: Palette): void {
  const { cell } = grid;
  const { paintEmblem } = LOOK_TABLE[palette.look];
  if (gameShownOn(board)?.squares.has(goalOf(grid))) {
    paintAt(cr, project(grid, spotOf(board, goalOf(grid))), cell * 0.15, 0, () => paintEmblem(cr, palette));
    return;
  }
  const { x, y } = boxOf(grid, goalOf(grid));
  const reach = isNumbered(grid) ? cell * (cell < SMALLEST_ADORNED ? 0.27 : 0.31) : Math.max(cell * 0.5, 8);
  // On a tiny square the emblem spills over inwards, clear of the ruler.
  const spill = Math.max(0, reach - cell / 2);
  const centre = {
    x: x + cell * 0.53 + (grid.rows % 2 === 0 ? spill : -spill),
    y: y + Math.max(cell - reach * 1.06, reach),
  };
  paintAt(cr, centre, reach, 0, () => paintEmblem(cr, palette));
}
