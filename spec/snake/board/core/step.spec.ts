import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { FINISHES } from '../../../../src/snake/board/core/rules.ts';
import { step, trackOf } from '../../../../src/snake/board/core/step.ts';
import { boardOf } from '../../arbitrary-board.ts';

/** Lists where a roll leads under pass, exact and bounce. */
const ends = (board, from, roll) =>
  FINISHES.map((finish) => step(trackOf(plainGame(board, { finish })), from, roll).square);

describe('A step', () => {
  it('past the goal wins, stays or bounces', () => expect(ends(boardOf(3), 7, 5)).toEqual([9, 7, 6]));

  it('takes the jump on which a bounce ends', () =>
    expect(ends(boardOf(3, [6, 2]), 7, 5)).toEqual([9, 7, 2]));

  it('bounces at most off the board', () => expect(ends(boardOf(2), 3, 9)).toEqual([4, 3, 0]));

  it('onto the goal wins, in spite of a snake', () =>
    expect(ends(boardOf(3, [9, 1]), 7, 2)).toEqual([9, 9, 9]));

  it('takes no jump if the pawn stays', () => expect(ends(boardOf(3, [7, 2]), 7, 3)).toEqual([9, 7, 8]));
});
