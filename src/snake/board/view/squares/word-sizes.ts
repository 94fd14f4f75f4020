import { type Box, clamp } from '../../../../common/view/geometry.ts';
import { type FontRange, fitParagraph } from '../../../../common/view/paragraph.ts';
import { type Shape, sideOf } from '../../core/board.ts';
import type { Game, Square } from '../../core/game.ts';
import { isSum } from '../../core/is-sum.ts';
import { describeAction } from '../wording/square-wording.ts';
import { ROOM } from './square-plan.ts';

/** Words are measured in hundredths of a square. */
export const UNITS = 100;
export const WORD_ROOM: Box = {
  x: ROOM.x * UNITS,
  y: ROOM.y * UNITS,
  width: ROOM.width * UNITS,
  height: ROOM.height * UNITS,
};
/** Words that would be too small in their usual room take the lanes too, and jumps pass behind them. */
const WIDE_ROOM: Box = { x: 5, y: 33, width: 90, height: 63 };
/** The smallest print that can be read, in points. */
const SMALLEST_PRINT = 6;
const LARGEST_SIZE = 36;
/** All words shrink to this share of the middling size, at most, to match a long text. A longer one shrinks alone. */
const LEAST_SHARE = 0.85;
/** Under a picture or an icon, words take no more than this height, in a font no larger than this. */
const CAPTION = { height: 33, size: 15 };

/** Joins all that is written on a square. */
export function wordsOn({ text, action }: Square): string {
  return [text, action && describeAction(action)].filter(Boolean).join('\n');
}

/** Tells whether a square's words stand under a picture or a large icon. */
export function isCaptioned({ text, picture, action }: Square): boolean {
  return Boolean(picture || (action && !text));
}

/** Tells whether a square's words are bold, as those of an action alone are. */
export function isBold({ text }: Square): boolean {
  return !text;
}

/** The font size of a square's words, and where they stand. */
export interface WordsFit {
  readonly size: number;
  readonly room: Box;
}

/** Finds the largest font at which a square's words fit a room. A sum keeps to one line if it can. */
function fitIn(room: Box, square: Square, range: FontRange): number | null {
  const words = wordsOn(square);
  const unbroken = isSum(words) ? fitParagraph(words.replaceAll(' ', '\u00a0'), room, range) : null;
  if (!isCaptioned(square)) return unbroken ?? fitParagraph(words, room, range);
  // A caption too long for its usual room takes some of the picture's.
  return (
    fitParagraph(words, { ...room, height: CAPTION.height }, range) ??
    fitParagraph(words, room, { ...range, largest: range.smallest })
  );
}

/** Fits a square's words. A short text takes more of its square on a large board. */
function fitWords(square: Square, shape: Shape, smallest: number, legible: number): WordsFit {
  const wanted = isCaptioned(square) ? CAPTION.size : clamp(sideOf(shape) * 1.3, 22, LARGEST_SIZE);
  const range = {
    smallest: Math.max(smallest, legible),
    largest: Math.max(smallest, wanted),
    bold: isBold(square),
  };
  const usual = fitIn(WORD_ROOM, square, range);
  if (usual) return { size: usual, room: WORD_ROOM };
  const wide =
    fitIn(WIDE_ROOM, square, range) ?? fitParagraph(wordsOn(square), WIDE_ROOM, { ...range, smallest });
  return { size: wide ?? smallest, room: WIDE_ROOM };
}

/**
 * Texts share one font size, and captions another, except those that are much longer than most. Words keep out of the
 * lanes unless that takes them below the size that is `legible`.
 */
export function sizeWords(game: Game, smallest: number, legible = smallest): Map<number, WordsFit> {
  // A large board repeats its sums many times.
  const known = new Map<string, WordsFit>();
  const fitting = [...game.squares]
    .filter(([, { text, action }]) => text || action)
    .map(([number, square]) => {
      const kind = `${isCaptioned(square)} ${isBold(square)}`;
      const key = `${kind} ${wordsOn(square)}`;
      const fit = known.get(key) ?? fitWords(square, game, smallest, legible);
      known.set(key, fit);
      return { number, kind, ...fit };
    });
  return new Map(
    [...new Set(fitting.map(({ kind }) => kind))].flatMap((kind) => {
      const alike = fitting.filter((each) => each.kind === kind).sort((a, b) => a.size - b.size);
      const common =
        alike.find(({ size }) => size >= alike[alike.length >> 1].size * LEAST_SHARE) ?? alike[0];
      return alike.map(
        ({ number, size, room }) => [number, { size: Math.min(size, common.size), room }] as const,
      );
    }),
  );
}

/** Lists the squares whose texts would be too small to read, if a square is printed so many points wide. */
export function wordsTooLong(texts: ReadonlyMap<number, string>, cellPoints: number): number[] {
  const size = (SMALLEST_PRINT / cellPoints) * UNITS;
  const range = { smallest: size, largest: Math.min(size, LARGEST_SIZE) };
  return [...texts]
    .filter(([, text]) => fitParagraph(text, WIDE_ROOM, range) === null)
    .map(([square]) => square)
    .sort((first, second) => first - second);
}
