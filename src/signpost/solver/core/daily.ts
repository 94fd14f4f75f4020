import { seededRandom } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { type Day, weekdayOf } from '../../puzzle/core/dates.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { draft, type Generated, type GeneratorOptions } from './generator/draft.ts';
import { grade } from './grading.ts';

/** The side and the level from Monday to Sunday. A day's puzzle is the same in every release, so never change them. */
const WEEK: readonly (readonly [number, Level])[] = [
  [5, 'easy'],
  [6, 'easy'],
  [6, 'medium'],
  [7, 'medium'],
  [7, 'tricky'],
  [8, 'tricky'],
  [9, 'tricky'],
];

/** Each day of the week has its own size and level. Monday is 0. */
export function weekdayOptions(weekday: number): GeneratorOptions {
  const [side, level] = WEEK[weekday];
  return { width: side, height: side, level, freeEnds: false };
}

/** A daily's size and level depend only on its weekday. */
export function dailyOptions(day: Day): GeneratorOptions {
  return weekdayOptions(weekdayOf(day));
}

/** Makes a day's puzzle. The seed is the day's digits, and the draft always stands, so that nothing else decides it. */
export function* dailyPuzzle(day: Day): Task<Generated> {
  const made = yield* draft(dailyOptions(day), seededRandom(Number(day.replaceAll('-', ''))));
  return { ...made, level: (yield* grade(made.puzzle)).level ?? made.level };
}
