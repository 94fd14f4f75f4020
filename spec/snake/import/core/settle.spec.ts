import { importBoard } from '../../../../src/snake/import/core/import-board.ts';
import { outcomeOf } from './outcome.ts';

describe('Settling an imported board', () => {
  const rows = [
    ['5\n3 8\n8 20\n20 11', undefined, '5 3 11 8 11 20 11', ['chain', 'chain']],
    ['5\n8 20\n3 8', undefined, '5 8 20 3 20', ['chain']],
    ['5\n3 8\n3 8', undefined, '5 3 8', ['repeat']],
    ['5\n2 3\n3 8\n8 3', undefined, 'loop in line 3'],
    ['5\n3 3', undefined, 'loop in line 2'],
    ['5\n3 8\n3 9', undefined, 'shared-start in line 3'],
    ['5\n3 26', undefined, 'off-board in line 2'],
    ['5\n0 8', undefined, 'off-board in line 2'],
    ['side=101\n3 8', undefined, 'bad-side in line 1'],
    ['squares=58\n3 8', undefined, 'not-square-count in line 1'],
    ['squares=58\n3 8', 7, 'not-square-count in line 1'],
    ['rows=5\ncols=4\n3 8', 5, 'not-square in line 2'],
    ['rows=5\nsquares=36\n3 8', undefined, 'two-sizes in line 2'],
    ['side=5\n3 8', 6, 'other-side in line 1'],
    ['5\n3 8', 6, 'other-side in line 1'],
    ['5\n3 8', 5, '5 3 8', []],
    ['49\n3 22', undefined, 'side 49 or squares 7'],
    ['49\n3 22', 7, '7 3 22', ['as-squares']],
    ['49\n3 22', 49, '49 3 22', []],
    ['49\n3 50', undefined, '49 3 50', []],
    ['144\n3 22', undefined, '12 3 22', ['as-squares']],
    ['50\n3 22', undefined, 'not-square-size in line 1'],
    ['50\n3 22', 50, '50 3 22', []],
    ['2\n3 22\n41 9', undefined, 'jumps 7'],
    ['2\n3 22\n41 9', 10, '10 3 22 41 9', ['as-jumps']],
    ['4\n1 5\n2 6\n3 7\n9 4', undefined, 'side 4 or jumps 3'],
    ['3\n1 5\n2 6\n3 7', undefined, '3 1 5 2 6 3 7', ['maybe-jumps']],
    ['size=49\n3 22', undefined, '7 3 22', ['size-as-squares']],
    ['size=49\n3 22', 49, '49 3 22', []],
    ['size=16\n3 22', undefined, '16 3 22', []],
    ['size=6\n3 5', undefined, '6 3 5', []],
    ['size=49', undefined, 'side 49 or squares 7'],
    ['size=50\n3 22', undefined, 'not-square-size in line 1'],
    ['size=50\n3 22', 50, '50 3 22', []],
    ['3 22\n41 9', undefined, 'smallest 7 or usual 10'],
    ['3 22\n41 9', 8, '8 3 22 41 9', ['given-side']],
    ['5 8\n16 4\n21 30', undefined, '5x8 16 4 21 30', ['as-shape']],
    ['5 8\n16 4\n21 30', 6, '6 5 8 16 4 21 30', ['given-side', 'as-jump']],
    ['5 8\n16 4\n21 30', 8, 'not-square in line 1'],
    ['5 8\nS 16 4\nL 21 30', 6, 'not-square in line 1'],
    ['1\n1\n3 22\n1\n41 9', undefined, '10 3 22 41 9', ['usual-side']],
    ['1\n1\n3 22\n1\n41 9', 8, '8 3 22 41 9', ['given-side']],
    ['1\n1\n3 122\n1\n41 9', undefined, 'smallest 12'],
  ];
  for (const [text, side, outcome, notes] of rows) {
    it(`gives ${outcome} for ${JSON.stringify(text)}${side ? ` with side ${side}` : ''}`, () => {
      expect(outcomeOf(text, side)).toBe(outcome);
      expect(importBoard(text, side).value?.notes.map(({ kind }) => kind)).toEqual(notes);
    });
  }

  it('follows a chain through every square of the largest board', () => {
    const chain = Array.from({ length: 9999 }, (_, index) => `${index + 1} ${index + 2}`);
    const { jumps } = importBoard(`side 100\n${chain.join('\n')}`).value.board;
    expect(new Set(jumps.map(({ to }) => to))).toEqual(new Set([10000]));
  });
});
