import { tr, trn } from '../../../common/view/translate.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { nameLevel, nameSquare, namesOf } from '../../puzzle/view/wording.ts';
import type { DeadEnd, Deduction } from '../core/deduction.ts';
import type { GeneratorOptions } from '../core/generator/generate.ts';
import { nearestSizeWithLevel } from '../core/generator/sizes.ts';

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

/** Says that a size has no puzzle of a level, and names the nearest that has. */
export function describeMissingLevel(options: GeneratorOptions): string {
  const [size, nearest] = [options, nearestSizeWithLevel(options)].map(
    ({ width, height }) => `${width}x${height}`,
  );
  return tr('{size} is too small for the level {level}; the nearest size that has it is {nearest}', {
    size,
    level: nameLevel(options.level),
    nearest,
  });
}

/** Says how many of the givens that made a puzzle unique may be needless, as a clause. */
export function describeUnproven(count: number): string {
  return trn(
    'it would take too long to prove that {count} of the new givens is needed',
    'it would take too long to prove that {count} of the new givens are needed',
    count,
  );
}
