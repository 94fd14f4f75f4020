import { tr, trn } from '../../../common/view/translate.ts';
import type { Blame } from '../../hints/core/hint.ts';
import { areaOf } from '../../puzzle/core/grid.ts';
import { describeLayoutFault } from '../../puzzle/view/fault-wording.ts';
import { nameLevel, nameSquare, namesOf } from '../../puzzle/view/wording.ts';
import type { Grade } from '../../solver/core/grading.ts';
import { describeDeadEnd } from '../../solver/view/wording.ts';
import { type Finding, markedSquares } from '../core/finding.ts';
import type { Gap, Sketch } from '../core/sketch.ts';

/** A verdict in words. Spoken, the two make one sentence. */
export interface VerdictWords {
  readonly headline: string;
  readonly detail: string;
}

/** Says what a sketch still lacks. */
function describeGap(sketch: Sketch, gap: Gap): string {
  if (gap.kind === 'arrows')
    return trn('{count} square has no arrow', '{count} squares have no arrow', gap.count);
  return gap.kind === 'start'
    ? tr('no square holds the 1')
    : tr('no square is the goal, number {number}', { number: areaOf(sketch) });
}

/** Gives the level and the score, and counts the givens. */
function describeGrade({ givens }: Sketch, grade: Grade | null): string {
  if (!grade) return tr('finding its level…');
  const count = trn('{count} given', '{count} givens', givens.filter(Boolean).length);
  if (grade.level === null || grade.score === null)
    return `${tr('beyond Hard, so it has no score')}, ${count}`;
  return `${tr('{level}, score {score}', { level: nameLevel(grade.level), score: grade.score })}, ${count}`;
}

/** Says where reasoning from the givens fails, and how if that is simple. */
function describeBlame(sketch: Sketch, blame: Blame | null): string {
  if (!blame) return tr('looking for the fault…');
  if (blame.squares.length === 0) return tr('every way fails, but at no one square');
  const [kind, [square, other]] = [blame.failure?.deadEnd.kind, blame.squares];
  if (kind === 'no-source' || kind === 'no-target') return describeDeadEnd(sketch, { kind, square });
  return other === undefined
    ? tr('the path breaks at {square}', { square: nameSquare(sketch, square) })
    : tr(
        'no path of the right length leads from {from} to {to}',
        namesOf(sketch, { from: square, to: other }),
      );
}

/** Puts a verdict into words, or for null says that it is on its way. */
export function describeFinding(sketch: Sketch, finding: Finding | null): VerdictWords {
  switch (finding?.kind) {
    case undefined:
      return { headline: tr('Checking…'), detail: tr('you can go on editing') };
    case 'unfinished':
      return { headline: tr('No solution yet'), detail: describeGap(sketch, finding.gap) };
    case 'faulty':
      return { headline: tr('No solution'), detail: describeLayoutFault(sketch, finding.fault) };
    case 'none':
      return { headline: tr('No solution'), detail: describeBlame(sketch, finding.blame) };
    case 'unique':
      return { headline: tr('One solution'), detail: describeGrade(sketch, finding.grade) };
    case 'multiple': {
      const marked = markedSquares(finding);
      const detail = trn(
        'two of them differ on {count} square, at {square}',
        'two of them differ on {count} squares, first at {square}',
        marked.length,
        { square: nameSquare(sketch, marked[0]) },
      );
      return { headline: tr('Several solutions'), detail };
    }
  }
}

/** Warns one who passes a puzzle on that it is not known to have one solution. It is null if it is. */
export function warnOf(finding: Finding | null): string | null {
  if (!finding) return tr('It is not known yet whether this puzzle has one solution.');
  if (finding.kind === 'unique') return null;
  return finding.kind === 'multiple'
    ? tr('This puzzle has several solutions.')
    : tr('This puzzle has no solution.');
}

/** Joins a verdict's words for a screen reader. */
export function speakVerdict({ headline, detail }: VerdictWords): string {
  return `${headline}: ${detail}`;
}
