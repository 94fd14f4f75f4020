import { centreOf } from '../../../../src/common/view/geometry.ts';
import { squareShape } from '../../../../src/snake/board/core/board.ts';
import { boxOf, layOut } from '../../../../src/snake/board/view/layout.ts';
import { touchedSquare } from '../../../../src/snake/family/view/touch-targets.ts';

/** Touches the middle of a square of a board, while square 5 is wanted. */
function touch(side, square) {
  const layout = layOut(squareShape(side), { width: 800, height: 600 });
  return touchedSquare({ layout, lens: null }, centreOf(boxOf(layout.grid, square)), [5]);
}

describe('a touch', () => {
  it('means the square under it, where squares are as large as a finger', () => {
    expect([4, 5, 6].map((square) => touch(10, square))).toEqual([4, 5, 6]);
  });

  it('means the wanted square within a finger’s width, where they are small', () => {
    expect([3, 7, 20].map((square) => touch(60, square))).toEqual([5, 5, 20]);
  });
});
