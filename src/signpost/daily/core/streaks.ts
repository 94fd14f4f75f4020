import { addDays, type Day } from '../../puzzle/core/dates.ts';

/** What the solved days add up to. */
export interface Streaks {
  /** The days solved in a row up to today, or up to yesterday while today is still open. */
  readonly current: number;
  readonly longest: number;
  readonly total: number;
}

/** Counts the solved days. Those after today, which a clock that was put back leaves, wait for their turn. */
export function streaksOf(solved: ReadonlySet<Day>, today: Day): Streaks {
  const rowUpTo = new Map<Day, number>();
  let longest = 0;
  for (const day of [...solved].filter((day) => day <= today).sort()) {
    const length = (rowUpTo.get(addDays(day, -1)) ?? 0) + 1;
    rowUpTo.set(day, length);
    longest = Math.max(longest, length);
  }
  return {
    current: rowUpTo.get(today) ?? rowUpTo.get(addDays(today, -1)) ?? 0,
    longest,
    total: rowUpTo.size,
  };
}
