import type { PageWords } from '../../../common/view/page-layout.ts';
import { type Paper, paperSize } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { PerPage } from '../core/limits.ts';

/** How a book looks. */
export interface BookStyle {
  readonly title?: string;
  readonly paper: Paper;
  /** If it is left out, a page holds as many puzzles as leave ample room to write. */
  readonly perPage?: PerPage;
}

/** Plain text is 10.5 points on A4, and scales less than the paper does. */
export function textSizeOf(paper: Paper): number {
  return 10.5 * (paperSize(paper).width / paperSize('a4').width) ** 0.6;
}

/** The title heads the first page, and is the footer of the others. */
export function wordsOfPage(style: BookStyle, pageNumber: number): PageWords {
  const title = style.title?.trim() || tr('Signpost puzzles');
  return pageNumber === 1 ? { title, pageNumber } : { footer: title, pageNumber };
}
