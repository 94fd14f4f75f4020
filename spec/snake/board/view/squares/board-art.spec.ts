import { squareShape } from '../../../../../src/snake/board/core/board.ts';
import { boxOf, fitGrid } from '../../../../../src/snake/board/view/layout.ts';
import { PALETTES } from '../../../../../src/snake/board/view/looks/palette.ts';
import { paintBoard } from '../../../../../src/snake/board/view/squares/board-art.ts';
import { pixelsOf, pointsOf } from '../../../../support/pixels.ts';
import { boardOf } from '../../../arbitrary-board.ts';

const AREA = { width: 330, height: 330 };
const palette = PALETTES.light;
const grid = fitGrid(squareShape(5), AREA);
const squares = Array.from({ length: 25 }, (_, index) => index + 1);
const pictureOf = (...jumps) =>
  pixelsOf(AREA, (cr) => paintBoard(cr, { board: boardOf(5, ...jumps), grid }, palette));

describe('A painted board', () => {
  const bare = pictureOf();

  for (const jump of [
    [3, 18],
    [18, 3],
  ]) {
    it(`shows the jump ${jump} ending on its own squares and no others`, () => {
      const picture = pictureOf(jump);
      const touched = squares.filter((square) =>
        pointsOf(boxOf(grid, square)).some((point) => picture(...point) !== bare(...point)),
      );
      expect(touched.filter((square) => square <= 5 || square >= 16)).toEqual([3, 18]);
    });
  }

  it('leaves out a snake on the goal, which never bites', () => {
    const picture = pictureOf([25, 2]);
    expect(
      pointsOf({ x: 0, y: 0, ...AREA }).filter((point) => picture(...point) !== bare(...point)).length,
    ).toBe(0);
  });

  it('keeps every number whole under crossing jumps', () => {
    const picture = pictureOf([1, 24], [21, 5], [20, 2], [4, 22]);
    const inked = squares
      .flatMap((square) => pointsOf(boxOf(grid, square)))
      .filter((point) => bare(...point) === palette.ink);
    expect(inked.length).toBeGreaterThan(200);
    expect(inked.filter((point) => picture(...point) !== palette.ink)).toEqual([]);
  });

  it('has its star top right on an odd side', () => {
    const starred = squares.filter((square) =>
      pointsOf(boxOf(grid, square)).some((point) => bare(...point) === palette.gold),
    );
    expect(starred).toEqual([25]);
    expect(boxOf(grid, 25).x).toBe(boxOf(grid, 5).x);
  });
});
