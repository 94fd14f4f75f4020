import { type Complaint, describeNotUnicode, listComplaints } from '../../../../common/view/complaint.ts';
import { printable, quote, shorten } from '../../../../common/view/quote.ts';
import { tr } from '../../../../common/view/translate.ts';
import { type LabelFault, MAX_LABEL_LENGTH, MAX_LINES } from '../../core/labels/labels.ts';
import { listFaults } from './fault-wording.ts';

/** Says what is wrong, quoting the label. */
function describeFault(fault: LabelFault): string {
  const text = 'text' in fault ? quote(fault.text) : '';
  switch (fault.kind) {
    case 'not-text':
      return tr('this is not a text file; save a spreadsheet as CSV');
    case 'not-unicode':
      return describeNotUnicode(fault.text);
    case 'long-file':
      return tr('the file is longer than the limit of {limit} lines', { limit: MAX_LINES });
    case 'broken-quote':
      return tr('a quotation mark is not closed at the end of its cell; one within a label is written twice');
    case 'not-square':
      return tr('{text} is not the number of a square; a row has the square first, and then its label', {
        text,
      });
    case 'off-board':
      return tr('the label {text} is for square {square}, but the board runs from 1 to {goal}', {
        text,
        square: shorten(fault.square),
        goal: fault.goal,
      });
    case 'too-many':
      return tr('there are more lines than squares: {text} comes after the last square, {goal}', {
        text,
        goal: fault.goal,
      });
    case 'twice':
      return tr('square {square} has two labels; the other is on line {otherLine}', fault);
    case 'too-long':
      return tr('the label {text} of square {square} is too long; the limit is {limit} characters', {
        text,
        square: fault.square,
        limit: MAX_LABEL_LENGTH,
      });
  }
}

/** Words a labels file's first faults, and counts the rest. */
export function describeLabelFaults(faults: readonly LabelFault[]): Complaint[] {
  return listFaults(faults, (fault) => ({
    at: { line: fault.line, column: 1 },
    message: describeFault(fault),
  }));
}

/** Says in a window that a file's labels are left out, and gives the first reason. */
export function describeUnshownLabels(name: string, complaints: readonly Complaint[]): string {
  const reason = listComplaints(complaints.slice(0, 1));
  return tr('The labels in {name} are not shown. {reason}', { name: printable(name), reason });
}
