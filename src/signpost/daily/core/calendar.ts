import {
  addDays,
  addMonths,
  type Day,
  isDay,
  monthOf,
  WEEK_LENGTH,
  weekdayOf,
} from '../../puzzle/core/dates.ts';

/** A month touches six weeks at most. */
export const PAGE_WEEKS = 6;

/** A move through the calendar: forward, or back if negative. */
export type Step = { readonly days: number } | { readonly months: number };

/** Lays out the month of a day in weeks from Monday, with null in the places before its first day and after its last. */
export function pageOf(day: Day): (Day | null)[] {
  const days = monthOf(day);
  const blanks = weekdayOf(days[0]);
  return Array.from({ length: PAGE_WEEKS * WEEK_LENGTH }, (_, place) => days[place - blanks] ?? null);
}

/** A step stops at today, since later puzzles are not open yet. */
export function takeStep(day: Day, step: Step, today: Day): Day {
  const reached = 'days' in step ? addDays(day, step.days) : addMonths(day, step.months);
  if (reached > today) return today;
  return isDay(reached) ? reached : day;
}
