import { hasLostCharacters } from '../../../../common/core/text.ts';
import { type Complaint, describeNotUnicode } from '../../../../common/view/complaint.ts';
import { quote } from '../../../../common/view/quote.ts';
import { tr, trn } from '../../../../common/view/translate.ts';
import { MAX_SIDE } from '../../core/board.ts';
import type { BoardFault } from '../../core/board-file.ts';

export const MAX_LISTED = 10;

/** Says what is wrong, quoting the token. */
export function describeFault(fault: BoardFault): string {
  const token = quote(fault.at.text);
  switch (fault.kind) {
    case 'not-text':
      return tr('this is not a text file');
    case 'empty':
      return tr('the file is empty; it must start with the side of the board');
    case 'not-integer':
      return hasLostCharacters(fault.at.text)
        ? describeNotUnicode(fault.at.text)
        : tr('{token} is not an integer', { token });
    case 'bad-side':
      return tr('the side {token} is out of range; it must be from 1 to {limit}', { token, limit: MAX_SIDE });
    case 'unpaired':
      return tr('square {token} has no partner; the side and its pairs make an odd number of integers', {
        token,
      });
    case 'off-board':
      return tr('square {token} is outside the board, which runs from 1 to {goal}', {
        token,
        goal: fault.goal,
      });
    case 'no-length':
      return tr('a snake or ladder starts and ends on the same square, {token}', { token });
    case 'shared-start':
      return tr('two snakes or ladders start on square {token}; the other is at {line}:{column}', {
        ...fault.other,
        token,
      });
    case 'chain':
      return tr('a snake or ladder ends on square {token}, where another starts at {line}:{column}', {
        ...fault.other,
        token,
      });
  }
}

/** Words the first of some faults, and counts the rest. */
export function listFaults<Fault>(faults: readonly Fault[], word: (fault: Fault) => Complaint): Complaint[] {
  const listed = faults.slice(0, MAX_LISTED).map(word);
  const unlisted = faults.length - listed.length;
  if (unlisted === 0) return listed;
  return [...listed, { message: trn('and {count} more fault', 'and {count} more faults', unlisted) }];
}

/** Words a board file's first faults, and counts the rest. */
export function describeFaults(faults: readonly BoardFault[]): Complaint[] {
  return listFaults(faults, (fault) => ({ at: fault.at, message: describeFault(fault) }));
}
