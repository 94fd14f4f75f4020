import fc from 'fast-check';
import { bodyOf } from '../../../../src/common/view/page-layout.ts';
import { PAPERS } from '../../../../src/common/view/paper.ts';
import { placeAnswers } from '../../../../src/signpost/paper/view/answer-places.ts';
import { textSizeOf, wordsOfPage } from '../../../../src/signpost/paper/view/book-style.ts';
import { cardSize, MM } from '../../../../src/signpost/paper/view/card.ts';
import { placePuzzles } from '../../../../src/signpost/paper/view/puzzle-places.ts';
import { findLackOfRoom } from '../../../../src/signpost/paper/view/room.ts';
import { rulesHeight } from '../../../../src/signpost/paper/view/rules-panel.ts';

const squares = (count, side) => new Array(count).fill({ width: side, height: side });
const counts = (pages) => pages.map((places) => places.length);
const side = fc.integer({ min: 1, max: 20 });
const mixedGrids = fc.array(fc.record({ width: side, height: side }), {
  minLength: 1,
  maxLength: 30,
  size: 'max',
});
const papers = fc.constantFrom(...PAPERS);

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
  it('keep to their pages, clear of the rules and of each other', () => {
    const styles = fc.record({ paper: papers, perPage: fc.constantFrom(undefined, 1, 2, 4, 6) });
    const property = fc.property(mixedGrids, styles, (grids, style) =>
      checkPages(placePuzzles(grids, style), grids, (page) => {
        const body = bodyOf(style.paper, wordsOfPage(style, page + 1));
        const rules = page === 0 ? rulesHeight(textSizeOf(style.paper)) : 0;
        return { ...body, y: body.y + rules, height: body.height - rules };
      }),
    );
    expect(() => fc.assert(property, { numRuns: 50 })).not.toThrow();
  });

  it('come as many to a page as asked, and larger on a last page with fewer', () => {
    const pages = placePuzzles(squares(13, 6), { paper: 'a4', perPage: 6 });
    expect(counts(pages)).toEqual([6, 6, 1]);
    expect(pages[2][0].square).toBeGreaterThan(2 * pages[1][0].square);
  });

  it('come by default as many to a page as the size and the paper leave room for', () => {
    const usual = (side, paper) => [...new Set(counts(placePuzzles(squares(12, side), { paper })))];
    expect([4, 6, 12].map((side) => usual(side, 'a4'))).toEqual([[6], [4], [1]]);
    expect(['a5', 'letter', 'a3'].map((paper) => usual(6, paper))).toEqual([[4], [4], [6]]);
  });

  it('stand in a column if they are wide, and in a row if they are tall', () => {
    const place = (grid) => placePuzzles(new Array(4).fill(grid), { paper: 'a4', perPage: 4 })[0];
    expect(new Set(place({ width: 14, height: 3 }).map(({ corner }) => corner.x)).size).toBe(1);
    expect(new Set(place({ width: 3, height: 14 }).map(({ corner }) => corner.y)).size).toBe(1);
  });

  it('are refused past the largest side of each paper, with what would fit', () => {
    for (const [paper, side] of Object.entries({ a5: 20, a4: 30, a3: 45 })) {
      expect(findLackOfRoom(squares(1, side), { paper })).toBeNull();
      expect(findLackOfRoom(squares(1, side + 1), { paper })).toContain('writing needs 6 mm');
    }
    expect(findLackOfRoom(squares(6, 12), { paper: 'a4', perPage: 6 })).toContain('A4 has room for 4 a page');
    expect(findLackOfRoom(squares(6, 40), { paper: 'a5' })).toContain('A3 has room for 1 a page');
    expect(findLackOfRoom(squares(1, 50), { paper: 'a4' })).toContain('even A3 has no room');
  });
});

describe("a book's answers", () => {
  const bodyFor = (paper) => bodyOf(paper, { title: 'Answers', pageNumber: 9 });

  it('keep to their pages, clear of each other, and large enough to read', () => {
    const property = fc.property(mixedGrids, papers, (grids, paper) => {
      const pages = placeAnswers(grids, bodyFor(paper), 9);
      checkPages(pages, grids, () => bodyFor(paper));
      for (const { square } of pages.flat()) throwUnless(square).toBeGreaterThanOrEqual(4.5 * MM);
    });
    expect(() => fc.assert(property, { numRuns: 50 })).not.toThrow();
  });

  it('take one page for the usual book, and leave no last page nearly empty', () => {
    expect(counts(placeAnswers(squares(24, 6), bodyFor('a4'), 9))).toEqual([24]);
    for (let count = 25; count <= 250; count += 7) {
      const perPage = counts(placeAnswers(squares(count, 6), bodyFor('a4'), 9));
      expect(perPage.at(-1))
        .withContext(`${count}`)
        .toBeGreaterThanOrEqual(perPage[0] / 2);
    }
  });
});
