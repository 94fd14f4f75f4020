import type { Grid } from '../../../puzzle/core/grid.ts';
import type { Level } from '../../../puzzle/core/levels.ts';
import type { GeneratorOptions } from './draft.ts';

/**
 * The least long side that has a level, for a short side of 1, 2 and 3. Wider grids have every level. Below these,
 * grading every puzzle, or where there are too many a long search, found none. The exception is 1x10 with fixed
 * ends: it has a very few hard puzzles, but none is known for 10x1, where a search might never end.
 */
const LEAST_LENGTHS: Readonly<Record<Level, Readonly<Record<'fixedEnds' | 'freeEnds', readonly number[]>>>> =
  {
    easy: { fixedEnds: [1, 2, 3], freeEnds: [1, 2, 3] },
    medium: { fixedEnds: [6, 5, 4], freeEnds: [6, 5, 3] },
    tricky: { fixedEnds: [8, 6, 4], freeEnds: [7, 6, 3] },
    hard: { fixedEnds: [11, 7, 5], freeEnds: [9, 7, 5] },
  };

/** Tells whether a size is large enough for a level. */
export function sizeHasLevel({ width, height, level, freeEnds }: GeneratorOptions): boolean {
  const lengths = LEAST_LENGTHS[level][freeEnds ? 'freeEnds' : 'fixedEnds'];
  return Math.max(width, height) >= (lengths[Math.min(width, height) - 1] ?? 0);
}

/** Adds as few rows and columns as the level needs, which may be none. Of equals it takes the nearest to a square. */
export function nearestSizeWithLevel(options: GeneratorOptions): Grid {
  for (let added = 0; ; added++) {
    const [nearest] = Array.from({ length: added + 1 }, (_, rows) => ({
      width: options.width + added - rows,
      height: options.height + rows,
    }))
      .filter((size) => sizeHasLevel({ ...options, ...size }))
      .sort((first, second) => Math.abs(first.width - first.height) - Math.abs(second.width - second.height));
    if (nearest) return nearest;
  }
}
