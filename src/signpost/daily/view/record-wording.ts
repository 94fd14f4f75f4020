import { tr, trn } from '../../../common/view/translate.ts';
import { formatTime } from '../../puzzle/view/play-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { NewRecord, PuzzleKind, RecordRow, Times } from '../core/records.ts';

/** Names a size and, if known, a level. */
function nameKind({ width, height, level }: PuzzleKind): string {
  return level ? `${width}×${height} ${nameLevel(level)}` : `${width}×${height}`;
}

/** Says on the Solved card what record a win has set; with none, the text is empty. */
export function describeRecord(record: NewRecord | null): string {
  if (!record) return '';
  const { win, previous } = record;
  const kind = nameKind(win);
  if (previous === null)
    return win.helped ? '' : tr('Your first {kind} without help: now you have a time to beat.', { kind });
  const values = { kind, time: formatTime(previous) };
  return win.helped
    ? tr('Your best {kind} with help! The time to beat was {time}.', values)
    : tr('A new record for {kind}! The time to beat was {time}.', values);
}

/** Does the same for a player who hides the clock. Only a beaten time without help is told, with no figures. */
export function describeUntimedRecord({ win, previous }: NewRecord): string {
  return previous === null || win.helped ? '' : tr('A new record!');
}

/** Reads out the times of some wins. */
function describeTimes({ solved, best, usual }: Times): string {
  if (solved === 1) return tr('1 solved, in {best}', { best: formatTime(best) });
  return tr('{count} solved, best time {best}, usual time {usual}', {
    count: solved,
    best: formatTime(best),
    usual: formatTime(usual),
  });
}

/** Reads out a row of the records, for screen readers. */
export function describeRecordRow(row: RecordRow): string {
  return [
    nameKind(row),
    row.unhelped && `${tr('Without help')}: ${describeTimes(row.unhelped)}`,
    row.helped && `${tr('With help')}: ${describeTimes(row.helped)}`,
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(' ');
}

/** Says how many lines of the file could not be used. */
export function describeSkipped(count: number): string {
  return trn(
    '{count} record is not shown: it is damaged, or from a newer version.',
    '{count} records are not shown: they are damaged, or from a newer version.',
    count,
  );
}
