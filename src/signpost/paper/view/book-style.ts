import type { PageWords } from '../../../common/view/page-layout.ts';
import { A4, MM, type Paper } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { PerPage } from '../core/limits.ts';

/** How a book looks. */
export interface BookStyle {
  readonly title?: string;
  readonly author?: string;
  readonly paper: Paper;
  /** Mirrors the pages for binding, with so many millimetres more margin at the spine. */
  readonly gutter?: number;
  /** If it is left out, a page holds as many puzzles as leave ample room to write. */
  readonly perPage?: PerPage;
  /** Puts a QR code beside each puzzle. */
  readonly qr?: boolean;
}

/** No words of a book are set smaller, in points. */
export const SMALLEST_TEXT = 7;

/** Plain text is 10.5 points on A4, and scales less than the paper does. */
export function textSizeOf({ width, height }: Paper): number {
  return Math.max(SMALLEST_TEXT, 10.5 * (Math.min(width, height) / A4.width) ** 0.6);
}

/** A book that was given no title has a plain one. */
export function titleOf({ title }: BookStyle): string {
  return title?.trim() || tr('Signpost puzzles');
}

/** The title is the footer of every page but the first, which has it at the head. */
export function wordsOfPage(style: BookStyle, pageNumber: number): PageWords {
  const gutter = style.gutter === undefined ? undefined : style.gutter * MM;
  return { [pageNumber === 1 ? 'title' : 'footer']: titleOf(style), pageNumber, gutter };
}
