import type { Box } from '../../../common/view/geometry.ts';
import { bodyOf, cellsOf } from '../../../common/view/page-layout.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { PER_PAGE } from '../core/limits.ts';
import { type BookStyle, textSizeOf, wordsOfPage } from './book-style.ts';
import { cardSize, largestSquare, type Place } from './card.ts';
import { rulesHeight } from './rules-panel.ts';

/** Among puzzles of several sizes, no square is more than this many times the page's smallest. */
const MOST_UNEVEN = 1.6;

// These measures are in sizes of the book's plain text.
const GAP = 2;
const CAPTION_SIZE = 1.15;
/** Unless told how many puzzles to put on a page, a book keeps its squares this large: 10 mm on A4. */
const AMPLE_SQUARE = 2.7;

/** The result is the length of that square's side. */
export function smallestSquare(places: readonly Place[]): number {
  return Math.min(...places.map(({ square }) => square));
}

/** On the first page, the puzzles start below the rules. */
function puzzleArea(style: BookStyle, pageNumber: number): Box {
  const body = bodyOf(style.paper, wordsOfPage(style, pageNumber));
  const textSize = textSizeOf(style.paper);
  const above = pageNumber === 1 ? rulesHeight(textSize) + (GAP * textSize) / 2 : 0;
  return { ...body, y: body.y + above, height: body.height - above - (GAP * textSize) / 4 };
}

/** Places the grids that follow `first` others, in the count of columns that gives the largest squares. */
function arrange(grids: readonly Grid[], first: number, area: Box, textSize: number): Place[] {
  const fontSize = CAPTION_SIZE * textSize;
  const choices = grids.map((_, choice) => {
    const rows = Math.ceil(grids.length / (choice + 1));
    const columns = Math.ceil(grids.length / rows);
    const cells = cellsOf(area, columns, rows, GAP * textSize);
    const squares = grids.map((grid) => largestSquare(grid, fontSize, cells[0]));
    return grids.map((grid, index) => {
      const cell = cells[index];
      const square = Math.min(squares[index], MOST_UNEVEN * Math.min(...squares));
      const shape = { grid, fontSize, square, widestCaption: cell.width };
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
  const textSize = textSizeOf(style.paper);
  // Once a count has been too many it stays out, so that puzzles of one size get pages alike.
  const counts = style.perPage ? [style.perPage] : [...PER_PAGE].reverse();
  for (let first = 0; first < grids.length; ) {
    const area = puzzleArea(style, pages.length + 1);
    const places = arrange(grids.slice(first, first + counts[0]), first, area, textSize);
    if (counts.length > 1 && smallestSquare(places) < AMPLE_SQUARE * textSize) counts.shift();
    else {
      pages.push(places);
      first += places.length;
    }
  }
  return pages;
}
