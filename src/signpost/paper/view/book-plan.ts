import type { Box } from '../../../common/view/geometry.ts';
import { bodyOf } from '../../../common/view/page-layout.ts';
import { MM } from '../../../common/view/paper.ts';
import { placeAnswers } from './answer-places.ts';
import { type BookStyle, textSizeOf, wordsOfPage } from './book-style.ts';
import type { Place } from './card.ts';
import { rulesPanel } from './how-to-play.ts';
import {
  areaIn,
  type Outline,
  type PlacedChapter,
  pageCountOf,
  placePuzzles,
  smallestSquareIn,
  usualArea,
} from './puzzle-places.ts';
import { SMALLEST_SQUARE } from './room.ts';

/** A book of more pages than this, which is two folded sheets, gets a title page. */
const MOST_SHORT_PAGES = 8;
/** The title and the rules may shrink the first page's squares to this share of their size. */
const MOST_SHRINKING = 0.6;
/** The size of an answer's number, in points. */
const ANSWER_NUMBER_SIZE = 9;
/** The height of the author's line on a short book's first page, in sizes of the plain text. */
const BYLINE_HEIGHT = 2.2;

/** What stands on each page of a book. */
export interface BookPlan {
  /** A long book has a title page, and then a page of rules. A short one has both at the top of its first page. */
  readonly long: boolean;
  readonly chapters: readonly PlacedChapter[];
  readonly answers: readonly (readonly Place[])[];
}

/** Divides a short book's first page below its title: the author's line, the rules, and the rest for a chapter. */
export function partsOfFirstPage(style: BookStyle): {
  byline: Box;
  rules: ReturnType<typeof rulesPanel>;
  rest: Box;
} {
  const body = bodyOf(style.paper, wordsOfPage(style, 1));
  const textSize = textSizeOf(style.paper);
  const height = style.author?.trim() ? BYLINE_HEIGHT * textSize : 0;
  const rules = rulesPanel(style, { ...body, y: body.y + height });
  const above = height + rules.height;
  return {
    byline: { ...body, y: body.y - textSize, height: height + textSize / 2 },
    rules,
    rest: { ...body, y: body.y + above, height: body.height - above },
  };
}

/** Plans a book. It is long if it has many pages, or if its first puzzles have no room under the title and the rules. */
export function planBook(outlines: readonly Outline[], style: BookStyle): BookPlan {
  const grids = outlines.map(({ grid }) => grid);
  const answers = placeAnswers(grids, usualArea(style), ANSWER_NUMBER_SIZE);
  const { rules, rest } = partsOfFirstPage(style);
  const [short, long] = [areaIn(rest, style), undefined].map((area) => placePuzzles(outlines, style, area));
  const least = Math.max(SMALLEST_SQUARE * MM, MOST_SHRINKING * smallestSquareIn(long));
  const fits = rules.legible && smallestSquareIn(short) >= least;
  return fits && pageCountOf(short) + answers.length <= MOST_SHORT_PAGES
    ? { long: false, chapters: short, answers }
    : { long: true, chapters: long, answers };
}
