import Cairo from 'cairo';
import { useColour } from '../../../../common/view/colour.ts';
import type { Box } from '../../../../common/view/geometry.ts';
import { fill, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { isLadder, type Jump, jumpsInPlay } from '../../core/board.ts';
import { passesUnderNumber } from '../jumps/course.ts';
import { boxOf, forEachSquare, type Grid, LARGEST_PLAIN_SIDE, rulerOf } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { isHighContrast } from '../looks/palette.ts';
import { LOOK_TABLE } from '../looks/table.ts';
import type { BoardPicture, Shading } from './board-picture.ts';

/** The width and height of a bold digit, at most, as shares of the font size. */
export const DIGIT = { width: 0.7, height: 0.74 };
/** On a large board whose squares are narrower than this, numbers on top would chop up the jumps. */
const SMALLEST_ROOMY_CELL = 32;
/** The opacity of numbers that lie under the jumps. */
export const SOFT_INK = 0.8;
/** A halo is the number again, moved a little in each of these directions. */
const HALO = [0, 1, 2, 3, 4, 5, 6, 7].map((step) => [
  Math.cos((step * Math.PI) / 4),
  Math.sin((step * Math.PI) / 4),
]);

/** Sets the look's font. Digits need no shaping, and Cairo's own text is several times faster than Pango's. */
function useDigits(cr: Cairo.Context, palette: Palette, size: number, weight = Cairo.FontWeight.BOLD): void {
  cr.selectFontFace(LOOK_TABLE[palette.look].font, Cairo.FontSlant.NORMAL, weight);
  cr.setFontSize(size);
}

/** Writes text that starts at x and stands on y. */
function write(cr: Cairo.Context, text: string, x: number, y: number): void {
  cr.moveTo(x, y);
  cr.showText(text);
}

/** The longest number must fit its square. Sizes are rounded to halves, as each size loads a font. */
function sizeOf({ side, cell }: Grid): number {
  const fitting = (cell * 0.88) / (String(side * side - 1).length * DIGIT.width);
  return Math.max(1, Math.floor(2 * Math.min(Math.max(cell * 0.235, 9), fitting)) / 2);
}

/** Tells whether the squares, so many across the view, are so small that their numbers lie under the jumps, or on a ruler. */
export function isCramped({ cell }: Grid, across: number): boolean {
  return across > LARGEST_PLAIN_SIDE && cell < SMALLEST_ROOMY_CELL;
}

/** Paints light numbers, for the jumps to pass over. */
export function paintNumbersBelow(cr: Cairo.Context, grid: Grid, view: Box, palette: Palette): void {
  const size = sizeOf(grid);
  useDigits(cr, palette, size, Cairo.FontWeight.NORMAL);
  useColour(cr, palette.ink, isHighContrast(palette) ? 1 : SOFT_INK);
  forEachSquare(grid, view, (square, x, y) => write(cr, String(square), x + grid.cell * 0.08, y + size + 1));
  cr.newPath();
}

/** Paints the ruler's numbers, each against its square: the goal's, evenly spaced rows' below it, and the first row's. */
function paintRuler(cr: Cairo.Context, grid: Grid, ruler: Box, palette: Palette): void {
  const { side, cell, origin } = grid;
  const size = (ruler.width * 0.78) / (Math.max(4, String(side * side).length) * DIGIT.width);
  const [digit, tall] = [size * DIGIT.width, size * DIGIT.height];
  const step = [2, 4, 10, 20].find((rows) => rows * cell >= size * 2.4) ?? side;
  const onLeft = ruler.x < origin.x;
  useDigits(cr, palette, size);
  useColour(cr, palette.inlay);
  for (let row = 0; row < side; row += step) {
    const text = String(side * (side - row));
    const y = Math.round(origin.y + (row + 0.5) * cell);
    write(cr, text, onLeft ? origin.x - 3 - text.length * digit : ruler.x + 3, y + tall / 2);
    cr.rectangle(onLeft ? origin.x - 2 : ruler.x, y, 2, 1);
    cr.fill();
  }
  const bottom = origin.y + side * cell;
  for (let square = 0; square <= side; square += 10) {
    const text = String(square || 1);
    const x = Math.round(origin.x + ((square || 1) - 0.5) * cell);
    write(cr, text, x - (text.length * digit) / 2, bottom + 4 + tall);
    cr.rectangle(x, bottom, 1, 2);
    cr.fill();
  }
}

/** A tag is never larger than the numbers. */
function tagSizeOf(grid: Grid): number {
  return Math.min(sizeOf(grid), Math.max(8, Math.floor(grid.cell * 0.4) / 2));
}

/**
 * Places the tag that says where a jump leads, away from the jump: above a snake's head, if there is room beside the
 * number, and else at the square's foot. On a cramped board it takes the number's place. `arrow` is its arrow's width.
 */
export function tagOf(grid: Grid, jump: Jump, cramped: boolean): Box & { arrow: number } {
  const { cell } = grid;
  const [box, size] = [boxOf(grid, jump.from), tagSizeOf(grid)];
  const bare = size * (String(jump.to).length * DIGIT.width + 0.36);
  const arrow = bare + size * 0.7 <= cell ? size * 0.7 : 0;
  const [width, height] = [bare + arrow, Math.round(size * 1.14)];
  const beside = cell * 0.1 + String(jump.from).length * sizeOf(grid) * DIGIT.width + width <= cell;
  const high = cramped || (beside && !isLadder(jump));
  const x = box.x + Math.max(cell * 0.975 - width, (cell - width) / 2);
  const y = Math.round(
    box.y + (high ? Math.min(cell * 0.03, cell * 0.32 - height) : Math.max(cell - height, cell * 0.79)),
  );
  return { x, y, width, height, arrow };
}

/** Paints a jump's tag, in the font that is set. */
function paintTag(cr: Cairo.Context, grid: Grid, jump: Jump, cramped: boolean, palette: Palette): void {
  const size = tagSizeOf(grid);
  const { x, y, width, height, arrow } = tagOf(grid, jump, cramped);
  traceRoundedBox(cr, { x, y, width, height }, height * 0.4 * LOOK_TABLE[palette.look].rounding);
  fill(cr, isLadder(jump) ? palette.up : palette.down);
  const [middle, point] = [y + height / 2, size * (isLadder(jump) ? -0.3 : 0.3)];
  if (arrow > 0) {
    cr.moveTo(x + size * 0.5, middle + point);
    cr.lineTo(x + size * 0.2, middle - point);
    cr.lineTo(x + size * 0.8, middle - point);
  }
  fill(cr, palette.tagInk);
  write(cr, String(jump.to), x + arrow + size * 0.17, Math.round(middle + (size * DIGIT.height) / 2));
  cr.newPath();
}

/** Paints every number in a view, with a halo where a jump passes under it. */
function paintNumbersAbove(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  view: Box,
  shade: Shading,
  palette: Palette,
): void {
  const size = sizeOf(grid);
  const reach = Math.max(1, size * 0.11);
  useDigits(cr, palette, size);
  useColour(cr, palette.ink);
  forEachSquare(grid, view, (square, left, top) => {
    const text = String(square);
    const x = Math.round(left + grid.cell * (text.length * size * DIGIT.width > grid.cell * 0.88 ? 0 : 0.06));
    const y = Math.round(top + grid.cell * 0.075 + size * DIGIT.height);
    if (passesUnderNumber(board, square)) {
      useColour(cr, shade(square));
      for (const way of HALO) write(cr, text, x + way[0] * reach, y + way[1] * reach);
      useColour(cr, palette.ink);
    }
    write(cr, text, x, y);
  });
  cr.newPath();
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
  const ruler = view.width === grid.side && rulerOf(grid);
  if (ruler) {
    paintRuler(cr, grid, ruler, palette);
    return;
  }
  const cramped = isCramped(grid, view.width);
  if (!cramped) paintNumbersAbove(cr, picture, view, shade, palette);
  const starts = new Map(jumpsInPlay(board).map((jump) => [jump.from, jump]));
  useDigits(cr, palette, tagSizeOf(grid));
  forEachSquare(grid, view, (square) => {
    const jump = starts.get(square);
    if (jump) paintTag(cr, grid, jump, cramped, palette);
  });
}
