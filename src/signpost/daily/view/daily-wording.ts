import { tr, trn } from '../../../common/view/translate.ts';
import { type Day, partsOf, weekdayOf } from '../../puzzle/core/dates.ts';
import { formatLink } from '../../puzzle/core/formats/link.ts';
import type { GameRecord } from '../../puzzle/core/formats/record.ts';
import { SEPARATOR } from '../../puzzle/core/formats/shared-line.ts';
import { formatTime, listHelp } from '../../puzzle/view/play-wording.ts';
import { dailyOptions } from '../../solver/core/daily.ts';
import type { WonGame } from '../core/results.ts';
import { type DayState, type Standing, stateOf, weekOf } from '../core/standing.ts';
import { streaksOf } from '../core/streaks.ts';
import { nameKind } from './record-wording.ts';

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
  return nameKind(dailyOptions(day));
}

/** Says how far a day's puzzle has come. */
export function nameState(state: DayState): string {
  return { solved: tr('solved'), begun: tr('begun'), open: tr('not solved'), 'to-come': tr('still to come') }[
    state
  ];
}

/** Says all that the calendar shows of a day, for screen readers. */
export function describeDay(day: Day, standing: Standing): string {
  const parts = [describeDailyKind(day), nameState(stateOf(day, standing))];
  return `${nameDay(day)}: ${[...(day === standing.today ? [tr('today')] : []), ...parts].join(', ')}`;
}

/** Names today's size and level, and says if the puzzle is begun or solved. */
export function describeToday(standing: Standing): string {
  const state = stateOf(standing.today, standing);
  return [describeDailyKind(standing.today), ...(state === 'open' ? [] : [nameState(state)])].join(' · ');
}

/** Says how long the streak is. */
export function describeStreak({ solved, today }: Standing): string {
  const { current } = streaksOf(solved, today);
  return current > 0 ? tr('Daily streak: {days}', { days: countDays(current) }) : tr('No daily streak yet');
}

/** Reads out the streak, and the week up to today. */
export function describeWeek(standing: Standing): string {
  const days = weekOf(standing.today)
    .filter((day) => day <= standing.today)
    .map((day) => `${namedParts(day).weekday} ${nameState(stateOf(day, standing))}`);
  return `${describeStreak(standing)}. ${tr('This week: {days}.', { days: days.join(', ') })}`;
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

/** Writes the line to share, which tells nothing of the path and ends with a link to the puzzle. A null time is left out. */
export function resultLine(
  { puzzle, level, daily, help }: WonGame & Pick<GameRecord, 'level'>,
  seconds: number | null,
  { solved, today }: Standing,
): string {
  const streak = daily === today ? streaksOf(solved, today).current : 0;
  return [
    daily ? tr('Signpost {day}', { day: daily }) : tr('Signpost'),
    nameKind({ ...puzzle, level }),
    `★ ${seconds === null ? tr('solved') : formatTime(seconds)}`,
    listHelp(help) || tr('without help'),
    ...(streak > 1 ? [trn('{count} day in a row', '{count} days in a row', streak)] : []),
    formatLink(puzzle),
  ].join(SEPARATOR);
}
