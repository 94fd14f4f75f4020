import { formatNumber } from '../../../common/view/numbers.ts';
import { A3, A4, MM } from '../../../common/view/paper.ts';
import { tr } from '../../../common/view/translate.ts';
import type { BookEntry } from '../core/entry.ts';
import { PER_PAGE } from '../core/limits.ts';
import type { BookStyle } from './book-style.ts';
import { findLongLink } from './code-art.ts';
import { outlinesOf } from './outlines.ts';
import { type Outline, placePuzzles, smallestSquareIn, usualArea } from './puzzle-places.ts';

/** Nobody can write a number beside the arrow in a square of fewer millimetres. */
export const SMALLEST_SQUARE = 6;
/** A gutter must leave so many millimetres for the headings and the rules. */
const NARROWEST_BODY = 55;

/** Says what to change for squares that are large enough: the count on a page if that will do, or else the paper. */
function describeRemedy(outlines: readonly Outline[], style: BookStyle): string {
  for (const paper of [style.paper, A4, A3]) {
    const pages = PER_PAGE.map((perPage) => placePuzzles(outlines, { ...style, paper, perPage }))
      .filter((chapters) => smallestSquareIn(chapters) >= SMALLEST_SQUARE * MM)
      .flatMap((chapters) => chapters.flatMap((chapter) => chapter.pages));
    const count = PER_PAGE.find((perPage) => pages.every((places) => places.length <= perPage));
    if (pages.length > 0 && count)
      return tr('{paper} has room for {count} a page', { paper: paper.name, count });
  }
  return tr('it needs larger paper');
}

/** Complains if the gutter leaves too little of the page. */
export function findWideGutter(style: BookStyle): string | null {
  const excess = NARROWEST_BODY - usualArea(style).width / MM;
  if (excess <= 0) return null;
  const limit = Math.floor((style.gutter ?? 0) - excess);
  return tr('{paper} has room for a gutter of {limit} mm at most', { paper: style.paper.name, limit });
}

/** Complains if puzzles would have squares too small to write in, and says what would fit. */
export function findLackOfRoom(outlines: readonly Outline[], style: BookStyle): string | null {
  const square = smallestSquareIn(placePuzzles(outlines, style)) / MM;
  if (square >= SMALLEST_SQUARE) return null;
  const values = {
    size: formatNumber(Math.floor(square * 10) / 10, 1),
    limit: SMALLEST_SQUARE,
    remedy: describeRemedy(outlines, style),
  };
  return style.qr
    ? tr(
        'beside a QR code the squares would be {size} mm wide, but writing needs {limit} mm; {remedy}',
        values,
      )
    : tr('the squares would be {size} mm wide, but writing needs {limit} mm; {remedy}', values);
}

/** Complains if puzzles that are made cannot be printed in a style: one is too large for a code, or they have no room. */
export function findMisfit(
  entries: readonly Pick<BookEntry, 'puzzle' | 'level'>[],
  style: BookStyle,
): string | null {
  for (const [index, { puzzle }] of entries.entries()) {
    const message = style.qr && findLongLink(puzzle);
    if (message)
      return entries.length > 1 ? tr('puzzle {number}: {message}', { number: index + 1, message }) : message;
  }
  return findLackOfRoom(outlinesOf(entries, style), style);
}
