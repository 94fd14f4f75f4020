import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { cellOf, isLadder, squareShape } from '../../../../src/snake/board/core/board.ts';
import { findJumpFaults } from '../../../../src/snake/board/core/board-rules.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { meanLengthOf } from '../../../../src/snake/board/core/game-length.ts';
import { groupFiguresOf } from '../../../../src/snake/board/core/odds/group.ts';
import { findWarnings } from '../../../../src/snake/board/core/odds/warnings.ts';
import { FINISHES } from '../../../../src/snake/board/core/rules.ts';
import { generateBoard } from '../../../../src/snake/generator/core/generate.ts';
import { tuneBoard } from '../../../../src/snake/generator/core/tune.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';

const SMALL = boardOf(6, [3, 16], [9, 22], [20, 33], [17, 5], [29, 12], [35, 24]);
const lengthOf = (board, rules = {}) => finish(meanLengthOf(plainGame(board, rules), rules, 1e8));
const rounds = (amount, players = 1) => ({ amount, unit: 'rounds', players });
const tune = (board, target, onProgress) =>
  finish(
    tuneBoard(plainGame(board, target), rounds(target.length, target.players), seededRandom(1)),
    onProgress,
  );
const endsOf = ({ jumps }) => jumps.flatMap(({ from, to }) => [from, to]);

/** Lists every board that differs by one end, moved to a free square and another row than its jump's other end. */
function* neighboursOf(board) {
  const { columns: side, jumps } = board;
  for (const [index, old] of jumps.entries()) {
    for (const end of ['from', 'to']) {
      for (let square = 1; square < side * side; square++) {
        const jump = { ...old, [end]: square };
        const flat = cellOf(squareShape(side), jump.from).row === cellOf(squareShape(side), jump.to).row;
        if (endsOf(board).includes(square) || flat || isLadder(jump) !== isLadder(old)) continue;
        yield { columns: side, rows: side, jumps: jumps.map((other, at) => (at === index ? jump : other)) };
      }
    }
  }
}

describe('Tuning', () => {
  it('reaches the length on a legal board with the same kinds of jump, or gives a nearest that is no worse', () => {
    const rules = fc.record({ finish: fc.constantFrom(...FINISHES), players: fc.constantFrom(undefined, 3) });
    let changed = 0;
    fc.assert(
      fc.property(arbitraryBoard(7, 8), rules, fc.constantFrom(0.7, 0.9, 1.2, 2), (board, rules, factor) => {
        const before = lengthOf(board, rules);
        fc.pre(before !== null);
        const length = before * factor;
        const { value, error } = tune(board, { ...rules, length });
        if (error) {
          throwUnless(Math.abs(Math.log(error.nearest / length))).toBeLessThan(
            Math.abs(Math.log(factor)) + 1e-9,
          );
          return;
        }
        changed++;
        throwUnless(Math.abs(lengthOf(value.board, rules) / length - 1)).toBeLessThan(0.01);
        throwUnless(findJumpFaults(value.board)).toEqual([]);
        throwUnless(value.board.jumps.map(isLadder)).toEqual(board.jumps.map(isLadder));
        throwUnless(findWarnings(plainGame(value.board)).length).toBeLessThanOrEqual(
          findWarnings(plainGame(board)).length,
        );
        const differing = endsOf(value.board).filter((square, at) => square !== endsOf(board)[at]);
        throwUnless(value.moved.map(({ index, end }) => value.board.jumps[index][end])).toEqual(differing);
      }),
      { seed: 1, numRuns: 80 },
    );
    expect(changed).toBeGreaterThan(15);
  });

  it('moves one end whenever one is enough', () => {
    for (const rules of [{}, { players: 4, finish: 'bounce' }]) {
      const lengths = [...neighboursOf(SMALL)].map((board) => lengthOf(board, rules));
      for (const length of lengths.filter((_, index) => index % 5 === 0))
        expect(tune(SMALL, { ...rules, length }).value.moved.length).toBeLessThan(2);
    }
  });

  it('moves it the shortest way', () => {
    const distanceOf = (board) =>
      Math.max(
        ...endsOf(board).map((square, at) => {
          const [a, b] = [cellOf(squareShape(6), square), cellOf(squareShape(6), endsOf(SMALL)[at])];
          return Math.hypot(a.row - b.row, a.column - b.column);
        }),
      );
    for (const factor of [0.9, 0.95, 1.05, 1.1]) {
      const length = lengthOf(SMALL) * factor;
      const fitting = [...neighboursOf(SMALL)].filter(
        (board) => Math.abs(lengthOf(board) / length - 1) < 0.01,
      );
      expect(distanceOf(tune(SMALL, { length }).value.board)).toBe(Math.min(...fitting.map(distanceOf)));
    }
  });

  it('leaves a board alone that has the length', () => {
    const length = lengthOf(SMALL);
    expect(tune(SMALL, { length: length * 1.005 }).value).toEqual({
      board: plainGame(SMALL),
      moved: [],
    });
  });

  it('reports rising progress, and the nearest length when it fails', () => {
    const shares = [];
    const { error } = tune(SMALL, { length: 1 }, (share) => shares.push(share));
    expect(error.kind).toBe('mean');
    expect(error.nearest).toBeLessThan(lengthOf(SMALL) / 2);
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(shares.at(-1)).toBeGreaterThan(0);
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  it('refuses a board whose games may never end', () => {
    const walled = boardOf(4, ...[8, 9, 10, 11, 12, 13].map((from) => [from, 1]));
    expect(tune(walled, { length: 10 }).error).toEqual({ kind: 'no-mean' });
  });
});

describe('A board generated for a group', () => {
  it('has the mean rounds asked for, under each finish rule', () => {
    for (const rule of FINISHES) {
      const group = { players: 4, finish: rule };
      const board = finish(
        generateBoard(
          plainGame(boardOf(6), group),
          { snakes: 4, ladders: 4, length: rounds(10, 4) },
          seededRandom(1),
        ),
      ).value;
      expect(
        Math.abs(finish(groupFiguresOf(plainGame(board, group), group, 1e8)).meanRounds - 10),
      ).toBeLessThan(0.1);
    }
  });
});
