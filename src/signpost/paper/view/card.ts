import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK } from '../../../common/view/colour.ts';
import { type Box, inset, type Point, type Size } from '../../../common/view/geometry.ts';
import { paintArtworkIn } from '../../../common/view/page-layout.ts';
import { measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { MARGIN } from '../../puzzle/view/layout.ts';

/** A millimetre, in points. */
export const MM = 72 / 25.4;

/** A width, in font sizes, at which no line of a book breaks. */
export const UNWRAPPED = 100;

/** A caption's height, with the gap below it, in font sizes. */
const CAPTION_HEIGHT = 1.65;
/** The gap between a caption's two parts, in font sizes. */
const CAPTION_GAP = 0.6;

/** The measures of a card, which is a grid under a caption, in points. */
export interface CardShape {
  readonly grid: Grid;
  readonly square: number;
  readonly fontSize: number;
  readonly widestCaption?: number;
}

/** Where a card stands on its page. */
export interface Place extends CardShape {
  readonly corner: Point;
  /** Which of the book's puzzles it is, from 0. */
  readonly index: number;
}

/** A caption: a bold name at the left, and a note at the right. */
export interface Caption {
  readonly name: string;
  readonly note?: string;
}

/** A card holds the grid and its caption. */
export function cardSize({ grid, square, fontSize }: CardShape): Size {
  return { width: grid.width * square, height: grid.height * square + fontSize * CAPTION_HEIGHT };
}

/** Finds how large the squares can be while the card, with its caption, still fits the area. */
export function largestSquare(grid: Grid, fontSize: number, area: Size): number {
  return Math.min(area.width / grid.width, (area.height - fontSize * CAPTION_HEIGHT) / grid.height);
}

/** Paints a caption above a card's grid. Over a narrow grid it stands out on both sides, and then shrinks. */
function paintCaption(cr: Cairo.Context, { name, note = '' }: Caption, card: Box, shape: CardShape): void {
  // Widths in font sizes.
  const [nameWidth, noteWidth] = [name, note].map(
    (text, index) => measureParagraph(text, UNWRAPPED, { size: 1, bold: index === 0 }).width,
  );
  const needed = nameWidth + (note ? CAPTION_GAP + noteWidth : 0);
  const size = Math.min(shape.fontSize, (shape.widestCaption ?? Number.POSITIVE_INFINITY) / needed);
  const width = Math.max(card.width, needed * size);
  const x = card.x - (width - card.width) / 2;
  const line = { ...card, x, y: card.y + shape.fontSize - size, width: UNWRAPPED * size };
  paintParagraph(cr, name, line, { size, colour: BLACK, bold: true });
  if (note) paintParagraph(cr, note, { ...line, x: x + width - noteWidth * size }, { size, colour: BLACK });
}

/** Paints a card from its top left corner. The artwork's own margin lies outside it. */
export function paintCard(
  cr: Cairo.Context,
  corner: Point,
  shape: CardShape,
  caption: Caption,
  artwork: Artwork,
): void {
  const card = { ...corner, ...cardSize(shape) };
  const above = shape.fontSize * CAPTION_HEIGHT;
  const gridBox = { ...card, y: card.y + above, height: card.height - above };
  const margin = (MARGIN * card.width) / (artwork.size.width - 2 * MARGIN);
  paintCaption(cr, caption, card, shape);
  paintArtworkIn(cr, artwork, inset(gridBox, -margin));
}
