import { type Complaint, describeNotUnicode } from '../../../../common/view/complaint.ts';
import { printable, quote, shorten } from '../../../../common/view/quote.ts';
import { tr } from '../../../../common/view/translate.ts';
import { type GameFault, MAX_PICTURES, type ValueType } from '../../core/game-file/faults.ts';
import { describeFault as describeJumpFault, listFaults } from './fault-wording.ts';

/** Says what kind of value a key needs. */
function describeType(type: ValueType): string {
  return {
    object: tr('this must be keys and values in curly brackets'),
    array: tr('this must be a list in square brackets'),
    string: tr('this must be a text in quotation marks'),
    boolean: tr('this must be true or false, without quotation marks'),
  }[type];
}

/** Adds the name that was probably meant. */
function suggest(message: string, near?: string): string {
  return near === undefined ? message : tr('{message}; did you mean {name}?', { message, name: quote(near) });
}

/** Says what is wrong, but not where. */
function describeFault(fault: GameFault): string {
  switch (fault.kind) {
    case 'not-json':
      return tr('this is not valid JSON at {text}; check the commas, brackets and quotation marks', {
        text: quote(fault.text),
      });
    case 'cut-short':
      return tr('the file ends before the game does; it may have been cut short');
    case 'too-complex':
      return tr('the file has more values, or more brackets within brackets, than any game');
    case 'not-unicode':
      return describeNotUnicode(fault.text);
    case 'newer':
      return tr('this game file is of the newer version {version}; update the program to open it', {
        version: `${fault.version}`,
      });
    case 'missing-key':
      return tr('the key {name} is missing', { name: quote(fault.name) });
    case 'unknown-key':
      return suggest(tr('there is no such key'), fault.near);
    case 'repeated-key':
      return tr('this key is given twice; the other is at {line}:{column}', { ...fault.other });
    case 'wrong-type':
      return describeType(fault.type);
    case 'not-in-range':
      if (fault.least === fault.most) return tr('this must be the number {least}', { least: fault.least });
      return tr('this must be a whole number from {least} to {most}', {
        least: fault.least,
        most: fault.most,
      });
    case 'not-a-choice':
      return tr('this must be one of: {choices}', {
        choices: fault.choices.map((word) => `"${word}"`).join(', '),
      });
    case 'too-long':
      return tr('this text is longer than the limit of {limit} characters', { limit: fault.limit });
    case 'not-square':
      return tr('this is not a square of the board, which runs from 1 to {goal}', { goal: fault.goal });
    case 'not-pair':
      return tr('a snake or ladder must be two whole numbers, such as [3, 11]');
    case 'bad-dice':
      return tr('there must be one die or two, such as [6] or [6, 6]');
    case 'needs-usual-die':
      return tr('this rule needs one die with six faces');
    case 'goal-action':
      return tr('the last square can have no action');
    case 'stray-by':
      return tr('this key belongs only with the action "move"');
    case 'unknown-picture':
      return suggest(tr('the file has no picture named {name}', { name: quote(fault.name) }), fault.near);
    case 'too-many-pictures':
      return tr('there are more pictures than the limit of {limit}', { limit: MAX_PICTURES });
    case 'not-picture':
      return tr('a picture must be a PNG, JPEG or SVG, stored in the file as a data: URI');
    case 'broken-picture':
      return fault.reason;
    default:
      return describeJumpFault(fault);
  }
}

/** Words a game file's first faults, each after its key, and counts the rest. */
export function describeGameFaults(faults: readonly GameFault[]): Complaint[] {
  return listFaults(faults, (fault) => {
    const { line, column, key } = fault.at;
    const path = key && `${printable(key.split('.', 4).map(shorten).join('.'))}: `;
    return { at: { line, column }, message: path + describeFault(fault) };
  });
}
