import { squareShape } from '../../../../src/snake/board/core/board.ts';
import {
  boxOf,
  fitGrid,
  frameOf,
  layOut,
  rulerOf,
  wholeView,
} from '../../../../src/snake/board/view/layout.ts';
import { LOOKS, paletteOf } from '../../../../src/snake/board/view/looks/palette.ts';
import { paintBoard } from '../../../../src/snake/board/view/squares/board-art.ts';
import { paintNumbers } from '../../../../src/snake/board/view/squares/number-art.ts';
import { colourDistance, pixelsOf, pointsOf } from '../../../support/pixels.ts';
import { boardOf } from '../../arbitrary-board.ts';

/** About the board's room in a window on a screen of 1024×600. */
const AREA = { width: 665, height: 515 };

/** Paints only what lies over the jumps, and lists the texts written, each with its place. */
function textsOver(board) {
  const grid = fitGrid(board, AREA);
  const view = wholeView(board);
  const texts = [];
  pixelsOf(AREA, (cr) => {
    cr.showText = (text) => texts.push({ text, at: cr.getCurrentPoint() });
    paintNumbers(cr, { board, grid }, view, () => 0, paletteOf('classic', 'light'));
  });
  return { grid, texts };
}

describe('Every look', () => {
  const grid = fitGrid(squareShape(5), AREA);
  for (const look of LOOKS) {
    const palette = paletteOf(look, 'light');
    const pictureOf = (board) => pixelsOf(AREA, (cr) => paintBoard(cr, { board, grid }, palette));

    it(`tags the squares where jumps start, and no others: ${look}`, () => {
      const picture = pictureOf(boardOf(5, [3, 18], [22, 9]));
      const tagged = (colour) =>
        Array.from({ length: 25 }, (_, index) => index + 1).filter(
          (square) =>
            pointsOf(boxOf(grid, square)).filter((point) => picture(...point) === colour).length > 100,
        );
      expect([tagged(palette.up), tagged(palette.down)]).toEqual([[3], [22]]);
    });

    it(`has an arrow on the frame where each row ends: ${look}`, () => {
      const picture = pictureOf(boardOf(5));
      const band = grid.origin.x - frameOf(grid).x;
      const marked = (x) =>
        [1, 2, 3, 4].filter((row) =>
          pointsOf({ x, y: grid.origin.y + (5 - row) * grid.cell - 3, width: band - 4, height: 6 }).some(
            (point) => colourDistance(picture(...point), palette.frame) > 100,
          ),
        );
      expect(marked(grid.origin.x + 5 * grid.cell)).toEqual([1, 3]);
      expect(marked(grid.origin.x - band + 4)).toEqual([2, 4]);
    });
  }
});

describe('A large board', () => {
  for (const side of [21, 30, 50, 100]) {
    it(`of side ${side} is no smaller for its magnifier`, () => {
      expect(layOut(squareShape(side), AREA).grid.cell).toBe(fitGrid(squareShape(side), AREA).cell);
    });
  }

  it('writes nothing over its jumps but where they lead', () => {
    expect(textsOver(boardOf(21, [5, 300], [400, 17])).texts.map(({ text }) => text)).toEqual(['17', '300']);
  });

  for (const side of [50, 51, 100]) {
    it(`of side ${side} has its numbers off the squares, and the goal's beside the goal`, () => {
      const { grid, texts } = textsOver(boardOf(side));
      const [ruler, goal] = [rulerOf(grid), boxOf(grid, side * side)];
      const onRuler = ({ at: [x] }) => x >= ruler.x && x < ruler.x + ruler.width;
      expect(texts.filter((text) => !onRuler(text) && text.at[1] < grid.origin.y + side * grid.cell)).toEqual(
        [],
      );
      expect(texts[0].text).toBe(String(side * side));
      expect(Math.hypot(texts[0].at[0] - goal.x, texts[0].at[1] - goal.y)).toBeLessThan(ruler.width);
    });
  }
});
