import type Cairo from 'cairo';
import type { Size } from './geometry.ts';

export const PAPERS = ['a4', 'a5', 'a3', 'letter'] as const;

export type Paper = (typeof PAPERS)[number];

/** One side of a sheet, in points. A document is a list of pages of one size, each painted only when it is needed. */
export interface Page {
  readonly size: Size;
  readonly paint: (cr: Cairo.Context) => void;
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

const SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  a5: { width: 419.53, height: 595.28 },
  a3: { width: 841.89, height: 1190.55 },
  letter: { width: 612, height: 792 },
};

/** The size is in points, with the sheet upright. */
export function paperSize(paper: Paper): Size {
  return SIZES[paper];
}
