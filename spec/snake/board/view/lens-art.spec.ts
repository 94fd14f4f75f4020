import { squareShape } from '../../../../src/snake/board/core/board.ts';
import { boxOf, layOut } from '../../../../src/snake/board/view/layout.ts';
import { PALETTES } from '../../../../src/snake/board/view/looks/palette.ts';
import { aimLens, paintLens } from '../../../../src/snake/board/view/squares/lens-art.ts';
import { pixelsOf, pointsOf } from '../../../support/pixels.ts';
import { boardOf } from '../../arbitrary-board.ts';

/** About the board's room in a window on a screen of 1024×600. */
const AREA = { width: 665, height: 515 };

describe('The magnifier', () => {
  for (const side of [21, 50, 100]) {
    const lens = aimLens(layOut(squareShape(side), AREA).magnifier, squareShape(side), 2);
    const paint = (cr, ...jumps) => paintLens(cr, boardOf(side, ...jumps), lens, PALETTES.light);

    it(`writes every number and tag at 10 pixels or more, on side ${side}`, () => {
      const sizes = [];
      pixelsOf(AREA, (cr) => {
        cr.setFontSize = (size) => sizes.push(size);
        paint(cr, [2, 99]);
      });
      expect(sizes.length).toBe(lens.view.width * lens.view.height + 1);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10);
    });

    it(`lets no jump cover a number, on side ${side}`, () => {
      const [bare, tagged] = [[], [[2, 99]]].map((jumps) => pixelsOf(AREA, (cr) => paint(cr, ...jumps)));
      const changed = pointsOf(lens.glass).filter((point) => bare(...point) !== tagged(...point));
      const { y, height } = boxOf(lens.grid, 2);
      expect(changed.length).toBeGreaterThan(0);
      expect(changed.filter((point) => point[1] < y + height * 0.4)).toEqual([]);
    });
  }
});
