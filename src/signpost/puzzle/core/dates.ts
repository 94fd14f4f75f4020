/** A day of the Gregorian calendar as `YYYY-MM-DD`. It has no time zone, and days compare as their texts do. */
export type Day = string;

/** It was a Monday. */
export const FIRST_DAY: Day = '0001-01-01';
export const WEEK_LENGTH = 7;
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Counts the leap years from the year 1 to this one, which is included. */
function leapYearsUpTo(year: number): number {
  return Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

/** Counts the days of a month, where January is 1. */
function lengthOf(year: number, month: number): number {
  return MONTH_LENGTHS[month - 1] + (month === 2 ? leapYearsUpTo(year) - leapYearsUpTo(year - 1) : 0);
}

/** Writes a day from its numbers. */
function formatDay(year: number, month: number, dayOfMonth: number): Day {
  return [year, month, dayOfMonth].map((part, index) => `${part}`.padStart(index > 0 ? 2 : 4, '0')).join('-');
}

/** Splits a day into numbers, each counted from 1. */
export function partsOf(day: Day): { year: number; month: number; dayOfMonth: number } {
  const [year, month, dayOfMonth] = day.split('-').map(Number);
  return { year, month, dayOfMonth };
}

/** Tells whether a text has the form of a day, whether or not the calendar has it. */
export function looksLikeDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text);
}

/** Tells whether a text is a day that exists, in the years 1 to 9999. */
export function isDay(text: string): boolean {
  return looksLikeDay(text) && text >= FIRST_DAY && monthOf(text).includes(text);
}

/** Monday is 0 and Sunday is 6. */
export function weekdayOf(day: Day): number {
  const { year, month, dayOfMonth } = partsOf(day);
  let daysBefore = 365 * (year - 1) + leapYearsUpTo(year - 1) + dayOfMonth - 1;
  for (let earlier = 1; earlier < month; earlier++) daysBefore += lengthOf(year, earlier);
  return daysBefore % WEEK_LENGTH;
}

/** Goes forward or back by some months. A month that is too short for the day gives its last. */
export function addMonths(day: Day, count: number): Day {
  const from = partsOf(day);
  const months = 12 * from.year + from.month - 1 + count;
  const [year, month] = [Math.floor(months / 12), (months % 12) + 1];
  return formatDay(year, month, Math.min(from.dayOfMonth, lengthOf(year, month)));
}

/** Goes forward by some days, or back if the count is negative. */
export function addDays(day: Day, count: number): Day {
  let { year, month, dayOfMonth } = partsOf(day);
  dayOfMonth += count;
  while (dayOfMonth < 1) {
    [year, month] = month === 1 ? [year - 1, 12] : [year, month - 1];
    dayOfMonth += lengthOf(year, month);
  }
  while (dayOfMonth > lengthOf(year, month)) {
    dayOfMonth -= lengthOf(year, month);
    [year, month] = month === 12 ? [year + 1, 1] : [year, month + 1];
  }
  return formatDay(year, month, dayOfMonth);
}

/** Lists all the days of the month that a day is in. A month that does not exist has none. */
export function monthOf(day: Day): Day[] {
  const { year, month } = partsOf(day);
  const length = month >= 1 && month <= 12 ? lengthOf(year, month) : 0;
  return Array.from({ length }, (_, index) => formatDay(year, month, index + 1));
}
