import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box, Point, Size } from '../../../common/view/geometry.ts';
import { measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { tr } from '../../../common/view/translate.ts';
import { numbersOf } from '../../puzzle/core/puzzle.ts';
import { EXAMPLE } from '../core/example.ts';
import { type BookStyle, SMALLEST_TEXT, textSizeOf } from './book-style.ts';
import { type CardShape, cardSize, largestSquare, paintCard, UNWRAPPED } from './card.ts';
import { belowHeading, paintHeading } from './heading.ts';
import { paperPuzzle } from './paper-art.ts';

// These measures are in font sizes.
const GAP = 1.2;
const RULE_GAP = 0.45;
const RULE_SIZE = 1.15;
/** The side of the example's squares: in the panel, and at most on a page of its own. */
const EXAMPLE_SQUARE = { panel: 2.3, page: 4.4 };
/** A little smaller type is better than a rule that runs over its line. */
const WORTH_ONE_LINE = 0.8;

/** Each rule is short enough for one line. */
function rulesOf({ qr }: BookStyle): string[] {
  return [
    tr('Write one number in each square, from 1 to the star.'),
    tr('Each arrow points towards the next number.'),
    tr('That may be next door, or further along the line.'),
    ...(qr ? [tr('Scan a puzzle’s code to play it on a phone.')] : []),
  ];
}

/** A heading, and the first ways of reasoning. */
function tips(): string[] {
  return [
    tr('Tips'),
    tr('Start with an arrow that points at just one free square.'),
    tr('Look for a square at which just one arrow points.'),
    tr('Work backwards from a printed number, as well as forwards.'),
    tr('If you know that two squares follow each other, but not their numbers, join them with a line.'),
  ];
}

/** Measures the height of paragraphs, with a gap after each. */
function heightOf(lines: readonly string[], width: number, size: number): number {
  return lines.reduce(
    (sum, line) => sum + measureParagraph(line, width, { size }).height + RULE_GAP * size,
    0,
  );
}

/** Finds the largest font size, up to `largest`, at which paragraphs fit an area. */
function sizeIn(lines: readonly string[], { width, height }: Size, largest: number): number {
  const longest = Math.max(...lines.map((line) => measureParagraph(line, UNWRAPPED, { size: 1 }).width));
  const unbroken = (0.99 * width) / longest;
  let size =
    unbroken >= Math.max(SMALLEST_TEXT, WORTH_ONE_LINE * largest) ? Math.min(largest, unbroken) : largest;
  while (size > 1 && heightOf(lines, width, size) - RULE_GAP * size > height) size *= 0.97;
  return size;
}

/** Paints paragraphs from the top of a box, and gives the y below them. */
function paintLines(
  cr: Cairo.Context,
  lines: readonly string[],
  box: Box,
  size: number,
  headed = false,
): number {
  return lines.reduce((y, line, index) => {
    const style = { size, colour: BLACK, bold: headed && index === 0 };
    return y + paintParagraph(cr, line, { ...box, y }, style) + RULE_GAP * size;
  }, box.y);
}

/** Measures the example's two cards, side by side. */
function exampleSize(shape: CardShape): Size {
  const { width, height } = cardSize(shape);
  return { width: 2 * width + GAP * shape.fontSize, height };
}

/** Paints a small puzzle beside its answer, which keeps its arrows, so that a reader can follow them. */
function paintExample(cr: Cairo.Context, corner: Point, shape: CardShape): void {
  const { puzzle, solution } = EXAMPLE;
  const { width } = cardSize(shape);
  const card = { ...shape, widestCaption: width };
  const solved = paperPuzzle({ ...puzzle, givens: numbersOf(solution) });
  paintCard(cr, corner, card, { name: tr('Example'), artwork: paperPuzzle(puzzle) });
  const beside = { ...corner, x: corner.x + exampleSize(shape).width - width };
  paintCard(cr, beside, card, { name: tr('Its answer'), artwork: solved });
}

/** Lays out the panel of a short book's first page, at the top of a box: the rules, with the example on their right. */
export function rulesPanel(
  style: BookStyle,
  box: Box,
): { height: number; legible: boolean; paint: (cr: Cairo.Context) => void } {
  const textSize = textSizeOf(style.paper);
  const shape = { grid: EXAMPLE.puzzle, square: EXAMPLE_SQUARE.panel * textSize, fontSize: 0.85 * textSize };
  const example = exampleSize(shape);
  const lines = [tr('How to play'), ...rulesOf(style)];
  const words = {
    ...box,
    width: Math.max(1, box.width - example.width - GAP * textSize),
    height: example.height,
  };
  const size = sizeIn(lines, words, RULE_SIZE * textSize);
  return {
    height: example.height + GAP * textSize,
    legible: size >= SMALLEST_TEXT,
    paint: (cr) => {
      const spare = words.height - heightOf(lines, words.width, size) + RULE_GAP * size;
      paintLines(cr, lines, { ...words, y: words.y + spare / 2 }, size, true);
      paintExample(cr, { x: box.x + box.width - example.width, y: box.y }, shape);
    },
  };
}

/** Paints the rules on a page of their own, with the example below them, or on a wide page beside them. Tips fill any room left. */
export function paintRulesPage(cr: Cairo.Context, style: BookStyle, body: Box, answersPage: number): void {
  const textSize = textSizeOf(style.paper);
  const [box, gap] = [belowHeading(body, textSize), GAP * textSize];
  const lines = [
    ...rulesOf(style),
    tr('Each puzzle has just one answer: see page {number}.', { number: answersPage }),
  ];
  const wide = box.width > 2 * box.height;
  const words = wide ? { ...box, width: 0.55 * box.width } : { ...box, height: 0.7 * box.height };
  paintHeading(cr, tr('How to play'), body, textSize);
  const size = sizeIn(lines, words, RULE_SIZE * textSize);
  const below = paintLines(cr, lines, words, size);
  const [x, y] = wide
    ? [box.x + words.width + gap, box.y]
    : [box.x, below + Math.min(2 * gap, box.height / 25)];
  const room = { width: box.x + box.width - x, height: box.y + box.height - y };
  const card = { grid: EXAMPLE.puzzle, fontSize: textSize };
  const fitting = largestSquare(card, { ...room, width: (room.width - gap) / 2 });
  const shape = { ...card, square: Math.min(fitting, EXAMPLE_SQUARE.page * textSize) };
  paintExample(cr, { x: x + (room.width - exampleSize(shape).width) / 2, y }, shape);
  const top = Math.max(below, y + exampleSize(shape).height) + 2.5 * gap;
  if (top + heightOf(tips(), box.width, size) <= box.y + box.height)
    paintLines(cr, tips(), { ...box, y: top }, size, true);
}
