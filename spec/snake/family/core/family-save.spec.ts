import fc from 'fast-check';
import { formatVersioned, parseVersioned } from '../../../../src/common/core/versioned-json.ts';
import {
  formatFamily,
  LAST_SETUP,
  MAX_SAVED_ROLLS,
  parseFamily,
} from '../../../../src/snake/family/core/save.ts';
import { scoreOf } from '../../../../src/snake/family/core/state.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { arbitrarySetup, arbitraryUpdates, setupOf, squaresOf } from '../../play-family.ts';

const SETUP = setupOf(boardOf(4, [3, 11]), 'A*', { counting: true });
const SAVE = {
  version: 1,
  table: SETUP,
  first: 1,
  earlierWins: [0, 1],
  rolls: '325',
  playingOn: false,
  count: null,
  takeBackTo: 1,
  owedRolls: '',
};
const parseChanged = (changes) => parseFamily(JSON.stringify({ ...SAVE, ...changes }));

describe('a saved family game', () => {
  it('reopens as the same game, at every moment', () => {
    fc.assert(
      fc.property(arbitraryUpdates, (updates) => {
        for (const { family } of updates)
          throwUnless(parseFamily(formatFamily(family))).toEqual({ ok: true, value: family });
      }),
      { numRuns: 30 },
    );
  });

  it('opens from version 1', () => {
    const { value } = parseChanged({});
    expect([squaresOf(value), value.places, scoreOf(value)]).toEqual([
      [2, 16],
      [1, 0],
      [0, 2],
    ]);
  });

  it('is refused if it is newer, or cut short', () => {
    expect(parseChanged({ version: 3 }).error).toEqual({ kind: 'newer-save' });
    expect(parseFamily(JSON.stringify(SAVE).slice(0, -5)).error.kind).toBe('bad-record');
  });

  it('names the part that is damaged', () => {
    const counting = { rolls: '3', count: { roll: 2, done: 1 } };
    expect(parseChanged(counting).ok).toBeTrue();
    for (const [text, changes] of [
      ['table.board', { table: { ...SETUP, board: boardOf(4, [3, 17]) } }],
      ['table.board.columns', { table: { ...SETUP, board: boardOf(101) } }],
      ['table.players', { table: { ...SETUP, players: [] } }],
      ['table.finish', { table: { ...SETUP, finish: 'soon' } }],
      ['first', { first: 2 }],
      ['earlierWins', { earlierWins: [0] }],
      ['rolls', { rolls: '30' }],
      ['rolls', { rolls: '3251' }],
      ['rolls', { rolls: '1'.repeat(MAX_SAVED_ROLLS + 1) }],
      ['takeBackTo', { takeBackTo: 3 }],
      ['takeBackTo', { ...counting, takeBackTo: null }],
      ['count', { count: { roll: 2, done: 0 } }],
      ['count', { ...counting, count: { roll: 2, done: 2 } }],
    ])
      expect(parseChanged(changes).error).toEqual({ kind: 'bad-record', text });
  });
});

describe('a remembered set-up', () => {
  it('reopens as the same set-up', () => {
    fc.assert(
      fc.property(arbitrarySetup, (setup) => {
        throwUnless(parseVersioned(formatVersioned({ table: setup }, 1), LAST_SETUP)).toEqual({
          ok: true,
          value: { table: setup },
        });
      }),
    );
  });
});
