import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { cellOf, isLadder, squareShape } from '../../../../src/snake/board/core/board.ts';
import { findJumpFaults } from '../../../../src/snake/board/core/board-rules.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { chainOf } from '../../../../src/snake/board/core/odds/chain.ts';
import { momentsOf } from '../../../../src/snake/board/core/odds/moments.ts';
import { move, newPawn } from '../../../../src/snake/board/core/pawn.ts';
import { addToTally, EMPTY_TALLY } from '../../../../src/snake/board/core/tally.ts';
import { defaultJumpCount, generateBoard } from '../../../../src/snake/generator/core/generate.ts';
import { clearanceOf, segmentOf } from '../../../../src/snake/generator/core/spacing.ts';
import { boardOf } from '../../arbitrary-board.ts';

const generate = (
  side,
  mean,
  seed,
  snakes = defaultJumpCount(squareShape(side)),
  ladders = defaultJumpCount(squareShape(side)),
) =>
  finish(
    generateBoard(
      plainGame(boardOf(side)),
      { length: mean && { amount: mean, unit: 'rounds', players: 1 }, snakes, ladders },
      seededRandom(seed),
    ),
  );

describe('A generated board', () => {
  for (const [side, mean] of [
    [6, 12],
    [10, 20],
    [10, 60],
  ]) {
    it(`of side ${side} has a mean within 1% of ${mean}, is legal, and has no flat jump`, () => {
      for (let seed = 0; seed < 8; seed++) {
        const board = generate(side, mean, seed).value;
        expect(Math.abs(finish(momentsOf(chainOf(plainGame(board)))).mean / mean - 1)).toBeLessThan(0.01);
        expect(findJumpFaults(board)).toEqual([]);
        expect(
          board.jumps.filter(
            ({ from, to }) => cellOf(squareShape(side), from).row === cellOf(squareShape(side), to).row,
          ),
        ).toEqual([]);
      }
    });
  }

  it('has the counts asked for, and repeats for a seed', () => {
    const { jumps } = generate(8, null, 3, 2, 7).value;
    expect([jumps.length, jumps.filter(isLadder).length]).toEqual([9, 7]);
    expect(generate(8, null, 3, 2, 7).value.jumps).toEqual(jumps);
  });

  it('cannot always be had, and then the reason is given', () => {
    expect(generate(3, null, 1, 4, 4).error).toEqual({ kind: 'no-room' });
    expect(generate(1, 5, 1).error).toEqual(jasmine.objectContaining({ kind: 'mean', nearest: 1 }));
  });

  it('lets jumps cross, but not lie on each other', () => {
    const room = (from, to) =>
      clearanceOf(
        segmentOf(squareShape(10), { from, to }),
        [segmentOf(squareShape(10), { from: 2, to: 62 })],
        {
          minClearance: 0.44,
          maxCrossings: 1,
        },
      );
    expect([room(82, 22), room(21, 43) > 0]).toEqual([0, true]);
  });
});

describe('The tally', () => {
  it('remembers a cheat, and the last three moves', () => {
    let [pawn, tally] = [newPawn(plainGame(boardOf(50))), EMPTY_TALLY];
    for (let count = 0; count < 8; count++) {
      pawn = move(pawn, 2);
      tally = addToTally(tally, pawn, count > 0);
    }
    expect([tally.cheated, tally.log.map(({ moves }) => moves)]).toEqual([true, [8, 7, 6]]);
  });
});
