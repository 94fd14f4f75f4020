// What other rooms may use: the calendar, the week, the line to share and the records.

export { Results } from './core/results.ts';
export { asDaily } from './core/shared-daily.ts';
export type { Standing } from './core/standing.ts';
export { RecordStore } from './platform/record-store.ts';
export { today } from './platform/today.ts';
export { CalendarDialog } from './ui/calendar-dialog.ts';
export { RecordsDialog } from './ui/records-dialog.ts';
export { TodayButton } from './ui/today-button.ts';
export { WeekStrip } from './ui/week-strip.ts';
export { nameDay, resultLine } from './view/daily-wording.ts';
export { describeRecord, describeUntimedRecord } from './view/record-wording.ts';
