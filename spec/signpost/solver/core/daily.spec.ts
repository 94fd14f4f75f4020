import GLib from 'gi://GLib';
import { finish } from '../../../../src/common/core/task.ts';
import { addDays } from '../../../../src/signpost/puzzle/core/dates.ts';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { dailyOptions, dailyPuzzle } from '../../../../src/signpost/solver/core/daily.ts';

/** Players all over the world compare these, whatever their release: never change them. */
const WEEK = {
  '2026-12-28': '5x5:1edcf23fcdegaced10ghdagcacaag25a',
  '2026-12-29': '6x6:1cdfefgc9edabecebc19hfa10cbdeg16cf4g17ahgabaaa36a',
  '2026-12-30': '6x6:1dcfgffe24ccfaeebde8f20gcdabfgabehcg35cacca36a',
  '2026-12-31': '7x7:1dfddcgeddcffgeccafefhbcc24b33hafca3ceg43g27aa30accge7ga15cbhgg49a',
  '2027-01-01': '7x7:1ccdecfedbfdeegch31gdfdfa15bae4g26ggbaeceegaghcghac19bbghh49a',
  '2027-01-02': '8x8:1dcef40ffffecdddcb31gdec47c43ffeedbddhchg38b51dahchgfbccbgeahadfb15ccg36gbacag29hg64a',
  '2027-01-03':
    '9x9:1cfefegfdgedfcegeeeda71ca41effehcf7aegcf15eaedab76hcg14aae24ea59fgagggbc50ced68aggeb47aaaebb12ahcab31ch17aag81a',
};

describe('the daily puzzles of a week', () => {
  for (const [day, id] of Object.entries(WEEK)) {
    it(`have the released ID on ${day}`, () => expect(formatId(finish(dailyPuzzle(day)).puzzle)).toBe(id));
  }
});

describe('the daily puzzles of half a year', () => {
  // A change to the generator can spare one week by luck. Never change the checksum.
  it('are of their days’ levels, and the same in every release', () => {
    const days = Array.from({ length: 182 }, (_, count) => addDays('2026-12-21', count));
    const made = days.map((day) => finish(dailyPuzzle(day)));
    expect(made.map(({ level }) => level)).toEqual(days.map((day) => dailyOptions(day).level));
    const ids = made.map(({ puzzle }) => formatId(puzzle)).join('\n');
    expect(GLib.compute_checksum_for_string(GLib.ChecksumType.MD5, ids, -1)).toBe(
      '612c5506f2c0df1865840aa5b2d34317',
    );
  });
});
