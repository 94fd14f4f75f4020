import type { Task } from '../../../common/core/task.ts';
import type { Blame } from '../../hints/core/hint.ts';
import { findBlame } from '../../hints/core/reasoning.ts';
import {
  findLayoutFault,
  isSolution,
  type LayoutFault,
  type Solution,
  squaresAtFault,
} from '../../puzzle/core/puzzle.ts';
import { type Grade, grade } from '../../solver/core/grading.ts';
import { solve } from '../../solver/core/solve.ts';
import { findGap, type Gap, type Sketch, stretchesOf } from './sketch.ts';

/** The verdict on a sketch. `grade` and `blame` are null while they are being worked out. */
export type Finding =
  | { readonly kind: 'unfinished'; readonly gap: Gap }
  | { readonly kind: 'faulty'; readonly fault: LayoutFault }
  | { readonly kind: 'none'; readonly blame: Blame | null }
  | { readonly kind: 'unique'; readonly solution: Solution; readonly grade: Grade | null }
  | { readonly kind: 'multiple'; readonly solution: Solution; readonly other: Solution };

/**
 * Counts a sketch's solutions. Of several, the first is the one that the setter means: the drawn path, or else the
 * `last` one that was shown, as long as that still fits.
 */
export function* countSolutions(sketch: Sketch, last: Solution): Task<Finding> {
  const [fault, gap] = [findLayoutFault(sketch), findGap(sketch)];
  if (fault) return { kind: 'faulty', fault };
  if (gap) return { kind: 'unfinished', gap };
  const meant = [stretchesOf(sketch)[0] ?? [], last].find((path) => isSolution(sketch, path));
  const verdict = yield* solve(sketch, meant ?? (last.length === sketch.givens.length ? last : undefined));
  if (verdict.kind === 'none') return { kind: 'none', blame: null };
  if (verdict.kind === 'unique') return { kind: 'unique', solution: verdict.solution, grade: null };
  const solution = meant ?? verdict.solution;
  const isFirst = verdict.solution.every((square, place) => square === solution[place]);
  return { kind: 'multiple', solution, other: isFirst ? verdict.other : verdict.solution };
}

/** Adds the level and the score to one solution, and the squares at fault to none. */
export function* withDetails(sketch: Sketch, finding: Finding): Task<Finding> {
  if (finding.kind === 'unique') return { ...finding, grade: yield* grade(sketch) };
  return finding.kind === 'none' ? { ...finding, blame: yield* findBlame(sketch) } : finding;
}

/** Lists the squares at fault, or those on which two solutions differ. */
export function markedSquares(finding: Finding | null): readonly number[] {
  switch (finding?.kind) {
    case 'faulty':
      return squaresAtFault(finding.fault);
    case 'none':
      return finding.blame?.squares ?? [];
    case 'multiple':
      return finding.solution.filter((square, place) => finding.other[place] !== square);
    default:
      return [];
  }
}
