import { type Random, seededRandom } from '../../../common/core/random.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { asStage, type Task } from '../../../common/core/task.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { draft } from '../../solver/core/generator/draft.ts';
import { type GeneratorOptions, generate } from '../../solver/core/generator/generate.ts';
import { sizeHasLevel } from '../../solver/core/generator/sizes.ts';
import { grade } from '../../solver/core/grading.ts';
import { answerKey, type BookEntry, inBookOrder } from './entry.ts';
import { totalOf } from './limits.ts';

/** So many new puzzles of one level and size. */
export interface BookPart {
  readonly level: Level;
  readonly count: number;
  readonly size: Grid;
}

/** What a new book should hold: at most one part for each level. */
export interface BookRequest {
  readonly parts: readonly BookPart[];
  readonly seed: number;
}

/** The size gave only `found` different puzzles of a level. */
export interface BookFault {
  readonly size: Grid;
  readonly level: Level;
  readonly found: number;
  readonly wanted: number;
}

// Changing any of these changes the book that a seed gives.

/** Drafts for one puzzle are given up after this many misses. */
const MOST_MISSES = 200;
/** When a draft cannot reach the level it has tried many paths, so that counts as several misses. */
const MISSES_FOR_LOW_LEVEL = 40;
/** So many good puzzles in a row may be passed over for a score below that of an easier level. */
const MOST_LOW_SCORES = 12;
/** Where drafts fail, the generator's search may repeat an answer this many times. */
const MOST_REPEATS = 10;

/** Finds a puzzle that grades as the level and has an answer not yet `taken`, if it can with at least `lowestScore`. */
function* findEntry(
  options: GeneratorOptions,
  random: Random,
  taken: ReadonlySet<string>,
  lowestScore: number,
): Task<BookEntry | null> {
  const tooLow: BookEntry[] = [];
  for (let misses = 0; misses < MOST_MISSES && tooLow.length < MOST_LOW_SCORES; ) {
    const made = yield* draft(options, random);
    const usable = made.level === options.level && !taken.has(answerKey(made));
    const entry = usable ? { ...made, ...(yield* grade(made.puzzle)) } : null;
    if (entry?.level !== options.level) misses += made.level === options.level ? 1 : MISSES_FOR_LOW_LEVEL;
    else if ((entry.score ?? 0) < lowestScore) tooLow.push(entry);
    else return entry;
  }
  return inBookOrder(tooLow).at(-1) ?? (yield* findRareEntry(options, random, taken));
}

/** Searches for a puzzle of a level that is too rare at its size for drafts to meet. */
function* findRareEntry(
  options: GeneratorOptions,
  random: Random,
  taken: ReadonlySet<string>,
): Task<BookEntry | null> {
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    const made = yield* generate(options, random);
    if (!taken.has(answerKey(made))) return { ...made, ...(yield* grade(made.puzzle)) };
  }
  return null;
}

/**
 * Makes puzzles with different solutions, by level and score. The scores of neighbouring levels overlap, so it prefers
 * puzzles that score no less than the easier ones of their size. The same parts, in any order, give the same book.
 */
export function* makeBook({ parts, seed }: BookRequest): Task<Result<BookEntry[], BookFault>> {
  const rising = LEVELS.flatMap((level) => parts.filter((part) => part.level === level && part.count > 0));
  for (const { level, size, count } of rising) {
    if (!sizeHasLevel({ ...size, level, freeEnds: false }))
      return failure({ size, level, found: 0, wanted: count });
  }
  const random = seededRandom(seed);
  const entries: BookEntry[] = [];
  const taken = new Set<string>();
  for (const { level, size, count: wanted } of rising) {
    const alike = entries.filter(
      ({ puzzle }) => puzzle.width === size.width && puzzle.height === size.height,
    );
    const lowestScore = Math.max(0, ...alike.map(({ score }) => score ?? 0));
    for (let found = 0; found < wanted; found++) {
      const search = findEntry({ ...size, level, freeEnds: false }, random, taken, lowestScore);
      const entry = yield* neverBack(asStage(search, entries.length, totalOf(parts)));
      if (!entry) return failure({ size, level, found, wanted });
      entries.push(entry);
      taken.add(answerKey(entry));
      // A small puzzle is made without a pause, and hundreds of them would block the window.
      yield entries.length / totalOf(parts);
    }
  }
  return success(inBookOrder(entries));
}

/** Keeps a task's progress from falling back when it starts on another try. */
function* neverBack<Value>(task: Task<Value>): Task<Value> {
  for (let most = 0; ; ) {
    const step = task.next();
    if (step.done) return step.value;
    most = Math.max(most, step.value ?? 0);
    yield step.value === undefined ? undefined : most;
  }
}
