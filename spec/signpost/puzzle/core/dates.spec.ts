import fc from 'fast-check';
import { pageOf, takeStep } from '../../../../src/signpost/daily/core/calendar.ts';
import { streaksOf } from '../../../../src/signpost/daily/core/streaks.ts';
import { addDays, addMonths, isDay, weekdayOf } from '../../../../src/signpost/puzzle/core/dates.ts';

describe('days', () => {
  it('are those of the Gregorian calendar', () => {
    const real = ['2026-12-31', '2024-02-29', '2000-02-29', '0001-01-01', '9999-12-31'];
    const unreal = [
      '2026-02-29',
      '2100-02-29',
      '2026-04-31',
      '2026-13-01',
      '2026-00-10',
      '2026-01-00',
      '0000-12-31',
    ];
    const malformed = ['', '2026-1-5', '26-01-05', '2026-01-05\n', '2026-01-05T00:00', '２０２６-01-05'];
    expect([...real, ...unreal, ...malformed].filter(isDay)).toEqual(real);
  });

  it('add up, and fall on weekdays, as JavaScript’s own dates do', () => {
    const dayLength = 86_400_000;
    const dayAt = (count) => new Date(count * dayLength).toISOString().slice(0, 10);
    const agrees = (start, count) => {
      throwUnless(addDays(dayAt(start), count)).toBe(dayAt(start + count));
      throwUnless((weekdayOf(dayAt(start)) + 1) % 7).toBe(new Date(start * dayLength).getUTCDay());
    };
    const starts = fc.integer({ min: -700_000, max: 2_900_000 });
    const property = fc.property(starts, fc.integer({ min: -800, max: 800 }), agrees);
    expect(fc.check(property, { seed: 1, numRuns: 500 }).counterexample).toBeNull();
  });

  it('keep their number from month to month, unless the month is too short', () => {
    expect([-2, -1, 1, 2, 13].map((count) => addMonths('2024-01-31', count))).toEqual([
      '2023-11-30',
      '2023-12-31',
      '2024-02-29',
      '2024-03-31',
      '2025-02-28',
    ]);
  });
});

describe('the calendar', () => {
  it('lays a month out in weeks from Monday', () => {
    const page = pageOf('2026-08-15');
    expect([page.length, page.indexOf('2026-08-01'), page.indexOf('2026-08-31')]).toEqual([42, 5, 35]);
    expect(page.filter(Boolean).length).toBe(31);
  });

  it('steps to any past day, and never past today', () => {
    const steps = [{ days: -7 }, { months: -1 }, { days: 1 }, { days: 7 }, { months: 1 }];
    expect(steps.map((step) => takeStep('2027-01-02', step, '2027-01-05'))).toEqual([
      '2026-12-26',
      '2026-12-02',
      '2027-01-03',
      '2027-01-05',
      '2027-01-05',
    ]);
    expect(takeStep('0001-01-03', { days: -7 }, '2027-01-05')).toBe('0001-01-03');
  });
});

describe('a streak', () => {
  const solved = new Set([
    '2028-03-01',
    '2027-12-30',
    '2027-12-31',
    '2028-01-01',
    '2028-01-02',
    '2028-02-28',
    '2028-02-29',
  ]);

  it('runs over the ends of months and years', () => {
    expect(streaksOf(solved, '2028-03-01')).toEqual({ current: 3, longest: 4, total: 7 });
  });

  it('lasts while today is open, and ends when a day is missed', () => {
    expect(['2028-03-02', '2028-03-03'].map((today) => streaksOf(solved, today).current)).toEqual([3, 0]);
  });

  it('leaves out days that are still to come', () => {
    expect(streaksOf(solved, '2027-12-31')).toEqual({ current: 2, longest: 2, total: 2 });
    expect(streaksOf(solved, '2020-01-01')).toEqual({ current: 0, longest: 0, total: 0 });
  });
});
