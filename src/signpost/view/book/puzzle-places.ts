import type { Box } from '../../../common/view/geometry.ts';
import { bodyOf, cellsOf } from '../../../common/view/page-layout.ts';
import { PER_PAGE } from '../../core/book/limits.ts';
import type { Grid } from '../../core/grid.ts';
import { type BookStyle, textSizeOf, wordsOfPage } from './book-style.ts';
import { cardSize, largestSquare, MM, type Place } from './card.ts';
import { rulesHeight } from './rules-panel.ts';

/** Unless told how many puzzles to put on a page, a book keeps its squares this large. */
const AMPLE_SQUARE = 10 * MM;

// These measures are in sizes of the book's plain text.
const GAP = 2;
const CAPTION_SIZE = 1.15;

/** Gives the side of the smallest square among some places. */
export function smallestSquare(places: readonly Place[]): number {
  return Math.min(...places.map(({ square }) => square));
}

/** Gives the part of a page that is left for puzzles. On the first, that is below the rules. */
function puzzleArea(style: BookStyle, pageNumber: number): Box {
  const body = bodyOf(style.paper, wordsOfPage(style, pageNumber));
  const textSize = textSizeOf(style.paper);
  const above = pageNumber === 1 ? rulesHeight(textSize) + (GAP * textSize) / 2 : 0;
  return { ...body, y: body.y + above, height: body.height - above - (GAP * textSize) / 4 };
}

/** Places the grids that follow `first` others, in the count of columns that gives the largest squares. */
function arrange(grids: readonly Grid[], first: number, area: Box, textSize: number): Place[] {
  const fontSize = CAPTION_SIZE * textSize;
  const choices = grids.map((_, fewer) => {
    const rows = Math.ceil(grids.length / (fewer + 1));
    const columns = Math.ceil(grids.length / rows);
    const cells = cellsOf(area, columns, rows, GAP * textSize);
    return grids.map((grid, index) => {
      const cell = cells[index];
      const shape = { grid, fontSize, square: largestSquare(grid, fontSize, cell) };
      const { width, height } = cardSize(shape);
      const corner = { x: cell.x + (cell.width - width) / 2, y: cell.y + (cell.height - height) / 2 };
      return { ...shape, corner, index: first + index };
    });
  });
  return choices.reduce((best, other) => (smallestSquare(other) > smallestSquare(best) ? other : best));
}

/** Shares puzzles of these sizes out among pages. A last page with few of them prints them larger. */
export function placePuzzles(grids: readonly Grid[], style: BookStyle): Place[][] {
  const pages: Place[][] = [];
  // Once a count has been too many it stays out, so that puzzles of one size get pages alike.
  const counts = style.perPage ? [style.perPage] : [...PER_PAGE].reverse();
  for (let first = 0; first < grids.length; ) {
    const area = puzzleArea(style, pages.length + 1);
    const places = arrange(grids.slice(first, first + counts[0]), first, area, textSizeOf(style.paper));
    if (counts.length > 1 && smallestSquare(places) < AMPLE_SQUARE) counts.shift();
    else {
      pages.push(places);
      first += places.length;
    }
  }
  return pages;
}
