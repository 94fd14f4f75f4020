import type { Complaint } from '../../../common/view/complaint.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_WORDS, type PuzzleFault } from '../core/formats/faults.ts';
import { MAX_SIDE } from '../core/grid.ts';
import type { LayoutFault, Puzzle } from '../core/puzzle.ts';
import { nameSquare } from './wording.ts';

/** Says what is wrong with a puzzle's text. */
function describeCause(fault: PuzzleFault): string {
  const text = 'text' in fault ? quote(fault.text) : '';
  const square = 'square' in fault ? fault.square : 0;
  switch (fault.kind) {
    case 'empty':
      return tr('there is no puzzle here: the text is empty');
    case 'not-text':
      return tr('this is not a text file');
    case 'too-many-words':
      return tr('more than {limit} words are too many for a typed grid', { limit: MAX_WORDS });
    case 'not-a-puzzle':
      return tr('this is not a puzzle; a game ID looks like 3x3:1ceeedgca9a');
    case 'random-seed':
      return tr(
        "an ID with # needs Tatham's own random generator; copy the ID from Game > Specific in that program",
      );
    case 'newer-save':
      return tr('this game was saved by a newer version of Signpost');
    case 'bad-size':
      return tr('the size {text} is out of range; each side must be from 1 to {limit}', {
        text,
        limit: MAX_SIDE,
      });
    case 'bad-square':
      return tr('square {square} is {text}, which is not an optional number and a direction', {
        square,
        text,
      });
    case 'given-too-large':
      return tr('square {square} holds {text}, but the numbers end at {limit}', {
        square,
        text,
        limit: fault.limit,
      });
    case 'no-arrow':
      return tr('square {square} has no direction, and is not the goal', { square });
    case 'square-count':
      return tr('the count of squares is {found}, but the size needs {expected}', {
        found: fault.found,
        expected: fault.expected,
      });
    case 'row-length':
      return tr("this row's length is {found}, but the first row's is {expected}", {
        found: fault.found,
        expected: fault.expected,
      });
    case 'missing-end':
      return tr('no square holds {number}; the first and last numbers must be given', {
        number: fault.number,
      });
    case 'bad-record':
      return tr('the save is damaged at {text}', { text });
    case 'missing-record':
      return tr('the save is incomplete: a {key} record is missing', { key: fault.key });
    case 'other-game':
      return tr('this is a save of {text}, not of Signpost', { text });
    case 'bad-move':
      return tr('{text} is not a move in this puzzle', { text });
  }
}

/** Turns a fault in a puzzle's text into a complaint. */
export function describeFault(fault: PuzzleFault): Complaint {
  return { at: fault.at, message: describeCause(fault) };
}

/** Says which givens or arrow leave a puzzle with no solution. */
export function describeLayoutFault(puzzle: Puzzle, fault: LayoutFault): string {
  const square = nameSquare(puzzle, fault.square);
  if (fault.kind === 'points-off') return tr('the arrow at {square} leaves the board', { square });
  const values = { number: puzzle.givens[fault.square], square, other: nameSquare(puzzle, fault.other) };
  return tr('{number} is given twice, at {other} and at {square}', values);
}
