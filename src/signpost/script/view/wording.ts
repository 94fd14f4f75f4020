import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import type { ScriptFault } from '../core/words.ts';

/** Says what stopped a script. */
export function describeScriptFault(fault: ScriptFault): string {
  const text = quote(fault.at.text);
  switch (fault.kind) {
    case 'unknown-command':
      return tr('unknown command {text}', { text });
    case 'no-puzzle':
      return tr('PUZZLE or AUTOPUZZLE must come here, not {text}', { text });
    case 'cut-short':
      return tr('the script ends in the middle of a command, after {text}', { text });
    case 'not-a-seed':
      return tr('{token} is not an integer', { token: text });
    case 'number-twice':
      return tr('the solution holds {text} twice', { text });
    case 'no-queen-move':
      return tr("{text} is not a queen's move away from the number before it", { text });
    case 'out-of-range':
      return tr('{text} is not a whole number from {lowest} to {highest}', {
        text,
        lowest: fault.lowest,
        highest: fault.highest,
      });
  }
}
