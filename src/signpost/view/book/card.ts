import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK } from '../../../common/view/colour.ts';
import { type Box, inset, type Point, type Size } from '../../../common/view/geometry.ts';
import { paintArtworkIn } from '../../../common/view/page-layout.ts';
import { measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import type { Grid } from '../../core/grid.ts';
import { MARGIN } from '../layout.ts';

/** A millimetre, in points. */
export const MM = 72 / 25.4;

/** A caption's height, with the gap below it, in font sizes. */
const CAPTION_HEIGHT = 1.65;
/** The gap between a caption's two parts, in font sizes. */
const CAPTION_GAP = 0.6;

/** The measures of a card, which is a grid under a caption, in points. */
export interface CardShape {
  readonly grid: Grid;
  readonly square: number;
  readonly fontSize: number;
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

/** Gives the room that a card takes. */
export function cardSize({ grid, square, fontSize }: CardShape): Size {
  return { width: grid.width * square, height: grid.height * square + fontSize * CAPTION_HEIGHT };
}

/** Gives the largest square at which a grid's card fits in an area. */
export function largestSquare(grid: Grid, fontSize: number, area: Size): number {
  return Math.min(area.width / grid.width, (area.height - fontSize * CAPTION_HEIGHT) / grid.height);
}

/** Paints a caption across a box. Over a narrow grid it stands out on both sides. */
function paintCaption(cr: Cairo.Context, { name, note = '' }: Caption, box: Box, size: number): void {
  const [bold, plain] = [true, false].map((bold) => ({ size, bold, colour: BLACK }));
  const room = 100 * size;
  const nameWidth = measureParagraph(name, room, bold).width;
  const noteWidth = note ? measureParagraph(note, room, plain).width : 0;
  const width = Math.max(box.width, nameWidth + (note ? size * CAPTION_GAP + noteWidth : 0));
  const x = box.x - (width - box.width) / 2;
  paintParagraph(cr, name, { ...box, x, width: room }, bold);
  if (note) paintParagraph(cr, note, { ...box, x: x + width - noteWidth, width: room }, plain);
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
  paintCaption(cr, caption, card, shape.fontSize);
  paintArtworkIn(cr, artwork, inset(gridBox, -margin));
}
