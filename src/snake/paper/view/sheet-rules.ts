import type Cairo from 'cairo';
import { BLACK, mix, WHITE } from '../../../common/view/colour.ts';
import { type Box, inset } from '../../../common/view/geometry.ts';
import { cellsOf, paintArtworkIn } from '../../../common/view/page-layout.ts';
import { fitParagraph, measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { fillAndStroke, traceRoundedBox } from '../../../common/view/shapes.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { Look } from '../../board/view/looks/names.ts';
import type { Ink } from './inks.ts';
import { paperPalette } from './paper-palette.ts';
import { rulePicture } from './sheet-pictures.ts';
import type { Rule } from './sheet-wording.ts';

/** The rules on a sheet: cards that follow the game, or the teacher's own text. */
export type PrintedRules = readonly Rule[] | string;

/** The height of a row of two cards, and the size of the teacher's text, as shares of an upright page's body's width. */
const [ROW_ROOM, TEXT_SIZE] = [0.105, 1 / 48];
/** Cards grow if a rule has more characters than this. */
const USUAL_LENGTH = 110;
/** The teacher's text is set smaller before it takes more room than this. */
const MOST_TEXT_ROOM = 0.6;
/** In points. A smaller gap would not let the type be read. */
const LEAST_GAP = 2.8;

/** Works out the height that the rules need across an upright page, as a share of their width. */
export function roomFor(rules: PrintedRules): number {
  if (typeof rules !== 'string') {
    const longest = Math.max(USUAL_LENGTH, ...rules.map(({ text }) => text.length));
    return (Math.ceil(rules.length / 2) * ROW_ROOM * longest) / USUAL_LENGTH;
  }
  const { height } = measureParagraph(rules, 940, { size: 1000 * TEXT_SIZE });
  return Math.min(MOST_TEXT_ROOM, height / 1000 + 0.06);
}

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
function fontSizeFor(rules: readonly Rule[], box: Box, most: number): number {
  const largest = Math.min(most, box.width / 11);
  const range = { largest, smallest: largest / 5 };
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

/** Shares a box out among cards in some columns. Those of a short last row are wider, and a tall column is not filled. */
function cardsIn(box: Box, count: number, columns: number, gap: number): Box[] {
  const rows = Math.ceil(count / columns);
  const height = Math.min(box.height, (rows * box.width * 1.1) / columns);
  return cellsOf({ ...box, y: box.y + (box.height - height) / 2, height }, 1, rows, gap).flatMap(
    (row, index) => cellsOf(row, Math.min(columns, count - index * columns), 1, gap),
  );
}

/** Paints the ground and the edge of a card. */
function paintCard(cr: Cairo.Context, card: Box, gap: number, ink: Ink, palette: Palette): void {
  const [ground, edge] = ink === 'line' ? [WHITE, BLACK] : [mix(palette.gold, WHITE, 0.9), palette.frame];
  traceRoundedBox(cr, card, gap * 1.4);
  fillAndStroke(cr, ground, edge, gap / 6);
}

/** The gap between cards, from which their margins and largest type follow, suits the box of the rules. */
function gapIn({ width, height }: Box): number {
  return Math.max(LEAST_GAP, Math.min(Math.max(width, height) * 0.011, Math.sqrt(width * height) * 0.025));
}

/** Finds the largest font size at which the teacher's text fits the box of the rules. */
function ownRulesSize(text: string, box: Box): number {
  const gap = gapIn(box);
  const room = inset(box, gap * 2);
  let size = gap * 2.4;
  while (size > 1 && measureParagraph(text, room.width, { size }).height > room.height) size *= 0.95;
  return size;
}

/** Paints the teacher's text on one card, as large as fits. */
function paintOwnRules(
  cr: Cairo.Context,
  text: string,
  box: Box,
  gap: number,
  ink: Ink,
  palette: Palette,
): void {
  const room = inset(box, gap * 2);
  const size = ownRulesSize(text, box);
  const height = Math.min(room.height, measureParagraph(text, room.width, { size }).height);
  const words = { ...room, y: room.y + (room.height - height) / 2, height };
  paintCard(cr, inset(words, -gap * 2), gap, ink, palette);
  paintParagraph(cr, text, words, { size, colour: BLACK });
}

/** Places a card for each rule in a box, in as many columns as give the largest type. */
function arrangeCards(rules: readonly Rule[], box: Box): { cards: Box[]; size: number } {
  const gap = gapIn(box);
  return (box.width > box.height ? [2, 3, 4] : [1])
    .map((columns) => cardsIn(box, rules.length, columns, gap))
    .map((cards) => ({ cards, size: fontSizeFor(rules, partsOf(cards[0], gap * 0.8).words, gap * 2.6) }))
    .reduce((best, each) => (each.size > best.size * 1.1 ? each : best));
}

/** Finds the font size that the rules get in a box. */
export function rulesSize(rules: PrintedRules, box: Box): number {
  return typeof rules === 'string' ? ownRulesSize(rules, box) : arrangeCards(rules, box).size;
}

/** Fills a box with a card for each rule, or with the teacher's text. */
export function paintRules(cr: Cairo.Context, rules: PrintedRules, box: Box, ink: Ink, look: Look): void {
  const gap = gapIn(box);
  const palette = paperPalette(ink, look);
  if (typeof rules === 'string') {
    paintOwnRules(cr, rules, box, gap, ink, palette);
    return;
  }
  const { cards, size } = arrangeCards(rules, box);
  const first = partsOf(cards[0], gap * 0.8);
  for (const [index, card] of cards.entries()) {
    const [x, y] = [card.x - cards[0].x, card.y - cards[0].y];
    // A wider card keeps the first one's arrangement, so that its words are sure to fit.
    const words = { ...first.words, x: first.words.x + x, y: first.words.y + y };
    paintCard(cr, card, gap, ink, palette);
    const picture = { ...first.picture, x: first.picture.x + x, y: first.picture.y + y };
    paintArtworkIn(cr, rulePicture(rules[index].topic, ink, palette), picture);
    paintWords(cr, rules[index], { ...words, width: words.width + card.width - cards[0].width }, size);
  }
}
