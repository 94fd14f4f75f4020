import fc from 'fast-check';
import { formatVersioned, parseVersioned } from '../../../../src/common/core/versioned-json.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { formatFamily, MAX_SAVED_ROLLS, parseFamily } from '../../../../src/snake/family/core/save.ts';
import { scoreOf } from '../../../../src/snake/family/core/state.ts';
import { LAST_SETUP, setupFromTable, setupToTable } from '../../../../src/snake/family/core/table.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { arbitrarySetup, arbitraryUpdates, setupOf, squaresOf } from '../../play-family.ts';

/** A shelf that holds one game. */
const shelfOf = (game) => ({
  keyOf: () => 'abc',
  find: () => ({ ok: true, value: game }),
  withWords: (board) => plainGame(board),
});

const SETUP = {
  board: { side: 4, jumps: [{ from: 3, to: 11 }] },
  boardName: 'board',
  players: setupOf(boardOf(4), 'A*').players,
  counting: true,
};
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
const parseChanged = (changes) => parseFamily(JSON.stringify({ ...SAVE, ...changes }), shelfOf());

describe('a saved family game', () => {
  it('reopens as the same game, at every moment', () => {
    fc.assert(
      fc.property(arbitraryUpdates, (updates) => {
        const shelf = shelfOf(updates[0].family.setup.game);
        for (const { family } of updates)
          throwUnless(parseFamily(formatFamily(family, shelf), shelf)).toEqual({ ok: true, value: family });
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

  it('keeps the rolls of 7 to 9 that version 1 allowed', () => {
    const { value } = parseChanged({ rolls: '79' });
    const shelf = shelfOf(value.setup.game);
    expect(squaresOf(parseFamily(formatFamily(value, shelf), shelf).value)).toEqual([9, 7]);
  });

  it('is refused if it is newer, or cut short', () => {
    expect(parseChanged({ version: 3 }).error).toEqual({ kind: 'newer-save' });
    expect(parseFamily(JSON.stringify(SAVE).slice(0, -5)).error.kind).toBe('bad-record');
  });

  it('names the part that is damaged', () => {
    const counting = { rolls: '3', count: { roll: 2, done: 1 } };
    expect(parseChanged(counting).ok).toBeTrue();
    for (const [text, changes] of [
      ['table.board', { table: { ...SETUP, board: { side: 4, jumps: [{ from: 3, to: 17 }] } } }],
      ['table.board.side', { table: { ...SETUP, board: { side: 101, jumps: [] } } }],
      ['table.players', { table: { ...SETUP, players: [] } }],
      ['table.finish', { table: { ...SETUP, finish: 'soon' } }],
      ['first', { first: 2 }],
      ['earlierWins', { earlierWins: [0] }],
      ['rolls', { rolls: '30' }],
      ['rolls', { rolls: [[1, 2]] }],
      ['entered', { rolls: '3', entered: [2] }],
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
        const shelf = shelfOf(setup.game);
        const { table } = parseVersioned(
          formatVersioned({ table: setupToTable(setup, shelf) }, 2),
          LAST_SETUP,
        ).value;
        throwUnless(setupFromTable(table, shelf)).toEqual({ ok: true, value: setup });
      }),
    );
  });
});
