import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { generateBoard } from '../../../../src/snake/generator/core/generate.ts';
import { doubtsAbout } from '../../../../src/snake/import/core/doubts.ts';
import { boardOf } from '../../arbitrary-board.ts';

describe('A doubt about a legal board', () => {
  it('takes a square number with no square above it for a count of squares', () => {
    expect(doubtsAbout(boardOf(100, [80, 100], [37, 9]))).toEqual([{ kind: 'square-count', side: 10 }]);
    expect(doubtsAbout(boardOf(25, [3, 11]))).toEqual([{ kind: 'square-count', side: 5 }]);
    expect(doubtsAbout(boardOf(100, [80, 101]))).toEqual([]);
    expect(doubtsAbout(boardOf(100, [101, 80]))).toEqual([]);
    expect(doubtsAbout(boardOf(24, [3, 11]))).toEqual([]);
  });

  it('needs a jump, unless the number is 100', () => {
    expect([1, 4, 9, 64, 100].map((side) => doubtsAbout(boardOf(side)).length)).toEqual([0, 0, 0, 0, 1]);
  });

  it('takes the number of pairs for a count of jumps, if they fit a smaller board', () => {
    const low = [
      [2, 7],
      [9, 3],
      [4, 12],
      [13, 6],
    ];
    expect(doubtsAbout(boardOf(5, ...low, [10, 16]))).toEqual([{ kind: 'jump-count', side: 4 }]);
    expect(doubtsAbout(boardOf(5, ...low, [10, 17]))).toEqual([]);
    expect(doubtsAbout(boardOf(5, ...low))).toEqual([]);
  });

  it('is rare on generated boards with as many jumps as their side', () => {
    const [empty, options] = [
      plainGame({ columns: 10, rows: 10, jumps: [] }),
      { snakes: 5, ladders: 5, length: null },
    ];
    const boards = Array.from(
      { length: 100 },
      (_, seed) => finish(generateBoard(empty, options, seededRandom(seed))).value,
    );
    expect(boards.flatMap(doubtsAbout).length).toBeLessThan(5);
  });
});
