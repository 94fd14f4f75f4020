import { tr } from '../../../common/view/translate.ts';
import { coordinatesOf, type Grid } from '../core/grid.ts';
import type { Level } from '../core/levels.ts';
import type { Link } from '../core/position.ts';

/** Names a square as people count: rows from the top, columns from the left, both from 1. */
export function nameSquare(grid: Grid, square: number): string {
  const { x, y } = coordinatesOf(grid, square);
  return tr('row {row}, column {column}', { row: grid.height - y, column: x + 1 });
}

/** Names the two ends of a link, for a sentence's `{from}` and `{to}`. */
export function namesOf(grid: Grid, { from, to }: Link): { from: string; to: string } {
  return { from: nameSquare(grid, from), to: nameSquare(grid, to) };
}

/** Names a level for people; on the command line the levels are never translated. */
export function nameLevel(level: Level): string {
  const names: Record<Level, string> = {
    easy: tr('Easy'),
    medium: tr('Medium'),
    tricky: tr('Tricky'),
    hard: tr('Hard'),
  };
  return names[level];
}
