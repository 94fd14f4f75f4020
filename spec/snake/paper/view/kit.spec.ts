import { paintPaper } from '../../../../src/common/view/page-layout.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { boardPages } from '../../../../src/snake/paper/view/board-pages.ts';
import { paperNamed } from '../../../support/paper.ts';
import { pixelsOf } from '../../../support/pixels.ts';

const OPTIONS = { title: '', paper: paperNamed('a4'), ink: 'line', look: 'classic', kit: true };

/** Paints a page at a pixel to the point, and gives each row as text, with # for ink. */
function rowsOf({ size, paint }) {
  const [width, height] = [size.width, size.height].map(Math.floor);
  const at = pixelsOf({ width, height }, (cr) => {
    paintPaper(cr);
    paint(cr);
  });
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => ((at(x, y) & 0xff) < 0xc0 ? '#' : ' ')).join(''),
  );
}

/** Measures a square on a sheet, from the row that crosses the board's upright lines and nothing else. */
function squareOn(sheet, side) {
  const lines = rowsOf(sheet).map((row) => [...row.matchAll(/#+/g)].map(({ index }) => index));
  // The frame adds a line on each side.
  const row = lines.slice(lines.length / 3).find(({ length }) => length === side + 3);
  return (row.at(-2) - row[1]) / side;
}

/** Measures a counter by its height: the first band of inked rows that is taller than a line of text. */
function counterOn(kit) {
  const inked = rowsOf(kit).map((row) => (row.includes('#') ? '#' : ' '));
  const [, ...belowTitle] = inked.join('').match(/#+/g);
  return belowTitle.find(({ length }) => length > 30).length;
}

/** Gives the pages of empty boards of some sides, with the kit last. */
function pagesFor(sides, options = {}) {
  const boards = sides.map((side) => ({
    game: plainGame({ columns: side, rows: side, jumps: [] }),
    name: 'board',
  }));
  return boardPages(boards, { ...OPTIONS, ...options }).value;
}

describe('The counters of a kit', () => {
  for (const paper of ['a4', 'a3'].map(paperNamed)) {
    it(`are four fifths as wide as the smallest printed squares, on ${paper.name}`, () => {
      const [, sheet, kit] = pagesFor([5, 10], { paper });
      expect(counterOn(kit) / squareOn(sheet, 10)).toBeCloseTo(0.82, 1);
    });
  }

  it('are at most 25 mm wide', () => {
    expect((counterOn(pagesFor([2]).at(-1)) / 72) * 25.4).toBeCloseTo(25.5, 0);
  });
});
