// What other rooms may use: the calendar, the streak and the records.

export { Results } from './core/results.ts';
export { streaksOf } from './core/streaks.ts';
export { RecordStore } from './platform/record-store.ts';
export { today } from './platform/today.ts';
export { CalendarDialog } from './ui/calendar-dialog.ts';
export { RecordsDialog } from './ui/records-dialog.ts';
export { nameDay, resultLine } from './view/daily-wording.ts';
export { describeRecord, describeUntimedRecord } from './view/record-wording.ts';
