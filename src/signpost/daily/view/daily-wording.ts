import { tr, trn } from '../../../common/view/translate.ts';
import { type Day, partsOf, weekdayOf } from '../../puzzle/core/dates.ts';
import type { Help } from '../../puzzle/core/help.ts';
import { formatTime } from '../../puzzle/view/play-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import { dailyOptions } from '../../solver/core/daily.ts';

/** Lists the days of the week from Monday. The catalogue names them, since the system may lack the language's locale. */
function weekdayNames(): string[] {
  return [
    tr('Monday'),
    tr('Tuesday'),
    tr('Wednesday'),
    tr('Thursday'),
    tr('Friday'),
    tr('Saturday'),
    tr('Sunday'),
  ];
}

/** Lists the short names of the days of the week, from Monday. */
export function shortWeekdayNames(): string[] {
  return [tr('Mon'), tr('Tue'), tr('Wed'), tr('Thu'), tr('Fri'), tr('Sat'), tr('Sun')];
}

/** The weekday and the month are spelled out in the player's language. */
function namedParts(day: Day): Record<'weekday' | 'day' | 'month' | 'year', string | number> {
  const months = [
    tr('January'),
    tr('February'),
    tr('March'),
    tr('April'),
    tr('May'),
    tr('June'),
    tr('July'),
    tr('August'),
    tr('September'),
    tr('October'),
    tr('November'),
    tr('December'),
  ];
  const { year, month, dayOfMonth } = partsOf(day);
  return { weekday: weekdayNames()[weekdayOf(day)], day: dayOfMonth, month: months[month - 1], year };
}

/** Names a day in full: `Friday, 25 December 2026`. */
export function nameDay(day: Day): string {
  return tr('{weekday}, {day} {month} {year}', namedParts(day));
}

/** Names the month that a day is in: `December 2026`. */
export function nameMonth(day: Day): string {
  return tr('{month} {year}', namedParts(day));
}

/** Names the size and the level of a day's puzzle. */
export function describeDailyKind(day: Day): string {
  const { width, height, level } = dailyOptions(day);
  return `${width}×${height} ${nameLevel(level)}`;
}

/** Says all that the calendar shows of a day, for screen readers. */
export function describeDay(day: Day, today: Day, solved: boolean): string {
  const state = day > today ? tr('still to come') : solved ? tr('solved') : tr('not solved');
  return `${nameDay(day)}: ${[...(day === today ? [tr('today')] : []), describeDailyKind(day), state].join(', ')}`;
}

/** Writes a number of days. */
export function countDays(count: number): string {
  return trn('{count} day', '{count} days', count);
}

/** Says what the player can do for the streak today. */
export function adviseOnStreak(streak: number, todaySolved: boolean): string {
  if (todaySolved) return tr('Today is solved. A new puzzle comes at midnight.');
  return streak > 0
    ? tr('Solve today’s puzzle to keep your streak going.')
    : tr('Solve today’s puzzle to start a streak.');
}

/** This line is for sharing, so it tells nothing of the path. The time is left out if `seconds` is null. */
export function resultLine(
  day: Day,
  seconds: number | null,
  { hints, checks, solves }: Help,
  streak = 0,
): string {
  const taken = [
    hints && trn('{count} hint', '{count} hints', hints),
    checks && trn('{count} check', '{count} checks', checks),
    solves && trn('{count} look at the solution', '{count} looks at the solution', solves),
  ].filter(Boolean);
  return [
    tr('Signpost {day}', { day }),
    describeDailyKind(day),
    `★ ${seconds === null ? tr('solved') : formatTime(seconds)}`,
    taken.join(', ') || tr('no hints'),
    ...(streak > 1 ? [trn('{count} day in a row', '{count} days in a row', streak)] : []),
  ].join(' · ');
}
