import type Cairo from 'cairo';
import type { Artwork } from '../../../common/view/artwork.ts';
import { BLACK } from '../../../common/view/colour.ts';
import { type Box, inset, type Point, type Size } from '../../../common/view/geometry.ts';
import { paintArtworkIn } from '../../../common/view/page-layout.ts';
import { measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { MARGIN } from '../../puzzle/view/layout.ts';
import { type Code, QUIET_ZONE } from '../core/code.ts';
import { MODULE, paintCode } from './code-art.ts';

/** A width, in font sizes, at which no line of a book breaks. */
export const UNWRAPPED = 100;

// These measures are in font sizes.
/** A caption's height, with the gap below it. */
const CAPTION_HEIGHT = 1.65;
/** The gap between a caption's two parts. */
const CAPTION_GAP = 0.6;
/** The width of a caption that stands beside a code, in two lines. */
const STACKED_CAPTION = 6;

/** From a grid to its code, in points: the white edge, and room for the grid's frame and for rounding. */
export const CODE_GAP = (QUIET_ZONE + 2) * MODULE;

/** The measures of a card, which is a grid under a caption, in points. */
export interface CardShape {
  readonly grid: Grid;
  readonly square: number;
  readonly fontSize: number;
  readonly widestCaption?: number;
  /** How many modules wide its code is, and where that stands. */
  readonly code?: { readonly modules: number; readonly at: 'right' | 'above' };
}

/** Where a card stands on its page. Its x counts from the body's left edge, which a gutter moves from page to page. */
export interface Place extends CardShape {
  readonly corner: Point;
  /** Which of the book's puzzles it is, from 0. */
  readonly index: number;
}

/** What a card shows: a bold name at the left, a note at the right, the grid, and perhaps a code. */
export interface CardFace {
  readonly name: string;
  readonly note?: string;
  readonly artwork: Artwork;
  readonly code?: Code;
}

/** Measures what a card has above its grid and to the right of it, and the least size that its code gives it. */
function surroundOf({ fontSize, code }: Omit<CardShape, 'square'>): {
  above: number;
  right: number;
  least: Size;
} {
  const [caption, side] = [fontSize * CAPTION_HEIGHT, (code?.modules ?? 0) * MODULE];
  if (code?.at === 'above') {
    const width = STACKED_CAPTION * fontSize + CODE_GAP + side;
    return { above: side + CODE_GAP, right: 0, least: { width, height: 0 } };
  }
  return { above: caption, right: code ? CODE_GAP + side : 0, least: { width: 0, height: caption + side } };
}

/** A card holds the grid, its caption and its code. */
export function cardSize(shape: CardShape): Size {
  const { grid, square } = shape;
  const { above, right, least } = surroundOf(shape);
  return {
    width: Math.max(least.width, grid.width * square + right),
    height: Math.max(least.height, grid.height * square + above),
  };
}

/** Finds how large the squares can be while the whole card still fits the area; 0 if it cannot. */
export function largestSquare(shape: Omit<CardShape, 'square'>, area: Size): number {
  const { above, right, least } = surroundOf(shape);
  if (least.width > area.width || least.height > area.height) return 0;
  return Math.max(
    0,
    Math.min((area.width - right) / shape.grid.width, (area.height - above) / shape.grid.height),
  );
}

/** Measures a caption's two parts, in font sizes. */
function widthsOf({ name, note = '' }: CardFace): number[] {
  return [name, note].map(
    (text, index) => measureParagraph(text, UNWRAPPED, { size: 1, bold: index === 0 }).width,
  );
}

/** Paints a caption in one line above a grid. Over a narrow grid it stands out on both sides, and then shrinks. */
function paintCaption(cr: Cairo.Context, face: CardFace, grid: Box, shape: CardShape): void {
  const { name, note } = face;
  const [nameWidth, noteWidth] = widthsOf(face);
  const needed = nameWidth + (note ? CAPTION_GAP + noteWidth : 0);
  const widest = shape.code ? cardSize(shape).width : (shape.widestCaption ?? Number.POSITIVE_INFINITY);
  const size = Math.min(shape.fontSize, widest / needed);
  const width = Math.max(grid.width, needed * size);
  const x = grid.x - (shape.code ? 0 : (width - grid.width) / 2);
  const line = {
    ...grid,
    x,
    y: grid.y - shape.fontSize * (CAPTION_HEIGHT - 1) - size,
    width: UNWRAPPED * size,
  };
  paintParagraph(cr, name, line, { size, colour: BLACK, bold: true });
  if (note) paintParagraph(cr, note, { ...line, x: x + width - noteWidth * size }, { size, colour: BLACK });
}

/** Paints a caption in two lines above a grid's left corner, which leaves the right one to the code. */
function paintStackedCaption(cr: Cairo.Context, face: CardFace, grid: Box, fontSize: number): void {
  const size = fontSize * Math.min(1, STACKED_CAPTION / Math.max(...widthsOf(face)));
  const line = { ...grid, y: grid.y - size * CAPTION_HEIGHT, width: UNWRAPPED * size };
  paintParagraph(cr, face.name, { ...line, y: line.y - 1.3 * size }, { size, colour: BLACK, bold: true });
  paintParagraph(cr, face.note ?? '', line, { size, colour: BLACK });
}

/** Paints a card from its top left corner. The artwork's own margin lies outside it. */
export function paintCard(cr: Cairo.Context, { x, y }: Point, shape: CardShape, face: CardFace): void {
  const { grid, square, code } = shape;
  const box = { x, y: y + surroundOf(shape).above, width: grid.width * square, height: grid.height * square };
  if (code?.at === 'above') paintStackedCaption(cr, face, box, shape.fontSize);
  else paintCaption(cr, face, box, shape);
  const margin = (MARGIN * box.width) / (face.artwork.size.width - 2 * MARGIN);
  paintArtworkIn(cr, face.artwork, inset(box, -margin));
  if (!code || !face.code) return;
  const left = x + cardSize(shape).width - code.modules * MODULE;
  paintCode(cr, face.code, { x: left, y: code.at === 'above' ? y : box.y });
}
