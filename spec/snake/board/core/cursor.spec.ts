import { squareShape } from '../../../../src/snake/board/core/board.ts';
import { jumpsAt, stepCursor } from '../../../../src/snake/board/core/cursor.ts';
import { boardOf } from '../../arbitrary-board.ts';

const [LEFT, RIGHT, UP, DOWN] = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];

describe('The cursor', () => {
  /** The squares to the left of, right of, above and below one on a board of side 4. */
  const around = (square) => [LEFT, RIGHT, UP, DOWN].map((way) => stepCursor(squareShape(4), square, ...way));

  it('walks as the eye sees the board, whichever way the row runs', () => {
    expect(around(6)).toEqual([7, 5, 11, 3]);
    expect(around(10)).toEqual([9, 11, 15, 7]);
  });

  it('stops at the edges', () => {
    expect(around(1)).toEqual([1, 2, 8, 1]);
    expect(around(13)).toEqual([14, 13, 13, 12]);
  });

  it('enters the board on square 1', () => {
    expect(around(0)).toEqual([1, 1, 1, 1]);
  });

  it('picks out the jump that starts on a square, or all that end there and can be taken', () => {
    const board = boardOf(4, [3, 9], [14, 9], [16, 9]);
    expect(jumpsAt(board, 3)).toEqual([board.jumps[0]]);
    expect(jumpsAt(board, 9)).toEqual(board.jumps.slice(0, 2));
    expect([4, 16].flatMap((square) => jumpsAt(board, square))).toEqual([]);
  });
});
