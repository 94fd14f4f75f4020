import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box } from '../../../common/view/geometry.ts';
import { measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { fill } from '../../../common/view/shapes.ts';
import { tr } from '../../../common/view/translate.ts';
import { numbersOf } from '../../puzzle/core/puzzle.ts';
import { EXAMPLE } from '../core/example.ts';
import { type CardShape, cardSize, paintCard, UNWRAPPED } from './card.ts';
import { paperPuzzle } from './paper-art.ts';

// These measures are in font sizes.
const PADDING = 0.75;
const GAP = 1.2;
const RULE_GAP = 0.45;
const EXAMPLE_SQUARE = 2.3;
const LINE_WIDTH = 0.08;

/** Each rule is short enough for one line. */
function rules(): string[] {
  return [
    tr('Write one number in each square, from 1 to the star.'),
    tr('Each arrow points towards the next number.'),
    tr('That may be next door, or further along the line.'),
  ];
}

/** The example's two cards share these measures, which scale with the text. */
function exampleShape(textSize: number): CardShape {
  return { grid: EXAMPLE.puzzle, square: EXAMPLE_SQUARE * textSize, fontSize: 0.85 * textSize };
}

/** The panel is as tall as the example's card, plus padding. */
export function rulesHeight(textSize: number): number {
  return cardSize(exampleShape(textSize)).height + 2 * PADDING * textSize;
}

/** Paints a heading and the rules down the middle of a box, as large as lets each rule keep to its line. */
function paintRules(cr: Cairo.Context, box: Box, largest: number): void {
  const lines = [tr('How to play'), ...rules()];
  const extents = lines.map((line) => measureParagraph(line, UNWRAPPED * largest, { size: largest }));
  const scale = Math.min(1, (0.99 * box.width) / Math.max(...extents.map(({ width }) => width)));
  const [size, height] = [largest * scale, extents[0].height * scale];
  const step = height + RULE_GAP * size;
  const top = box.y + (box.height - height - (lines.length - 1) * step) / 2;
  lines.forEach((line, index) => {
    paintParagraph(cr, line, { ...box, y: top + index * step }, { size, colour: BLACK, bold: index === 0 });
  });
}

/** Paints the panel at the top of a box, between two lines: the rules, and then a small puzzle beside its answer. */
export function paintRulesPanel(cr: Cairo.Context, { x, y, width }: Box, textSize: number): void {
  for (const top of [y, y + rulesHeight(textSize)]) cr.rectangle(x, top, width, LINE_WIDTH * textSize);
  fill(cr, BLACK);

  const shape = exampleShape(textSize);
  const card = cardSize(shape);
  const step = card.width + GAP * textSize;
  const [left, top] = [x + width - step - card.width, y + PADDING * textSize];
  paintRules(cr, { x, y: top, width: left - x - GAP * textSize, height: card.height }, 1.15 * textSize);
  const { puzzle, solution } = EXAMPLE;
  // This answer keeps its arrows, so that a reader can follow them from number to number.
  const solved = { ...puzzle, givens: numbersOf(solution) };
  paintCard(cr, { x: left, y: top }, shape, { name: tr('Example') }, paperPuzzle(puzzle));
  paintCard(cr, { x: left + step, y: top }, shape, { name: tr('Its answer') }, paperPuzzle(solved));
}
