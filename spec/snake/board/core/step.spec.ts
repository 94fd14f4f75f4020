import { plainGame, withSquares } from '../../../../src/snake/board/core/game.ts';
import { FINISHES } from '../../../../src/snake/board/core/rules.ts';
import { bumps, step, trackOf } from '../../../../src/snake/board/core/step.ts';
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

describe('What follows a roll', () => {
  const actions = [
    [7, { action: { kind: 'miss' } }],
    [8, { action: { kind: 'again' } }],
    [3, { action: { kind: 'move', by: 4 } }],
  ];
  const trackWith = (rules) => trackOf(withSquares(plainGame(boardOf(3), rules), actions));

  it('is the action of the square on which the pawn rests, even after a six', () => {
    const track = trackWith({ sixAgain: true });
    expect(step(track, 1, 2)).toEqual({ hops: 2, landing: 3, square: 7, sequel: 'miss' });
    expect([1, 2, 3, 0].map((from) => step(track, from, 6).sequel)).toEqual([
      'miss',
      'again',
      'win',
      'again',
    ]);
  });

  it('is no action if the pawn stays, though a six still rolls again', () => {
    const track = trackWith({ finish: 'exact', sixAgain: true });
    expect([5, 6].map((roll) => step(track, 7, roll).sequel)).toEqual(['end', 'again']);
  });

  it('starts on square 1, and only with a six, if a six is needed', () =>
    expect([5, 6].map((roll) => step(trackWith({ sixToStart: true }), 0, roll).square)).toEqual([0, 1]));

  it('bumps only a pawn on the square that a move ends on', () => {
    const track = trackWith({ finish: 'exact', bump: true });
    expect([3, 7].map((other) => bumps(track, step(track, 1, 2), other))).toEqual([false, true]);
    expect(bumps(track, step(track, 7, 5), 7)).toBe(false);
    expect(bumps(trackWith({}), step(track, 1, 2), 7)).toBe(false);
  });
});
