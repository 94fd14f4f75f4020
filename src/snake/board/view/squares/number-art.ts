import Cairo from 'cairo';
import { mix } from '../../../../common/view/colour.ts';
import { type Box, centreOf } from '../../../../common/view/geometry.ts';
import { fill } from '../../../../common/view/shapes.ts';
import { goalOf, isLadder, type Jump, jumpFrom, jumpsInPlay } from '../../core/board.ts';
import { passesUnderNumber } from '../jumps/course.ts';
import { boxOf, forEachSquare, type Grid, LARGEST_PLAIN_SIDE, rulerOf } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { isHighContrast } from '../looks/palette.ts';
import type { BoardPicture, Shading } from './board-picture.ts';
import { lengthOf, paintDigits, paintPatch, paintTag, TAG } from './digit-art.ts';
import { gameShownOn, LANE } from './square-plan.ts';

/** On a large board whose squares are narrower than this, numbers on top would chop up the jumps. */
const SMALLEST_ROOMY_CELL = 32;
/** On a board with contents, a tag ends this far across its square, before the head or foot of its jump. */
const TAG_ROOM = 0.66;
/** How much ink is in the numbers that lie under the jumps. */
export const SOFT_INK = 0.8;

/** The longest number must fit its square. Sizes are rounded to halves, as each size loads a font. */
function sizeOf(grid: Grid): number {
  const { cell } = grid;
  const fitting = (cell * 0.88) / lengthOf(goalOf(grid) - 1);
  return Math.max(1, Math.floor(2 * Math.min(Math.max(cell * 0.235, 9), fitting)) / 2);
}

/** Tells whether the squares, so many across the view, are so small that their numbers lie under the jumps, or on a ruler. */
export function isCramped({ cell }: Grid, across: number): boolean {
  return across > LARGEST_PLAIN_SIDE && cell < SMALLEST_ROOMY_CELL;
}

/** Places a number at the top left of its square, whose corner is (x, y). */
function placeNumber(grid: Grid, square: number, x: number, y: number): Box {
  const size = sizeOf(grid);
  const width = size * (lengthOf(square) + 0.2);
  const margin = grid.cell * 0.035;
  return { x: x + Math.min(margin, (grid.cell - width) / 2), y: y + margin, width, height: size * 1.05 };
}

/** Paints light numbers, for the jumps to pass over. */
export function paintNumbersBelow(cr: Cairo.Context, grid: Grid, view: Box, palette: Palette): void {
  const size = sizeOf(grid);
  const ink = mix(palette.plain, palette.ink, isHighContrast(palette) ? 1 : SOFT_INK);
  forEachSquare(grid, view, (square, x, y) => {
    const at = centreOf(placeNumber(grid, square, x, y));
    paintDigits(cr, square, at, size, palette, ink, Cairo.FontWeight.NORMAL);
  });
}

/** Paints the ruler's numbers, each against its square: the goal's, evenly spaced rows' below it, and the first row's. */
function paintRuler(cr: Cairo.Context, grid: Grid, ruler: Box, palette: Palette): void {
  const { columns, rows, cell, origin } = grid;
  const size = (ruler.width * 0.78) / lengthOf(Math.max(1000, goalOf(grid)));
  const step = [2, 4, 10, 20].find((count) => count * cell >= size * 2.4) ?? rows;
  const [edge, outwards] = ruler.x < origin.x ? [origin.x, -1] : [ruler.x, 1];
  for (let row = 0; row < rows; row += step) {
    const square = columns * (rows - row);
    const y = Math.round(origin.y + (row + 0.5) * cell);
    const x = edge + outwards * (3 + (size * lengthOf(square)) / 2);
    paintDigits(cr, square, { x, y }, size, palette, palette.inlay);
    cr.rectangle(edge, y, 2 * outwards, 1);
    fill(cr, palette.inlay);
  }
  const bottom = origin.y + rows * cell;
  for (let tens = 0; tens <= columns; tens += 10) {
    const square = tens || 1;
    const x = Math.round(origin.x + (square - 0.5) * cell);
    paintDigits(cr, square, { x, y: bottom + 4 + size * 0.37 }, size, palette, palette.inlay);
    cr.rectangle(x, bottom, 1, 2);
    fill(cr, palette.inlay);
  }
}

