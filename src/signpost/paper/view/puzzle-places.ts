import type { Box } from '../../../common/view/geometry.ts';
import { bodyOf, cellsOf } from '../../../common/view/page-layout.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { type Chapter, chaptersOf } from '../core/chapters.ts';
import { PER_PAGE } from '../core/limits.ts';
import { type BookStyle, textSizeOf, wordsOfPage } from './book-style.ts';
import { type CardShape, cardSize, largestSquare, type Place } from './card.ts';
import { belowHeading } from './heading.ts';

/** All that the layout needs to know of a puzzle. */
export interface Outline {
  readonly grid: Grid;
  readonly level: Level | null;
  /** How wide its code is, if it has one. */
  readonly modules?: number;
}

/** A chapter, and the places of its puzzles on each of its pages. */
export interface PlacedChapter extends Chapter {
  readonly pages: readonly (readonly Place[])[];
}

/** Among puzzles of several sizes, no square is more than this many times the page's smallest. */
const MOST_UNEVEN = 1.6;

// These measures are in sizes of the book's plain text.
const GAP = 2;
const CAPTION_SIZE = 1.15;
/** Unless told how many puzzles to put on a page, a book keeps its squares this large: 10 mm on A4. */
const AMPLE_SQUARE = 2.7;

/** The result is the length of that square's side. */
export function smallestSquare(places: readonly CardShape[]): number {
  return Math.min(...places.map(({ square }) => square));
}

/** Gives the room for cards in a page's body: under the heading, and with x from the body's edge. */
export function areaIn(body: Box, { paper }: BookStyle): Box {
  const textSize = textSizeOf(paper);
  const area = belowHeading(body, textSize);
  return { ...area, x: 0, height: area.height - (GAP * textSize) / 4 };
}

/** Gives the room for cards on any page but the first. */
export function usualArea(style: BookStyle): Box {
  return areaIn(bodyOf(style.paper, wordsOfPage(style, 2)), style);
}

/** Shapes the largest card that fits a cell, with its code on the side where that costs least. */
function cardIn(cell: Box, { grid, modules }: Outline, fontSize: number): CardShape {
  const codes = modules ? (['right', 'above'] as const).map((at) => ({ modules, at })) : [undefined];
  return codes
    .map((code) => ({ grid, fontSize, code, widestCaption: cell.width }))
    .map((shape) => ({ ...shape, square: largestSquare(shape, cell) }))
    .reduce((best, other) => (other.square > best.square ? other : best));
}

/** Places the puzzles that follow `first` others in some of `slots` cells, in the columns that give the largest squares. */
function arrange(
  outlines: readonly Outline[],
  first: number,
  slots: number,
  area: Box,
  textSize: number,
): Place[] {
  const choices = Array.from({ length: slots }, (_, choice) => {
    const rows = Math.ceil(slots / (choice + 1));
    const columns = Math.ceil(slots / rows);
    const cells = cellsOf(area, columns, rows, GAP * textSize);
    const cards = outlines.map((outline) => cardIn(cells[0], outline, CAPTION_SIZE * textSize));
    return cards.map((card, index) => {
      const cell = cells[index];
      const shape = { ...card, square: Math.min(card.square, MOST_UNEVEN * smallestSquare(cards)) };
      const { width, height } = cardSize(shape);
      // A row that is not full stands in the middle.
      const empty = Math.max(0, (Math.floor(index / columns) + 1) * columns - cards.length);
      const spare = cell.width - width + empty * (cell.width + GAP * textSize);
      const corner = { x: cell.x + spare / 2, y: cell.y + (cell.height - height) / 2 };
      return { ...shape, corner, index: first + index };
    });
  });
  return choices.reduce((best, other) => (smallestSquare(other) > smallestSquare(best) ? other : best));
}

/** Counts the pages of some chapters. */
export function pageCountOf(chapters: readonly PlacedChapter[]): number {
  return chapters.reduce((sum, { pages }) => sum + pages.length, 0);
}

/**
 * Shares puzzles out among pages. Each chapter starts a page, and its last page prints them no larger than the others.
 * `firstArea` is the room on the book's first page, if that has less.
 */
export function placePuzzles(
  outlines: readonly Outline[],
  style: BookStyle,
  firstArea?: Box,
): PlacedChapter[] {
  const [area, textSize, chapters] = [usualArea(style), textSizeOf(style.paper), chaptersOf(outlines)];
  const longest = Math.max(...chapters.map(({ count }) => count));
  /** Fills a chapter's pages, each with the first of `counts` that leaves ample room, or else the last. */
  const fillPages = ({ first, count }: Chapter, counts: readonly number[]): PlacedChapter['pages'] => {
    const pages: Place[][] = [];
    for (let next = first; next < first + count; next += pages[pages.length - 1].length) {
      /** Tries a count in some room. */
      const place = (most: number, room: Box): Place[] =>
        arrange(
          outlines.slice(next, Math.min(next + most, first + count)),
          next,
          Math.min(most, longest),
          room,
          textSize,
        );
      // All pages are judged by the first, so that puzzles of one size get pages alike.
      const ample = counts.find(
        (most) => smallestSquare(place(most, firstArea ?? area)) >= AMPLE_SQUARE * textSize,
      );
      pages.push(place(ample ?? counts[counts.length - 1], (next === 0 && firstArea) || area));
    }
    return pages;
  };
  const choices = style.perPage
    ? [[style.perPage]]
    : PER_PAGE.map((_, index) => PER_PAGE.slice(0, index + 1).reverse());
  // More puzzles go on a page only if that saves pages.
  return choices
    .map((counts) => chapters.map((chapter) => ({ ...chapter, pages: fillPages(chapter, counts) })))
    .reduce((best, other) => (pageCountOf(other) < pageCountOf(best) ? other : best));
}

/** Measures the smallest square of some chapters, in points. */
export function smallestSquareIn(chapters: readonly PlacedChapter[]): number {
  return smallestSquare(chapters.flatMap(({ pages }) => pages.flat()));
}
