import type { Box } from '../../../common/view/geometry.ts';
import { MM } from '../../../common/view/paper.ts';
import { areaOf, type Grid } from '../../puzzle/core/grid.ts';
import { type CardShape, cardSize, largestSquare, type Place } from './card.ts';

/** The sides of an answer's square that are tried. The first is just enough to read two digits in. */
const SQUARES = Array.from({ length: 39 }, (_, step) => (4.5 + step / 4) * MM);
/** Each further digit makes a square larger by this share. */
const GROWTH_PER_DIGIT = 0.25;

// These measures are in font sizes.
const GAP = 1.4;
/** An answer takes at least the width of its number. */
const NARROWEST = 2;

/** Answers that stand side by side. Their width and height include one gap each. */
interface Row {
  readonly cards: (CardShape & { readonly index: number; readonly width: number })[];
  width: number;
  height: number;
}

/** Adds up the heights of rows. */
function heightOf(rows: readonly Row[]): number {
  return rows.reduce((sum, { height }) => sum + height, 0);
}

/** Breaks answers into rows, as words are broken into lines. */
function rowsOf(grids: readonly Grid[], side: number, fontSize: number, area: Box): Row[] {
  const gap = GAP * fontSize;
  const rows: Row[] = [];
  grids.forEach((grid, index) => {
    const wanted = side * (1 + GROWTH_PER_DIGIT * Math.max(0, String(areaOf(grid)).length - 2));
    const shape = { grid, fontSize, square: Math.min(wanted, largestSquare({ grid, fontSize }, area)) };
    const size = cardSize(shape);
    const width = Math.max(size.width, NARROWEST * fontSize) + gap;
    if ((rows.at(-1)?.width ?? Number.POSITIVE_INFINITY) + width > area.width + gap)
      rows.push({ cards: [], width: 0, height: 0 });
    const row = rows[rows.length - 1];
    row.cards.push({ ...shape, index, width });
    row.width += width;
    row.height = Math.max(row.height, size.height + gap);
  });
  return rows;
}

/** Breaks rows into pages of a height. Told how many pages there will be, it fills them evenly. */
function pagesOf(rows: readonly Row[], height: number, count = 1): Row[][] {
  const pages: Row[][] = [];
  for (let next = 0; next < rows.length; ) {
    const share = heightOf(rows.slice(next)) / Math.max(1, count - pages.length);
    const page = [rows[next++]];
    while (next < rows.length && heightOf(page) < share && heightOf(page) + rows[next].height <= height)
      page.push(rows[next++]);
    pages.push(page);
  }
  return pages;
}

/** Places one page's rows from the top of an area, as a block in the middle of its width. */
function placeRows(rows: readonly Row[], area: Box, gap: number): Place[] {
  const left = area.x + (area.width + gap - Math.max(...rows.map(({ width }) => width))) / 2;
  return rows.flatMap(({ cards }, above) => {
    const y = area.y + heightOf(rows.slice(0, above));
    let x = left;
    return cards.map((card) => {
      const corner = { x, y };
      x += card.width;
      return { ...card, corner };
    });
  });
}

/** Shares answers of these sizes out among as few pages as can be read, and as large as those pages allow. */
export function placeAnswers(grids: readonly Grid[], area: Box, fontSize: number): Place[][] {
  const gap = GAP * fontSize;
  const choices = SQUARES.map((side) => rowsOf(grids, side, fontSize, area));
  const counts = choices.map((rows) => pagesOf(rows, area.height + gap).length);
  const rows = choices[counts.lastIndexOf(counts[0])];
  const even = pagesOf(rows, area.height + gap, counts[0]);
  const pages = even.length === counts[0] ? even : pagesOf(rows, area.height + gap);
  return pages.map((page) => placeRows(page, area, gap));
}
