import fc from 'fast-check';
import { A3, A4, LETTER, MM } from '../../../../src/common/view/paper.ts';
import { placeAnswers } from '../../../../src/signpost/paper/view/answer-places.ts';
import { partsOfFirstPage, planBook } from '../../../../src/signpost/paper/view/book-plan.ts';
import { cardSize } from '../../../../src/signpost/paper/view/card.ts';
import { areaIn, usualArea } from '../../../../src/signpost/paper/view/puzzle-places.ts';
import { findLackOfRoom, findWideGutter } from '../../../../src/signpost/paper/view/room.ts';
import { paperNamed } from '../../../support/paper.ts';

const A5 = paperNamed('a5');
const squares = (count, side) => new Array(count).fill({ width: side, height: side });
const outlines = (grids, level = 'easy') => grids.map((grid) => ({ grid, level }));
const pagesOf = (grids, style) => planBook(outlines(grids), style).chapters.flatMap(({ pages }) => pages);
const counts = (pages) => pages.map((places) => places.length);
const side = fc.integer({ min: 1, max: 20 });
const mixedGrids = fc.array(fc.record({ width: side, height: side }), {
  minLength: 1,
  maxLength: 30,
  size: 'max',
});
const papers = fc.constantFrom(A5, A4, A3, LETTER);

/** Checks that each grid has one card, in order, inside its page's area and clear of the others. */
function checkPages(pages, grids, areaOfPage) {
  throwUnless(pages.flat().map(({ grid, index }) => [index, grid])).toEqual([...grids.entries()]);
  const edgesOf = ({ x, y, width, height }) => ({ left: x, top: y, right: x + width, bottom: y + height });
  for (const [page, places] of pages.entries()) {
    const area = edgesOf(areaOfPage(page));
    const cards = places.map((place) => edgesOf({ ...place.corner, ...cardSize(place) }));
    for (const [index, { left, top, right, bottom }] of cards.entries()) {
      const beyond = Math.max(area.left - left, area.top - top, right - area.right, bottom - area.bottom);
      throwUnless(beyond).toBeLessThan(0.001);
      for (const other of cards.slice(0, index))
        throwUnless(left > other.right || top > other.bottom).toBeTrue();
    }
  }
}

describe("a book's puzzles", () => {
  it('keep to their pages with their codes, clear of the rules and of each other, on any paper that is not refused', () => {
    const length = fc.integer({ min: 70, max: 400 });
    const styles = fc.record({
      paper: fc.tuple(length, length).map((sides) => paperNamed(`${sides.join('x')}mm`)),
      perPage: fc.constantFrom(undefined, undefined, 1, 2, 4, 6),
      gutter: fc.constantFrom(undefined, 12),
      author: fc.constantFrom(undefined, 'Kim'),
    });
    const small = fc.integer({ min: 1, max: 9 });
    const outline = fc.record({
      grid: fc.record({ width: small, height: small }),
      level: fc.constantFrom('easy', 'hard'),
      modules: fc.constantFrom(undefined, 41, 57),
    });
    const property = fc.property(fc.array(outline, { minLength: 1 }), styles, (puzzles, style) => {
      fc.pre(!findWideGutter(style) && !findLackOfRoom(puzzles, style));
      const { long, chapters, answers } = planBook(puzzles, style);
      const [pages, grids] = [chapters.flatMap((chapter) => chapter.pages), puzzles.map(({ grid }) => grid)];
      const first = long ? usualArea(style) : areaIn(partsOfFirstPage(style).rest, style);
      checkPages(pages, grids, (page) => (page === 0 ? first : usualArea(style)));
      checkPages(answers, grids, () => usualArea(style));
      for (const { square } of pages.flat()) throwUnless(square).toBeGreaterThanOrEqual(6 * MM);
    });
    expect(() => fc.assert(property, { numRuns: 60 })).not.toThrow();
  });

  it('come as many to a page as asked, and no larger on a last page with fewer', () => {
    const pages = pagesOf(squares(13, 6), { paper: A4, perPage: 6 });
    expect(counts(pages)).toEqual([6, 6, 1]);
    expect(pages[2][0].square).toBe(pages[1][0].square);
  });

  it('come by default as many to a page as the size and the paper leave room for', () => {
    const usual = (side, paper) => [...new Set(counts(pagesOf(squares(12, side), { paper })))];
    expect([4, 6, 16].map((side) => usual(side, A4))).toEqual([[6], [4], [1]]);
    expect([A5, LETTER, A3].map((paper) => usual(6, paper))).toEqual([[4], [4], [6]]);
    expect(counts(pagesOf(squares(8, 4), { paper: A4 }))).toEqual([4, 4]);
  });

  it('stand in a column if they are wide, and in a row if they are tall', () => {
    const place = (grid) => pagesOf(new Array(4).fill(grid), { paper: A4, perPage: 4 })[0];
    expect(new Set(place({ width: 14, height: 3 }).map(({ corner }) => corner.x)).size).toBe(1);
    expect(new Set(place({ width: 3, height: 14 }).map(({ corner }) => corner.y)).size).toBe(1);
  });

  it('get a title page beyond eight pages, or where the first page has no room for them', () => {
    const isLong = (count, paper) => planBook(outlines(squares(count, 6)), { paper, perPage: 1 }).long;
    expect([isLong(7, A4), isLong(8, A4), isLong(1, paperNamed('a7'))]).toEqual([false, true, true]);
  });

  it('are refused past the largest side of each paper, with what would fit', () => {
    const lack = (count, side, style) => findLackOfRoom(outlines(squares(count, side)), style);
    for (const [paper, side] of [
      [A5, 20],
      [A4, 30],
      [A3, 45],
    ]) {
      expect(lack(1, side, { paper })).toBeNull();
      expect(lack(1, side + 1, { paper })).toContain('writing needs 6 mm');
    }
    expect(lack(6, 15, { paper: A4, perPage: 6 })).toContain('A4 has room for 2 a page');
    expect(lack(1, 21, { paper: A5 })).toContain('A4 has room for 1 a page');
    expect(lack(6, 40, { paper: A5 })).toContain('A3 has room for 1 a page');
    expect(lack(1, 50, { paper: A4 })).toContain('it needs larger paper');
  });
});

describe("a book's answers", () => {
  const bodyFor = (paper) => usualArea({ paper });

  it('keep to their pages, clear of each other, and large enough to read', () => {
    const property = fc.property(mixedGrids, papers, (grids, paper) => {
      const pages = placeAnswers(grids, bodyFor(paper), 9);
      checkPages(pages, grids, () => bodyFor(paper));
      for (const { square } of pages.flat()) throwUnless(square).toBeGreaterThanOrEqual(4.5 * MM);
    });
    expect(() => fc.assert(property, { numRuns: 50 })).not.toThrow();
  });

  it('take one page for the usual book, and leave no last page nearly empty', () => {
    expect(counts(placeAnswers(squares(24, 6), bodyFor(A4), 9))).toEqual([24]);
    for (let count = 25; count <= 250; count += 7) {
      const perPage = counts(placeAnswers(squares(count, 6), bodyFor(A4), 9));
      expect(perPage.at(-1))
        .withContext(`${count}`)
        .toBeGreaterThanOrEqual(perPage[0] / 2);
    }
  });
});
