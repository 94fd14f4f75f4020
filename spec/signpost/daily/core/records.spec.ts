import { recordRows, recordSetBy } from '../../../../src/signpost/daily/core/records.ts';
import { describeRecord, describeRecordRow } from '../../../../src/signpost/daily/view/record-wording.ts';
import { winOf } from '../../wins.ts';

const HELPED = { helped: true };

describe('records', () => {
  const wins = [winOf('a', 100), winOf('b', 9), winOf('c', 20), winOf('d', 5, HELPED), winOf('e', 8, HELPED)];

  it('count every win, and give the best and the median time of those without help', () => {
    expect(recordRows(wins)).toEqual([
      { width: 5, height: 5, level: 'easy', solved: 5, unhelped: { solved: 3, best: 9, usual: 20 } },
    ]);
  });

  it('count only the first win of a game', () => {
    expect(recordRows([...wins, winOf('a', 1), winOf('d', 1)])).toEqual(recordRows(wins));
  });

  it('have a row for each size and level, the smallest and easiest first', () => {
    const kinds = [{ width: 10 }, { level: null }, { level: 'hard' }, {}, { width: 4, level: 'hard' }];
    const rows = recordRows(kinds.map((kind, index) => winOf(String(index), 60, kind)));
    expect(rows.map((row) => describeRecordRow(row).split(':')[0])).toEqual([
      '4×5 Hard',
      '5×5 Easy',
      '5×5 Hard',
      '5×5',
      '10×5 Easy',
    ]);
  });

  it('read a row out in full', () => {
    expect(describeRecordRow(recordRows(wins.slice(0, 4))[0])).toBe(
      '5×5 Easy: 4 solved, 3 without help. Best time 0:09, usual time 0:20.',
    );
    expect(describeRecordRow(recordRows(wins.slice(3))[0])).toBe('5×5 Easy: 2 solved, 0 without help.');
  });

  for (const [name, win, words] of [
    ['a faster win', winOf('x', 8), 'A new record for 5×5 Easy! The time to beat was 0:09.'],
    ['an equal time', winOf('x', 9), ''],
    ['a game won before', winOf('a', 1), ''],
    ['a faster helped win', winOf('x', 4, HELPED), ''],
    [
      'the first of a level',
      winOf('x', 500, { level: 'hard' }),
      'Your first 5×5 Hard without help: now you have a time to beat.',
    ],
    ['the first of a size, with help', winOf('x', 1, { height: 6, helped: true }), ''],
  ]) {
    it(`say ${words ? 'so' : 'nothing'} after ${name}`, () => {
      expect(describeRecord(recordSetBy(win, wins))).toBe(words);
    });
  }
});
