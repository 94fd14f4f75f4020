import type { Complaint } from '../../../common/view/complaint.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { areaOf, MAX_SIDE, NONE } from '../../puzzle/core/grid.ts';
import { nameArrow } from '../../puzzle/view/play-wording.ts';
import { nameLevel, nameSquare } from '../../puzzle/view/wording.ts';
import { describeUnproven } from '../../solver/view/wording.ts';
import { openSquares } from '../core/drawing.ts';
import type { Editor } from '../core/editor.ts';
import type { Face } from '../core/faces.ts';
import type { EditorEvent, Refusal, Way } from '../core/intents.ts';
import { isGoal, type Sketch } from '../core/sketch.ts';
import type { SketchFault } from '../core/sketch-text.ts';
import type { Outcome } from '../core/tools.ts';

/** Says how a way of working goes. */
export function describeWay(way: Way): string {
  return way === 'copy'
    ? tr(
        'Type each square in turn: its number, if it has one, then its arrow. Or drag from a square the way that its arrow points.',
      )
    : tr('Click the squares in order, or press Return on them. Each must be in line with the one before.');
}

/** Describes a square for screen readers. */
export function describeFace({ sketch, pen }: Editor, square: number, face: Face): string {
  const { number, other } = face;
  const next = sketch.next[square];
  const parts = [
    face.given && tr('given {label}', { label: number }),
    face.locked && tr('locked'),
    face.goal ? tr('goal') : (nameArrow(face.arrow) ?? tr('no arrow')),
    other > 0 && tr('{number} in one solution and {other} in another', { number, other }),
    !face.given && other === 0 && number > 0 && tr('{number} on the path', { number }),
    face.atFault && tr('at fault'),
    next !== NONE && tr('leads to {square}', { square: nameSquare(sketch, next) }),
    square === pen && tr('the path goes on from here'),
    openSquares(sketch, pen).includes(square) && tr('can be linked'),
  ];
  return `${nameSquare(sketch, square)}: ${parts.filter(Boolean).join(', ')}`;
}

/** Says why an intent did nothing. */
function describeRefusal(sketch: Sketch, refusal: Refusal): string {
  switch (refusal.kind) {
    case 'too-large':
      return tr('The numbers end at {limit}.', { limit: areaOf(sketch) });
    case 'no-number':
      return tr('This square has no number yet. Type one.');
    case 'nothing-open':
      return tr('The path cannot go on that way.');
    case 'not-in-line':
      return tr(
        'That square is not in line with the last. To start another stretch, click the last again or press Escape.',
      );
    case 'out-of-numbers':
      return tr('That link would count below 1 or beyond {limit}.', { limit: areaOf(sketch) });
    case 'fixed-number':
      return tr('That link does not fit the {number} at {square}. Erase that number, or go another way.', {
        number: sketch.givens[refusal.square],
        square: nameSquare(sketch, refusal.square),
      });
  }
}

/** Says where the path has got to. */
function describePen({ sketch, pen }: Editor, renumbered: number): string {
  const count = openSquares(sketch, pen).length;
  const onward =
    count > 0
      ? trn('The path can go on to {count} square.', 'The path can go on to {count} squares.', count)
      : tr('The path cannot go on from here. Erase takes a square back.');
  const followed = trn(
    '{count} given changed to follow the path.',
    '{count} givens changed to follow the path.',
    renumbered,
  );
  return `${renumbered > 0 ? `${followed} ` : ''}${isGoal(sketch, pen) ? tr('The path ends here.') : onward}`;
}

/** Puts an event into words. It is null for one that needs none, or whose words come from elsewhere. */
export function describeEvent(event: EditorEvent, editor: Editor): string | null {
  switch (event.kind) {
    case 'opened':
    case 'switched':
      return describeWay(editor.way);
    case 'refused':
      return describeRefusal(editor.sketch, event.refusal);
    case 'drawn':
      return describePen(editor, event.renumbered);
    case 'lifted':
      return tr('The next square starts another stretch of the path.');
    case 'undone':
      return tr('Undone.');
    case 'redone':
      return tr('Redone.');
    default:
      return null;
  }
}

/** Counts the givens that a tool added and removed. */
function describeGivens(added: number, removed: number, unproven = 0): string {
  return [
    added > 0 && trn('Added {count} given.', 'Added {count} givens.', added),
    removed > 0 && trn('Removed {count} given.', 'Removed {count} givens.', removed),
    unproven > 0 && `(${describeUnproven(unproven)})`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what a tool did, or why it could not. */
export function describeOutcome(outcome: Outcome): string {
  switch (outcome.kind) {
    case 'completed':
      return outcome.turned === 0
        ? tr('The path is complete.')
        : trn(
            'The path is complete. {count} arrow that was not drawn had to turn.',
            'The path is complete. {count} arrows that were not drawn had to turn.',
            outcome.turned,
          );
    case 'givens-changed':
      return describeGivens(outcome.added, outcome.removed, outcome.unproven);
    case 'already-complete':
      return tr('The path is complete already.');
    case 'already-unique':
      return tr('The puzzle has one solution already.');
    case 'already-at-level':
      return tr('The puzzle is {level} already.', { level: nameLevel(outcome.level) });
    case 'no-path':
      return tr('The path cannot be completed with these links and numbers. Take some of them away.');
    case 'unfinished':
      return tr('The grid is not finished. Fill it in, or use Complete the Path.');
    case 'unsolvable':
      return tr('Givens cannot mend a puzzle that has no solution. Change an arrow or a number first.');
    case 'level-missed':
      return tr(
        'No givens were found that make this path {level}. Unlock some, or try another path or a larger grid.',
        { level: nameLevel(outcome.level) },
      );
  }
}

/** Says what is wrong with an unfinished grid's text. */
export function describeSketchFault({ kind, at }: SketchFault): Complaint {
  const messages = {
    grid: tr('the rows must follow each other and be equally long, with sides from 1 to {limit}', {
      limit: MAX_SIDE,
    }),
    square: tr('a square is an optional number with a direction or ?, and the goal is the last number alone'),
    note: tr('this lock or this step of the path does not fit the grid'),
  };
  return { at, message: messages[kind] };
}
