import { hasLostCharacters } from '../../../common/core/text.ts';
import { type Complaint, describeNotUnicode } from '../../../common/view/complaint.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_DEPTH, MAX_FILE_MEBIBYTES, MAX_LINES, type TextFault } from '../core/formats/text-faults.ts';
import { describeFault } from './fault-wording.ts';

/** Says what is wrong with a text that a user gave. */
function describeCause(fault: TextFault): string {
  const text = 'text' in fault ? quote(fault.text) : '';
  const counts = 'found' in fault ? { found: fault.found, expected: fault.expected } : undefined;
  switch (fault.kind) {
    case 'other-link':
      return tr("this link is to Tatham's game {text}, not to Signpost", { text });
    case 'other-puzzle':
      return tr('this puzzle is of the kind {text}, not an arrow path', { text });
    case 'no-problem':
      return tr("this puzzle has no rows under the key 'problem'");
    case 'bad-label':
      return tr('the label {text} is not a number, or not the one that the problem gives', { text });
    case 'unfinished':
      return tr('this square has no arrow yet; finish the grid with signpost edit');
    case 'second-goal':
      return tr('this is a second goal; a star stands for the last number');
    case 'row-width':
      return tr("this row's length is {found}, but the grid's width is {expected}", counts);
    case 'row-count':
      return tr("the count of rows is {found}, but the grid's height is {expected}", counts);
    case 'too-deep':
      return tr('this is not a save: its brackets nest more than {limit} deep', { limit: MAX_DEPTH });
    case 'too-much-text':
      return tr('giving up after {lines} lines or {size} MiB with no whole puzzle', {
        lines: MAX_LINES,
        size: MAX_FILE_MEBIBYTES,
      });
    default:
      return describeFault(fault).message;
  }
}

/** Turns a fault in a user's text into a complaint. */
export function describeTextFault(fault: TextFault): Complaint {
  if ('text' in fault && hasLostCharacters(fault.text))
    return { at: fault.at, message: describeNotUnicode(fault.text) };
  return { at: fault.at, message: describeCause(fault) };
}
