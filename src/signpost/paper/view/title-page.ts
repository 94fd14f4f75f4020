import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box } from '../../../common/view/geometry.ts';
import { fitParagraph, measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { fill, traceCircle, traceStar } from '../../../common/view/shapes.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { traceArrow } from '../../puzzle/view/square-art.ts';
import { type BookStyle, textSizeOf, titleOf } from './book-style.ts';

/** A line of the contents. */
export interface ContentsLine {
  readonly name: string;
  readonly note?: string;
  readonly page: number;
}

/** The ornament's arrows, in eighths of a turn from north. They lead to a star. */
const ORNAMENT = [1, 3, 1, 2];
/** The contents' greatest width, and the greatest and least height of its lines, in font sizes. */
const CONTENTS = { width: 26, line: 2, tightest: 1.3 };

/** Gives the part of a box between two shares of its height. */
function band(box: Box, from: number, to: number): Box {
  return { ...box, y: box.y + from * box.height, height: (to - from) * box.height };
}

/** Paints words in the middle of a box, as large as fits up to `largest`. */
export function paintCentred(cr: Cairo.Context, text: string, box: Box, largest: number, bold = false): void {
  const smallest = Math.min(largest, 5);
  const size =
    fitParagraph(text, box, { largest, smallest, bold }) ?? Math.min(largest, box.height / 8 + smallest);
  paintParagraph(cr, text, box, { size, colour: BLACK, bold, align: 0.5, middle: true, cut: true });
}

/** Paints a row of arrows and a star in the middle of a box. */
function paintOrnament(cr: Cairo.Context, box: Box, textSize: number): void {
  const reach = Math.min(0.8 * textSize, box.height / 2.5);
  for (let index = 0; index <= ORNAMENT.length; index++) {
    const at = {
      x: box.x + box.width / 2 + (index - ORNAMENT.length / 2) * 3 * reach,
      y: box.y + box.height / 2,
    };
    if (index < ORNAMENT.length) traceArrow(cr, at, reach, ORNAMENT[index]);
    else traceStar(cr, at, 1.15 * reach);
    fill(cr, BLACK);
  }
}

/** Paints a name and its note, and a row of dots that leads to its page's number. */
function paintContentsLine(
  cr: Cairo.Context,
  { name, note, page }: ContentsLine,
  box: Box,
  size: number,
): void {
  const style = { size, colour: BLACK };
  const text = note ? `${name} (${note})` : name;
  const [taken, number] = [text, String(page)].map((each) => measureParagraph(each, box.width, style).width);
  paintParagraph(cr, text, box, style);
  paintParagraph(cr, String(page), box, { ...style, align: 1 });
  // The dots count from the left edge, so that they line up from row to row.
  for (let dot = Math.ceil((2 * taken) / size) + 1; ((dot + 1) * size) / 2 < box.width - number; dot++)
    traceCircle(cr, { x: box.x + (dot * size) / 2, y: box.y + 0.88 * size }, size / 15);
  fill(cr, BLACK);
}

/** Paints the contents from the top of a box, in the middle of its width. */
function paintContents(cr: Cairo.Context, lines: readonly ContentsLine[], box: Box, textSize: number): void {
  const step = Math.min(CONTENTS.line * textSize, box.height / (lines.length + 1));
  const size = Math.min(1.1 * textSize, step / CONTENTS.tightest);
  const width = Math.min(box.width, CONTENTS.width * size);
  const top = { x: box.x + (box.width - width) / 2, y: box.y, width, height: step };
  paintParagraph(cr, tr('Contents'), top, { size, colour: BLACK, bold: true });
  for (const [index, line] of lines.entries())
    paintContentsLine(cr, line, { ...top, y: top.y + (index + 1) * step }, size);
}

/** Paints a long book's first page: the title, the count of puzzles and the author, and under them the contents. */
export function paintTitlePage(
  cr: Cairo.Context,
  style: BookStyle,
  body: Box,
  count: number,
  contents: readonly ContentsLine[],
): void {
  const textSize = textSizeOf(style.paper);
  const listed = (contents.length + 1) * textSize;
  // The contents get the foot of a tall page, and more of a low one.
  const split = 1 - Math.min(0.58, Math.max(0.36, (CONTENTS.tightest * listed) / body.height));
  const head = band(body, 0, split);
  paintCentred(cr, titleOf(style), band(head, 0.08, 0.48), 3.4 * textSize, true);
  paintOrnament(cr, band(head, 0.48, 0.57), textSize);
  const subtitle = trn('{count} puzzle with its answer', '{count} puzzles with answers', count);
  paintCentred(cr, subtitle, band(head, 0.58, 0.69), 1.25 * textSize);
  paintCentred(cr, style.author?.trim() ?? '', band(head, 0.7, 0.92), 1.7 * textSize);
  paintContents(cr, contents, band(body, split, 1), textSize);
}
