import type { Task } from '../../../common/core/task.ts';
import { addDays, type Day, WEEK_LENGTH } from '../../puzzle/core/dates.ts';
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import type { GameRecord } from '../../puzzle/core/formats/record.ts';
import { dailyOptions, dailyPuzzle } from '../../solver/core/daily.ts';

/** Each day that is tried costs a puzzle, and a long chat names many. */
const MOST_TRIES = 6;

/**
 * Makes a shared game a daily if it is the puzzle of a day that was named with it. A link may come alone, so the last
 * week is tried too, and tomorrow, which has begun further east. A date is never taken on trust.
 */
export function* asDaily(record: GameRecord, named: readonly Day[], today: Day): Task<GameRecord> {
  const { puzzle } = record;
  const lately = Array.from({ length: WEEK_LENGTH + 1 }, (_, index) => addDays(today, 1 - index));
  const days = [...new Set([...named, ...lately])].filter((day) => dailyOptions(day).width === puzzle.width);
  for (const day of days.slice(0, MOST_TRIES)) {
    const made = yield* dailyPuzzle(day);
    if (formatId(made.puzzle) === formatId(puzzle)) return { ...record, level: made.level, daily: day };
  }
  return record;
}
