import GLib from 'gi://GLib';
import { finish } from '../../../../src/common/core/task.ts';
import { addDays } from '../../../../src/signpost/puzzle/core/dates.ts';
import { formatId } from '../../../../src/signpost/puzzle/core/formats/game-id.ts';
import { dailyOptions, dailyPuzzle } from '../../../../src/signpost/solver/core/daily.ts';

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
