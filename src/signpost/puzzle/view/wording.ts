import { tr } from '../../../common/view/translate.ts';
import type { DeadEnd, Deduction } from '../../solver/core/deduction.ts';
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

/** Says where a line of reasoning stops, as a clause. */
export function describeDeadEnd(grid: Grid, { kind, square }: DeadEnd): string {
  const values = { square: nameSquare(grid, square) };
  if (kind === 'no-target') return tr('the arrow at {square} has no possible target', values);
  if (kind === 'no-source') return tr('the square at {square} has no possible source', values);
  return tr('no path of the right length leads from {square} to the next placed number', values);
}

/** Explains a deduction and its reason in one sentence. */
export function describeDeduction(grid: Grid, deduction: Deduction): string {
  const link = namesOf(grid, deduction.link);
  switch (deduction.kind) {
    case 'consecutive':
      return tr('The number at {from} is followed by the one at {to}.', link);
    case 'only-target':
      return tr('The arrow at {from} has one possible target: {to}.', link);
    case 'only-source':
      return tr('The square at {to} has one possible source: {from}.', link);
    case 'bridge':
      return tr('Every path that bridges {low} and {high} links {from} to {to}.', {
        ...link,
        ...deduction.gap,
      });
    case 'contradiction':
      return tr('Trying a link from {from} to {to} leads to a contradiction: {reason}.', {
        ...link,
        reason: describeDeadEnd(grid, deduction.deadEnd),
      });
  }
}
