// What other rooms may use: the calendar, the week, the line to share and the records.

export { Results } from './core/results.ts';
export { asDaily } from './core/shared-daily.ts';
export type { Standing } from './core/standing.ts';
export { RecordStore } from './platform/record-store.ts';
export { today } from './platform/today.ts';
export { TodayButton } from './ui/today-button.ts';
export { WeekStrip } from './ui/week-strip.ts';
export { nameDay, resultLine } from './view/daily-wording.ts';
export { describeRecord, describeUntimedRecord } from './view/record-wording.ts';

/** Loads the calendar and the records, which the first picture does not need. */
export async function loadDialogs() {
  const [calendar, records] = await Promise.all([
    import('./ui/calendar-dialog.ts'),
    import('./ui/records-dialog.ts'),
  ]);
  return { ...calendar, ...records };
}
