import fc from 'fast-check';
import { centreOf, contains } from '../../../../src/common/view/geometry.ts';
import { squareShape } from '../../../../src/snake/board/core/board.ts';
import { boxOf, fitGrid, squareUnder } from '../../../../src/snake/board/view/layout.ts';
import {
  changeViewport,
  gridOf,
  reveal,
  squaresInView,
  zoomAbout,
} from '../../../../src/snake/editor/view/editor-viewport.ts';

const AREA = { width: 600, height: 500 };
const WHOLE = { shape: squareShape(50), area: AREA, zoom: 1, corner: { x: 0, y: 0 } };

describe('The editor’s viewport', () => {
  it('keeps the square under the pointer while it zooms', () => {
    const at = centreOf(boxOf(gridOf(WHOLE), 1234));
    const grid = gridOf(zoomAbout(WHOLE, 5, at));
    expect([grid.cell > 40, squareUnder(grid, at)]).toEqual([true, 1234]);
  });

  it('zooms out to the whole board, and in until few squares are left to paint', () => {
    const nearest = zoomAbout(WHOLE, 1e6, { x: 300, y: 250 });
    expect(gridOf(nearest).cell).toBe(100);
    const grid = { columns: 50, rows: 50, origin: { x: -2150, y: 30 }, cell: 100 };
    expect(squaresInView(grid, AREA)).toEqual({ x: 21, y: 0, width: 7, height: 5 });
    expect(gridOf(zoomAbout(nearest, 1e-6, { x: 0, y: 0 }))).toEqual(fitGrid(squareShape(50), AREA));
  });

  it('reveals any square at any zoom, and then stays put', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 2500 }),
        fc.integer({ min: 1, max: 12 }),
        fc.nat(6000),
        (square, zoom, x) => {
          const shown = reveal(changeViewport(WHOLE, { zoom, corner: { x, y: x } }), square);
          throwUnless(contains({ x: 0, y: 0, ...AREA }, centreOf(boxOf(gridOf(shown), square)))).toBeTrue();
          throwUnless(reveal(shown, square)).toEqual(shown);
        },
      ),
    );
  });
});
