import { A3, A4, MM } from '../../../common/view/paper.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Labels } from '../../board/core/labels/labels.ts';
import { wordsTooLong } from '../../board/view/squares/word-sizes.ts';
import { NARROWEST_KIT_SQUARE } from './kit.ts';
import { SHORTEST_CRAFT_SIDE, SQUARE_POSTERS, suitsCrafts } from './papers.ts';
import { type Format, type Sheet, squareWidthOf } from './sheet.ts';

/** On paper smaller than A4, a square of fewer points has a number that nobody can read. */
const NARROWEST_SQUARE = 5 * MM;

/** Tells whether something has room on squares of some width, in points. */
type Fit = (squareWidth: number) => boolean;

/** Lists the formats to suggest, from the smallest: A4, A3, then ever larger posters on the same paper, then on A3. */
function formatsAfter({ paper }: Format): Format[] {
  const posters = [paper, A3]
    .filter(suitsCrafts)
    .flatMap((each) => SQUARE_POSTERS.map((poster) => ({ paper: each, poster })));
  return [
    ...(Math.min(paper.width, paper.height) < A4.width ? [{ paper: A4 }] : []),
    { paper: A3 },
    ...posters,
  ];
}

/** Names the first larger format on which something fits, or gives null. */
function suggestFormat(sheet: Sheet, given: Format, fits: Fit): string | null {
  const format = formatsAfter(given).find((each) => fits(squareWidthOf(sheet, each)));
  if (!format) return null;
  if (!format.poster) return tr('{name} paper', { name: format.paper.name });
  const grid = `${format.poster.columns}x${format.poster.rows}`;
  return format.paper === given.paper
    ? tr('a {grid} poster', { grid })
    : tr('a {grid} poster on A3 paper', { grid });
}

/** Names each label that would be too small to read. */
export function describeLongLabels(sheet: Sheet, format: Format, labels: Labels): string[] {
  return wordsTooLong(labels, squareWidthOf(sheet, format)).map((square) => {
    const text = labels.get(square) ?? '';
    const alone = new Map([[square, text]]);
    const larger = suggestFormat(sheet, format, (width) => wordsTooLong(alone, width).length === 0);
    const values = { square, text: quote(text) };
    return larger
      ? tr('the label of square {square}, {text}, is too long to read: shorten it, or use {larger}', {
          ...values,
          larger,
        })
      : tr('the label of square {square}, {text}, is too long to read: shorten it', values);
  });
}

/** Says what the squares are too small for, and what would help, unless they are not. */
function describeMisfit(sheet: Sheet, format: Format, problem: string, fits: Fit): string[] {
  if (fits(squareWidthOf(sheet, format))) return [];
  const larger = suggestFormat(sheet, format, fits) ?? tr('a board with fewer squares');
  return [tr('{problem}: use {larger}', { problem, larger })];
}

/** Says so if small paper shrinks the board too far. A4 and larger take any board. */
export function describeSmallSquares(sheet: Sheet, format: Format): string[] {
  const { width, height } = format.paper;
  if (Math.min(width, height) >= A4.width) return [];
  return describeMisfit(
    sheet,
    format,
    tr('the squares are too small to read'),
    (side) => side >= NARROWEST_SQUARE,
  );
}

/** Says so if sums would be too small to read. */
export function describeSmallSums(sheet: Sheet, format: Format, sums: Labels): string[] {
  // Many squares have the same sum, and one of each is enough to measure.
  const unlike = new Map([...new Set(sums.values())].map((text, index) => [index + 1, text]));
  const problem = tr('the squares are too small for sums');
  return describeMisfit(sheet, format, problem, (width) => wordsTooLong(unlike, width).length === 0);
}

/** Says so if counters that fit the squares would be too small to cut out. */
export function describeSmallCounters(sheet: Sheet, format: Format): string[] {
  const problem = tr('the squares are too small for counters');
  return describeMisfit(sheet, format, problem, (width) => width >= NARROWEST_KIT_SQUARE);
}

/** Says so if the paper is too small for a poster or a kit that is asked for. */
export function describeSmallPaper({
  paper,
  poster,
  kit,
}: Format & { readonly kit?: boolean }): string | null {
  if (suitsCrafts(paper) || !(poster || kit)) return null;
  return tr('a poster, and counters and dice, need paper of at least {limit} mm each way, such as A5', {
    limit: SHORTEST_CRAFT_SIDE,
  });
}
