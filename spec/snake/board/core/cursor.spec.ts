import { jumpsAt, stepCursor } from '../../../../src/snake/board/core/cursor.ts';
import { withinReach } from '../../../../src/snake/board/core/reach.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { cheat, play } from '../../play-match.ts';

const [LEFT, RIGHT, UP, DOWN] = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];

describe('The cursor', () => {
  /** The squares to the left of, right of, above and below one on a board of side 4. */
  const around = (square) => [LEFT, RIGHT, UP, DOWN].map((way) => stepCursor(4, square, ...way));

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

describe('Within reach', () => {
  const board = boardOf(4, [7, 12], [6, 2], [1, 9], [15, 3], [16, 4]);
  /** Each roll that leads to a jump, with the jump's first square. */
  const reach = (players, steps) =>
    withinReach(play(board, players, steps.map(cheat)).match).map(({ roll, jump }) => [roll, jump.from]);

  it('are the jumps one to six squares ahead, nearest first', () => {
    expect(reach(1, [])).toEqual([
      [1, 1],
      [6, 6],
    ]);
  });

  it('is nothing on or past the goal, and nothing after the win', () => {
    expect(reach(1, [7])).toEqual([[3, 15]]);
    expect(withinReach(play(boardOf(4, [3, 16]), 1, [cheat(3)]).match)).toEqual([]);
  });

  it('follows the player whose turn it is', () => {
    expect(reach(2, [7])).toEqual(reach(1, []));
  });
});
