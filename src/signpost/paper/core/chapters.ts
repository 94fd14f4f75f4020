import type { Level } from '../../puzzle/core/levels.ts';

/** Puzzles that follow each other under one heading. */
export interface Chapter {
  /** Null is beyond all levels. */
  readonly level: Level | null | 'mixed';
  /** The place of its first puzzle in the book, from 0. */
  readonly first: number;
  readonly count: number;
}

/** Gives each level a chapter. If the book's order scatters a level, all puzzles share one. */
export function chaptersOf(entries: readonly { readonly level: Level | null }[]): Chapter[] {
  const levels = entries.map(({ level }) => level);
  const chapters = [...new Set(levels)].map((level) => {
    const first = levels.indexOf(level);
    return { level, first, count: levels.lastIndexOf(level) + 1 - first };
  });
  const covered = chapters.reduce((sum, { count }) => sum + count, 0);
  return covered === levels.length ? chapters : [{ level: 'mixed', first: 0, count: levels.length }];
}
