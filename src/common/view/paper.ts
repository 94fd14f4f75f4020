import type Cairo from 'cairo';
import type { Size } from './geometry.ts';

/** A millimetre and an inch, in points. */
export const [MM, INCH] = [72 / 25.4, 72];

/** A size of paper, in points. */
export interface Paper extends Size {
  /** What people call it, such as `A4` or `6×9 in`. `parsePaper` reads it. */
  readonly name: string;
  /** It was given by its width and height, so it is never turned to suit a picture. */
  readonly measured?: boolean;
}

/** What a PDF says of itself, in a viewer's properties and a shop's catalogue. */
export interface DocumentInfo {
  readonly title: string;
  readonly author?: string;
}

/** One side of a sheet, in points. A document is a list of pages of one size, each painted only when it is needed. */
export interface Page {
  readonly size: Size;
  readonly paint: (cr: Cairo.Context) => void;
  /** Only a document's first page has it. */
  readonly info?: DocumentInfo;
}

/** How many sheets a poster has across and down. */
export interface PosterGrid {
  readonly columns: number;
  readonly rows: number;
}

/** A poster has at most this many columns, and as many rows. */
export const MAX_POSTER_SIDE = 6;

/** A longer title could be cut short at the head of a page. */
export const MAX_TITLE_LENGTH = 120;

export const A4: Paper = { name: 'A4', width: 210 * MM, height: 297 * MM };
export const A3: Paper = { name: 'A3', width: 297 * MM, height: 420 * MM };
export const LETTER: Paper = { name: 'Letter', width: 8.5 * INCH, height: 11 * INCH };
