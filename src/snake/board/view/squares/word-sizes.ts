import { type Box, clamp } from '../../../../common/view/geometry.ts';
import { fitParagraph } from '../../../../common/view/paragraph.ts';
import { type Shape, sideOf } from '../../core/board.ts';
import type { Game, Square } from '../../core/game.ts';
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

/** Finds the largest font for a square's words. A short text takes more of its square on a large board. */
function fitWords(square: Square, shape: Shape, smallest: number): number | null {
  const [words, bold] = [wordsOn(square), isBold(square)];
  const largest = Math.max(
    smallest,
    isCaptioned(square) ? CAPTION.size : clamp(sideOf(shape) * 1.3, 22, LARGEST_SIZE),
  );
  const range = { smallest, largest, bold };
  if (!isCaptioned(square)) return fitParagraph(words, WORD_ROOM, range);
  // A caption too long for its usual room takes some of the picture's.
  return (
    fitParagraph(words, { ...WORD_ROOM, height: CAPTION.height }, range) ??
    fitParagraph(words, WORD_ROOM, { ...range, largest: smallest })
  );
}

/** Texts share one font size, and captions another, except those that are much longer than most. */
export function sizeWords(game: Game, smallest: number): Map<number, number> {
  // A large board repeats its sums many times.
  const known = new Map<string, number>();
  const fitting = [...game.squares]
    .filter(([, { text, action }]) => text || action)
    .map(([number, square]) => {
      const kind = `${isCaptioned(square)} ${isBold(square)}`;
      const key = `${kind} ${wordsOn(square)}`;
      const size = known.get(key) ?? fitWords(square, game, smallest) ?? smallest;
      known.set(key, size);
      return { number, kind, size };
    });
  return new Map(
    [...new Set(fitting.map(({ kind }) => kind))].flatMap((kind) => {
      const alike = fitting.filter((each) => each.kind === kind).sort((a, b) => a.size - b.size);
      const common =
        alike.find(({ size }) => size >= alike[alike.length >> 1].size * LEAST_SHARE) ?? alike[0];
      return alike.map(({ number, size }) => [number, Math.min(size, common.size)] as const);
    }),
  );
}

/** Lists the squares whose texts would be too small to read, if a square is printed so many points wide. */
export function wordsTooLong(texts: ReadonlyMap<number, string>, cellPoints: number): number[] {
  const size = (SMALLEST_PRINT / cellPoints) * UNITS;
  const range = { smallest: size, largest: Math.min(size, LARGEST_SIZE) };
  return [...texts]
    .filter(([, text]) => fitParagraph(text, WORD_ROOM, range) === null)
    .map(([square]) => square)
    .sort((first, second) => first - second);
}
