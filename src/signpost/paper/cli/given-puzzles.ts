import GLib from 'gi://GLib';
import type { Invocation } from '../../../common/cli/invocation.ts';
import { failure, type Result } from '../../../common/core/result.ts';
import { finishWhile } from '../../../common/core/task.ts';
import { tr } from '../../../common/view/translate.ts';
import { ProgressLine } from '../../puzzle/cli/progress.ts';
import { type GivenPuzzle, puzzlesIn } from '../../puzzle/cli/sources.ts';
import { findLayoutFault, type Puzzle } from '../../puzzle/core/puzzle.ts';
import { describeLayoutFault } from '../../puzzle/view/fault-wording.ts';
import { answerKey, type BookEntry, entryOf } from '../core/entry.ts';
import { MAX_BOOK_PUZZLES } from '../core/limits.ts';
import type { BookStyle } from '../view/book-style.ts';
import { findMisfit } from '../view/room.ts';

/** Solving and grading one puzzle may take this long. */
const MOST_SECONDS = 30;
/** After so many puzzles that cannot be read, the input is taken for something else. */
const MOST_UNREADABLE = 20;

/** Reads the puzzles of all sources. It complains of those that are malformed or too large, and of too many. */
export function readPuzzles(
  invocation: Invocation,
  sources: readonly string[],
  style: BookStyle,
): GivenPuzzle[] {
  const given: GivenPuzzle[] = [];
  let unreadable = 0;
  for (const source of sources) {
    for (const read of puzzlesIn(invocation, source)) {
      if (!read && ++unreadable === MOST_UNREADABLE) {
        invocation.refuse(tr('giving up after {count} invalid lines', { count: unreadable }));
        return given;
      }
      if (!read) continue;
      const { puzzle, origin } = read;
      if (given.push(read) > MAX_BOOK_PUZZLES) {
        const limit = tr('a book holds from 1 to {limit} puzzles', { limit: MAX_BOOK_PUZZLES });
        invocation.refuse(`${origin}: ${limit}`);
        return given;
      }
      const lack = findMisfit([{ puzzle, level: null }], style);
      if (lack) invocation.refuse(`${origin}: ${lack}`);
    }
  }
  return given;
}

/** Solves and grades a puzzle, or says why a book cannot have it. `onPause` is called often meanwhile. */
function examine(puzzle: Puzzle, onPause: () => void): Result<BookEntry, string> {
  const fault = findLayoutFault(puzzle);
  if (fault) return failure(`${tr('it has no solution')}: ${describeLayoutFault(puzzle, fault)}`);
  const deadline = GLib.get_monotonic_time() + MOST_SECONDS * 1e6;
  const entry = finishWhile(entryOf(puzzle), () => {
    onPause();
    return GLib.get_monotonic_time() < deadline;
  });
  if (!entry) return failure(tr('it was not solved and graded in {limit} seconds', { limit: MOST_SECONDS }));
  if (entry.ok) return entry;
  return failure(entry.error === 'none' ? tr('it has no solution') : tr('it has more than one solution'));
}

/** Solves and grades the puzzles, and reports each that lacks a single solution of its own. */
export function gradePuzzles(invocation: Invocation, given: readonly GivenPuzzle[]): BookEntry[] {
  const progress = new ProgressLine();
  const entries: BookEntry[] = [];
  const origins = new Map<string, string>();
  for (const [index, { puzzle, origin }] of given.entries()) {
    const entry = examine(puzzle, () =>
      progress.update(() =>
        tr('Solving puzzle {number} of {total}…', { number: index + 1, total: given.length }),
      ),
    );
    const other = entry.ok ? origins.get(answerKey(entry.value)) : undefined;
    if (entry.ok && other === undefined) {
      entries.push(entry.value);
      origins.set(answerKey(entry.value), origin);
    } else {
      progress.clear();
      const message = entry.ok
        ? tr('it has the same solution as {other}', { other: other ?? '' })
        : entry.error;
      invocation.refuse(`${origin}: ${message}`);
    }
  }
  progress.clear();
  return entries;
}