/** A tag is never larger than the numbers. */
function tagSizeOf(grid: Grid): number {
  return Math.min(sizeOf(grid), Math.max(8, Math.floor(grid.cell * 0.4) / 2));
}

/**
 * Places the tag that says where a jump leads, away from the jump: above a snake's head, if there is room beside the
 * number, and else at the square's foot. On a cramped board it takes the number's place.
 */
function placeTag(grid: Grid, jump: Jump, cramped: boolean): Box {
  const { cell } = grid;
  const [box, size] = [boxOf(grid, jump.from), tagSizeOf(grid)];
  const bare = size * (lengthOf(jump.to) + TAG.margins);
  const arrow = bare + size * TAG.arrow <= cell ? size * TAG.arrow : 0;
  const [width, height] = [bare + arrow, Math.round(size * 1.14)];
  const beside = cell * 0.1 + lengthOf(jump.from) * sizeOf(grid) + width <= cell;
  const high = cramped || (beside && !isLadder(jump));
  const x = box.x + Math.max(cell * 0.975 - width, (cell - width) / 2);
  const y = Math.round(
    box.y + (high ? Math.min(cell * 0.03, cell * 0.32 - height) : Math.max(cell - height, cell * 0.79)),
  );
  return { x, y, width, height };
}

/** Paints a small number clear of the lanes, and beside it the tag of any jump that starts there. */
function paintHeading(
  cr: Cairo.Context,
  picture: BoardPicture,
  square: number,
  shade: Shading,
  palette: Palette,
): void {
  const { board, grid } = picture;
  const { x, y } = boxOf(grid, square);
  const size = Math.min(sizeOf(grid), Math.max(8, Math.floor(grid.cell * 0.29) / 2));
  const margin = grid.cell * LANE;
  const box = { x: x + margin, y: y + margin, width: size * lengthOf(square), height: size * 1.14 };
  if (passesUnderNumber(board, square)) paintPatch(cr, box, shade(square));
  paintDigits(cr, square, centreOf(box), size, palette);
  const jump = jumpFrom(board, square);
  if (!jump) return;
  const room = grid.cell * TAG_ROOM - margin - box.width;
  const tagSize = Math.max(7, Math.floor(size * 1.5) / 2);
  const bare = tagSize * (lengthOf(jump.to) + TAG.margins);
  const width = bare + tagSize * TAG.arrow <= room ? bare + tagSize * TAG.arrow : bare;
  paintTag(cr, jump, { ...box, x: box.x + box.width + size * 0.1, width }, tagSize, palette);
}

/** Paints the numbers and tags in a view of a board with contents. */
export function paintHeadings(
  cr: Cairo.Context,
  picture: BoardPicture,
  view: Box,
  shade: Shading,
  palette: Palette,
): void {
  forEachSquare(picture.grid, view, (square) => paintHeading(cr, picture, square, shade, palette));
}

/** Paints what is read over the jumps: the numbers and tags in a view, or the ruler if there is no room for them. */
export function paintNumbers(
  cr: Cairo.Context,
  picture: BoardPicture,
  view: Box,
  shade: Shading,
  palette: Palette,
): void {
  const { board, grid } = picture;
  const ruler = view.width === grid.columns && rulerOf(grid);
  if (ruler) {
    paintRuler(cr, grid, ruler, palette);
    return;
  }
  const cramped = isCramped(grid, view.width);
  if (gameShownOn(board) && !cramped) {
    paintHeadings(cr, picture, view, shade, palette);
    return;
  }
  const starts = new Map(jumpsInPlay(board).map((jump) => [jump.from, jump]));
  forEachSquare(grid, view, (square, x, y) => {
    if (cramped) return;
    const box = placeNumber(grid, square, x, y);
    if (passesUnderNumber(board, square)) paintPatch(cr, box, shade(square));
    paintDigits(cr, square, centreOf(box), sizeOf(grid), palette);
  });
  forEachSquare(grid, view, (square) => {
    const jump = starts.get(square);
    if (jump) paintTag(cr, jump, placeTag(grid, jump, cramped), tagSizeOf(grid), palette);
  });
}
