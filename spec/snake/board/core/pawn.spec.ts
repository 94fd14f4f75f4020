import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { chainOf, fewestMoves } from '../../../../src/snake/board/core/odds/chain.ts';
import { hasWon, move, newPawn, rollDie } from '../../../../src/snake/board/core/pawn.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';

const play = (board, ...rolls) => rolls.reduce((pawn, roll) => move(pawn, roll), newPawn(plainGame(board)));

describe('A move', () => {
  it('takes a jump only where it lands, and goes on from its end', () => {
    const board = boardOf(10, [4, 14], [16, 6]);
    expect([[5], [4], [4, 1], [4, 2], [6, 8]].map((rolls) => play(board, ...rolls).square)).toEqual([
      5, 14, 15, 6, 14,
    ]);
  });

  it('reports its route', () => {
    const { route } = play(boardOf(10, [4, 14]), 1, 3);
    expect(route).toEqual({ roll: 3, from: 1, steps: [2, 3, 4], landing: 4, jump: { from: 4, to: 14 } });
  });

  it('wins on the goal or past it, and not one short', () => {
    expect([3, 4, 5].map((roll) => hasWon(play(boardOf(2), roll)))).toEqual([false, true, true]);
  });

  it('wins by a ladder to the goal, and in spite of a snake on it', () => {
    expect(hasWon(play(boardOf(3, [2, 9]), 2))).toBeTrue();
    expect(hasWon(play(boardOf(3, [9, 1]), 9))).toBeTrue();
  });

  it('is not counted after the win', () => expect(play(boardOf(1), 1, 1).moves).toBe(1));

  it('never rests off the board or on the start of a jump', () => {
    const rolls = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
    fc.assert(
      fc.property(arbitraryBoard(), rolls, (board, thrown) => {
        const pawn = play(board, ...thrown);
        throwUnless(pawn.square >= 1 && pawn.square <= board.columns ** 2).toBeTrue();
        throwUnless(hasWon(pawn) || board.jumps.every(({ from }) => from !== pawn.square)).toBeTrue();
      }),
    );
  });
});

describe('The die', () => {
  it('shows each face about equally often, on the first throw of small seeds too', () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let seed = 0; seed < 1200; seed++) counts[rollDie(seededRandom(seed)) - 1]++;
    expect(counts.length).toBe(6);
    for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(45);
  });
});

describe('The fewest moves', () => {
  it('use the ladders', () => expect(fewestMoves(chainOf(plainGame(boardOf(10, [3, 90]))))[0]).toBe(3));

  it('are -1 behind six snakes in a row, unless a ladder leads over them', () => {
    const wall = [10, 11, 12, 13, 14, 15].map((from) => [from, 5]);
    expect(fewestMoves(chainOf(plainGame(boardOf(5, ...wall))))[0]).toBe(-1);
    const fewest = fewestMoves(chainOf(plainGame(boardOf(5, [2, 20], ...wall))));
    expect([fewest[0], fewest[5]]).toEqual([2, -1]);
  });
});
