import { tr, trn } from '../../../common/view/translate.ts';
import { formatTime } from '../../puzzle/view/play-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { NewRecord, PuzzleKind, RecordRow } from '../core/records.ts';

/** Names a size and, if known, a level. */
export function nameKind({ width, height, level }: PuzzleKind): string {
  return level ? `${width}×${height} ${nameLevel(level)}` : `${width}×${height}`;
}

/** Says on the Solved card what record a win has set; with none, the text is empty. */
export function describeRecord(record: NewRecord | null): string {
  if (!record) return '';
  const { win, previous } = record;
  const kind = nameKind(win);
  return previous === null
    ? tr('Your first {kind} without help: now you have a time to beat.', { kind })
    : tr('A new record for {kind}! The time to beat was {time}.', { kind, time: formatTime(previous) });
}

/** Does the same for a player who hides the clock. Only a beaten time is told, with no figures. */
export function describeUntimedRecord({ previous }: NewRecord): string {
  return previous === null ? '' : tr('A new record!');
}

/** Reads out a row of the records, for screen readers. */
export function describeRecordRow(row: RecordRow): string {
  const { solved, unhelped } = row;
  const counts = tr('{kind}: {solved} solved, {unhelped} without help.', {
    kind: nameKind(row),
    solved,
    unhelped: unhelped?.solved ?? 0,
  });
  if (!unhelped) return counts;
  const times = { best: formatTime(unhelped.best), usual: formatTime(unhelped.usual) };
  return `${counts} ${tr('Best time {best}, usual time {usual}.', times)}`;
}

/** Says how many lines of the file could not be used. */
export function describeSkipped(count: number): string {
  return trn(
    '{count} record is not shown: it is damaged, or from a newer version.',
    '{count} records are not shown: they are damaged, or from a newer version.',
    count,
  );
}
