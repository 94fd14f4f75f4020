import type Cairo from 'cairo';
import { BLACK } from '../../../common/view/colour.ts';
import type { Box } from '../../../common/view/geometry.ts';
import { bodyOf, cellsOf, layOutPage, type PageWords } from '../../../common/view/page-layout.ts';
import type { Page, Paper } from '../../../common/view/paper.ts';
import { fitParagraph, paintParagraph } from '../../../common/view/paragraph.ts';
import { stroke, traceRoundedBox } from '../../../common/view/shapes.ts';
import { isSum } from '../core/questions.ts';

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

/** Chooses the fewest columns, and so the largest type, that hold some answers; or else the most that can be read. */
function tableFor(count: number, { width, height }: Box): { columns: number; rows: number; size: number } {
  for (let columns = 2; ; columns++) {
    const size = width / columns / LINE.width;
    const room = Math.floor(height / (size * LINE.lowest));
    const needed = Math.ceil(count / columns);
    if (needed <= room) return { columns, rows: needed, size };
    if (width / (columns + 1) / LINE.width < SMALLEST_FONT) return { columns, rows: room, size };
  }
}

/** Paints a square's number in a frame, and its answer beside it. */
function paintAnswer(cr: Cairo.Context, { square, question, answer }: Answer, line: Box, size: number): void {
  const text = isSum(question) ? `${question} = ${answer}` : `${question} ${answer}`;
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
  const words = { ...line, x: line.x + indent, width: line.width - indent };
  const fitting = fitParagraph(
    text,
    { ...words, height: size * 1.3 },
    { largest: size, smallest: size * 0.6 },
  );
  paintParagraph(cr, text, words, { size: fitting ?? size * 0.6, colour: BLACK, middle: true });
}

/** Answers are listed by their square, down each column. */
export function keyPages(answers: readonly Answer[], paper: Paper, words: PageWords): Page[] {
  const { columns, rows, size } = tableFor(answers.length, bodyOf(paper, words));
  const perPage = columns * rows;
  return Array.from({ length: Math.ceil(answers.length / perPage) }, (_, page) =>
    layOutPage(paper, words, (cr, body) => {
      const table = { ...body, height: Math.min(body.height, rows * size * LINE.highest) };
      const lines = cellsOf(table, columns, 1, size * 0.6).flatMap((column) => cellsOf(column, 1, rows, 0));
      for (const [index, answer] of answers.slice(page * perPage, (page + 1) * perPage).entries())
        paintAnswer(cr, answer, lines[index], size);
    }),
  );
}
