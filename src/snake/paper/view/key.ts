import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box } from '../../../common/view/geometry.ts';
import { bodyOf, cellsOf, layOutPage, type PageWords } from '../../../common/view/page-layout.ts';
import type { Page, Paper } from '../../../common/view/paper.ts';
import { fitParagraph, measureParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { stroke, traceRoundedBox } from '../../../common/view/shapes.ts';
import { isSum } from '../../board/core/is-sum.ts';

/** One line of an answer key. */
export interface Answer {
  readonly square: number;
  /** Empty if the square has no text. */
  readonly question: string;
  readonly answer: string;
}

/** A line's width, and the limits of its height, as multiples of its font size. */
const LINE = { width: 11.5, lowest: 1.7, highest: 2.6 };
const SMALLEST_FONT = 8;
/** A question's font size, the room for its square's number, the gap round it and its narrowest column, in points. */
const QUESTION = { size: 11, indent: 46, gap: 10, column: 200 };
/** A longer answer does not fit the table of sums. */
const LONGEST_RESULT = 6;

/** Chooses the fewest columns, and so the largest type, that hold some answers; or else the most that can be read. */
function tableFor(count: number, { width, height }: Box): { columns: number; rows: number; size: number } {
  for (let columns = width < 2 * LINE.width * SMALLEST_FONT ? 1 : 2; ; columns++) {
    const size = width / columns / LINE.width;
    const room = Math.floor(height / (size * LINE.lowest));
    const needed = Math.ceil(count / columns);
    if (needed <= room) return { columns, rows: needed, size };
    if (width / (columns + 1) / LINE.width < SMALLEST_FONT) return { columns, rows: room, size };
  }
}

/** Paints a square's number in a frame at the start of a line, and returns the rest of the line. */
function paintSquareTag(cr: Cairo.Context, square: number, line: Box, size: number): Box {
  const digits = Math.max(3, String(square).length);
  const tag = {
    x: line.x,
    y: line.y + (line.height - size * 1.35) / 2,
    width: size * (digits * 0.6 + 0.5),
    height: size * 1.35,
  };
  traceRoundedBox(cr, tag, size * 0.3);
  stroke(cr, BLACK, size / 16);
  paintParagraph(cr, String(square), tag, {
    size: size * 0.8,
    colour: BLACK,
    bold: true,
    align: 0.5,
    middle: true,
  });
  const indent = tag.width + size * 0.5;
  return { ...line, x: line.x + indent, width: line.width - indent };
}

/** Paints a sum and what it comes to on one line. */
function paintSum(cr: Cairo.Context, { square, question, answer }: Answer, line: Box, size: number): void {
  const text = `${question} = ${answer}`;
  const words = paintSquareTag(cr, square, line, size);
  const fitting = fitParagraph(
    text,
    { ...words, height: size * 1.3 },
    { largest: size, smallest: size * 0.6 },
  );
  paintParagraph(cr, text, words, { size: fitting ?? size * 0.6, colour: BLACK, middle: true });
}

/** Lists sums in a table. */
function sumPages(answers: readonly Answer[], paper: Paper, words: PageWords): Page[] {
  const { columns, rows, size } = tableFor(answers.length, bodyOf(paper, words));
  const perPage = columns * rows;
  return Array.from({ length: Math.ceil(answers.length / perPage) }, (_, page) =>
    layOutPage(paper, words, (cr, body) => {
      const table = { ...body, height: Math.min(body.height, rows * size * LINE.highest) };
      const lines = cellsOf(table, columns, 1, size * 0.6).flatMap((column) => cellsOf(column, 1, rows, 0));
      for (const [index, answer] of answers.slice(page * perPage, (page + 1) * perPage).entries())
        paintSum(cr, answer, lines[index], size);
    }),
  );
}

/** Paints a question, with its answer in bold under it. */
function paintQuestion(cr: Cairo.Context, { square, question, answer }: Answer, box: Box): void {
  const style = { size: QUESTION.size, colour: BLACK };
  paintSquareTag(cr, square, { ...box, height: style.size * 1.35 }, style.size);
  const words = { ...box, x: box.x + QUESTION.indent, width: box.width - QUESTION.indent };
  const y = words.y + (question ? paintParagraph(cr, question, words, style) : 0);
  paintParagraph(cr, answer, { ...words, y }, { ...style, bold: true });
}

/** Lists questions in two columns, or one on narrow paper, each with as many lines as it needs. */
function questionPages(answers: readonly Answer[], paper: Paper, words: PageWords): Page[] {
  const { size, indent, gap } = QUESTION;
  const body = bodyOf(paper, words);
  const count = body.width < 2 * QUESTION.column ? 1 : 2;
  const columns = cellsOf(body, count, 1, 2 * gap);
  const width = columns[0].width - indent;
  const pages: [Answer, Box][][] = [];
  let [column, used] = [0, 0];
  for (const each of answers) {
    const height =
      (each.question ? measureParagraph(each.question, width, { size }).height : 0) +
      measureParagraph(each.answer, width, { size, bold: true }).height;
    if (used > 0 && used + height > columns[0].height) [column, used] = [column + 1, 0];
    const box = columns[column % count];
    const page = Math.floor(column / count);
    pages[page] ??= [];
    pages[page].push([each, { ...box, y: box.y + used, height }]);
    used += height + gap;
  }
  return pages.map((placed) =>
    layOutPage(paper, words, (cr) => {
      for (const [answer, box] of placed) paintQuestion(cr, answer, box);
    }),
  );
}

/** Answers are listed by their square, down each column. With none there is no page. */
export function keyPages(answers: readonly Answer[], paper: Paper, words: PageWords): Page[] {
  if (answers.length === 0) return [];
  const onlySums = answers.every(
    ({ question, answer }) => isSum(question) && answer.length <= LONGEST_RESULT,
  );
  return (onlySums ? sumPages : questionPages)(answers, paper, words);
}
