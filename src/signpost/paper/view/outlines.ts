import { formatLink, TATHAM_PAGE } from '../../puzzle/core/formats/link.ts';
import { areaOf, type Grid } from '../../puzzle/core/grid.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import { modulesFor } from '../core/code.ts';
import type { BookPart } from '../core/make-book.ts';
import type { BookStyle } from './book-style.ts';
import type { Outline } from './puzzle-places.ts';

/** Writes a grid's size for people. */
export function nameGrid({ width, height }: Grid): string {
  return `${width}×${height}`;
}

/** Outlines puzzles whose links fit a code. Those of one size get codes of one size, so that their cards are alike. */
export function outlinesOf(
  entries: readonly { puzzle: Puzzle; level: Level | null }[],
  { qr }: BookStyle,
): Outline[] {
  const longest = new Map<string, number>();
  for (const { puzzle } of qr ? entries : [])
    longest.set(nameGrid(puzzle), Math.max(longest.get(nameGrid(puzzle)) ?? 0, formatLink(puzzle).length));
  const widths = new Map([...longest].map(([size, length]) => [size, modulesFor(length)]));
  return entries.map(({ puzzle, level }) => ({ grid: puzzle, level, modules: widths.get(nameGrid(puzzle)) }));
}

/** Outlines puzzles that are yet to be made, with the smallest codes that they could have: a letter for each square. */
export function outlinesOfParts(parts: readonly BookPart[], { qr }: BookStyle): Outline[] {
  return parts.flatMap(({ level, size, count }) => {
    const modules = qr ? modulesFor(TATHAM_PAGE.length + areaOf(size)) : undefined;
    return new Array<Outline>(count).fill({ grid: size, level, modules });
  });
}
