import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { LEVELS } from '../../puzzle/core/levels.ts';
import type { Puzzle, Solution } from '../../puzzle/core/puzzle.ts';
import { type Grade, grade } from '../../solver/core/grading.ts';
import { solve } from '../../solver/core/solve.ts';

/** One puzzle of a book, with its only solution and its grade. */
export interface BookEntry extends Grade {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

/** Solves and grades a puzzle for a book, which takes it only if it has just one solution. */
export function* entryOf(puzzle: Puzzle): Task<Result<BookEntry, 'none' | 'multiple'>> {
  const verdict = yield* solve(puzzle);
  if (verdict.kind !== 'unique') return failure(verdict.kind);
  return success({ puzzle, solution: verdict.solution, ...(yield* grade(puzzle)) });
}

/** Two entries share a key only if their answers look the same. */
export function answerKey({ puzzle, solution }: Pick<BookEntry, 'puzzle' | 'solution'>): string {
  return `${puzzle.width}:${solution.join()}`;
}

/** Sorts entries by level, and within it by score. Those that no level's reasoning solves come last. */
export function inBookOrder(entries: readonly BookEntry[]): BookEntry[] {
  /** Counts the levels below a grade. */
  const rank = ({ level }: Grade): number => (level === null ? LEVELS.length : LEVELS.indexOf(level));
  return [...entries].sort(
    (first, second) => rank(first) - rank(second) || (first.score ?? 0) - (second.score ?? 0),
  );
}
