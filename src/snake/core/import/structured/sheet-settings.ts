import { isSize, labelOf, meaningOf, meaningOfWord, wordsOf } from '../vocabulary.ts';
import { type Cell, isInteger, joined } from './cells.ts';
import type { Findings } from './findings.ts';

/** A cell with both the name of a size and its value, such as `Side: 6` or `Board 6x6`, but not a title such as `Board 2`. */
const SIZE_IN_ONE = /^(\D{1,40}[:=]|\D{0,40}si[dz]e|\D{1,40}(?=\d+ ?[x×])) ?(\d+(?: ?[x×] ?\d+)?)$/i;

/** Parts a name from its value where one cell has both. */
function splitName([first, ...rest]: readonly Cell[]): readonly Cell[] {
  const both = SIZE_IN_ONE.exec(first.text)?.slice(1) ?? [first.text];
  return [...both.map((text) => ({ text, at: first.at })), ...rest];
}

/** Reads the filled cells of a row such as `Side,6`, `Rows,6,Columns,6` or `Dice,6`, and tells whether it was one. */
export function readSettingsRow(filled: readonly Cell[], found: Findings): boolean {
  if (isInteger(filled[0])) return false;
  const [name, ...values] = splitName(filled);
  const meaning = meaningOf(name.text);
  if (isSize(meaning) && /^'?[+-]?\p{Nd}/u.test(values[0]?.text ?? '')) {
    const count = values.length > 1 && isInteger(values[1]) ? 2 : 1;
    found.addSize(meaning, values.slice(0, count));
    const rest = values.slice(count);
    if (rest.length > 0 && !readSettingsRow(rest, found)) found.ignoreOnce('text', joined(rest));
    return true;
  }
  // A shorter name, such as `a1`, may be a mistyped square.
  const named = /\p{L}{3}/u.test(name.text);
  const known = named && values.length > 0 && wordsOf(name.text).every(meaningOfWord);
  if (values.filter(isInteger).length > 1 || labelOf(name.text) || !(known || meaning === 'setting'))
    return false;
  found.ignoreOnce('setting', joined(filled));
  return true;
}
