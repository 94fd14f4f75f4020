import { addDays, type Day, WEEK_LENGTH, weekdayOf } from '../../puzzle/core/dates.ts';

/** How far the player has come with the daily puzzles. */
export interface Standing {
  readonly today: Day;
  readonly solved: ReadonlySet<Day>;
  /** The days that have an unfinished game with moves. */
  readonly begun: ReadonlySet<Day>;
}

export type DayState = 'solved' | 'begun' | 'open' | 'to-come';

/** A day after today is still to come, whatever was done with its puzzle. */
export function stateOf(day: Day, { today, solved, begun }: Standing): DayState {
  if (day > today) return 'to-come';
  if (solved.has(day)) return 'solved';
  return begun.has(day) ? 'begun' : 'open';
}

/** Lists the days of the week that a day is in, from Monday. */
export function weekOf(day: Day): Day[] {
  return Array.from({ length: WEEK_LENGTH }, (_, weekday) => addDays(day, weekday - weekdayOf(day)));
}
