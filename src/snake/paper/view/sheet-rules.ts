import type Cairo from 'cairo';
import { BLACK, mix, WHITE } from '../../../common/view/colour.ts';
import { type Box, inset } from '../../../common/view/geometry.ts';
import { cellsOf, paintArtworkIn } from '../../../common/view/page-layout.ts';
import { fitParagraph, measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { fillAndStroke, traceRoundedBox } from '../../../common/view/shapes.ts';
import type { Look } from '../../board/view/looks/names.ts';
import type { Ink } from './inks.ts';
import { paperPalette } from './paper-palette.ts';
import { rulePictures } from './sheet-pictures.ts';
import type { Rule } from './sheet-wording.ts';

/** Divides a card into its picture and its words: side by side on a wide card, and one above the other on a tall one. */
function partsOf(card: Box, margin: number): { picture: Box; words: Box } {
  const { x, y, width, height } = inset(card, margin);
  if (width < 1.6 * height) {
    const top = height * 0.4;
    return {
      picture: { x, y, width, height: top - margin },
      words: { x, y: y + top, width, height: height - top },
    };
  }
  const left = Math.min(height, width * 0.25) + margin * 1.5;
  return {
    picture: { x, y, width: left - margin * 1.5, height },
    words: { x: x + left, y, width: width - left, height },
  };
}

/** Finds the one font size at which every rule fits in a box, under a heading of one line. */
function fontSizeFor(rules: readonly Rule[], box: Box): number {
  const largest = box.width / 14;
  const range = { largest, smallest: largest / 3 };
  const line = { width: box.width, height: largest * 1.3 };
  const sizes = rules.flatMap(({ heading, text }) => [
    fitParagraph(heading, line, { ...range, bold: true }),
    fitParagraph(`${heading}\n${text}`, box, range),
  ]);
  return Math.min(...sizes.map((size) => size ?? range.smallest));
}

/** Paints a rule's heading and text, midway down a box. */
function paintWords(cr: Cairo.Context, { heading, text }: Rule, box: Box, size: number): void {
  const { height } = measureParagraph(`${heading}\n${text}`, box.width, { size });
  const y = box.y + (box.height - height) / 2;
  const below = y + paintParagraph(cr, heading, { ...box, y }, { size, colour: BLACK, bold: true });
  paintParagraph(cr, text, { ...box, y: below }, { size, colour: BLACK });
}

/** Fills a box with a card for each rule: two by two in a wide box, and in one column in a tall one. */
export function paintRules(cr: Cairo.Context, rules: readonly Rule[], box: Box, ink: Ink, look: Look): void {
  const columns = box.width > box.height ? 2 : 1;
  const gap = Math.max(box.width, box.height) * 0.011;
  const palette = paperPalette(ink, look);
  const [ground, edge] = ink === 'line' ? [WHITE, BLACK] : [mix(palette.gold, WHITE, 0.9), palette.frame];
  const pictures = rulePictures(ink, palette);
  const cards = cellsOf(box, columns, rules.length / columns, gap);
  const size = fontSizeFor(rules, partsOf(cards[0], gap * 0.8).words);
  for (const [index, card] of cards.entries()) {
    const { picture, words } = partsOf(card, gap * 0.8);
    traceRoundedBox(cr, card, gap * 1.4);
    fillAndStroke(cr, ground, edge, gap / 6);
    paintArtworkIn(cr, pictures[index], picture);
    paintWords(cr, rules[index], words, size);
  }
}
