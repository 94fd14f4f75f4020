import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Place, Token } from '../../../common/core/text.ts';
import type { ImportFault } from './reading.ts';
import { labelOf, meaningOf, meaningOfWord, wordsOf } from './vocabulary.ts';

/** A number in a line, with the words and marks that stand between it and the number before. */
export interface Figure {
  readonly value: number;
  readonly before: string;
  readonly at: Place;
}

/** A name, which may be empty, and the numbers that go with it: `rows = 6`, `ladder from 2 to 14`, `100 squares`. */
export interface Phrase {
  readonly name: string;
  readonly figures: Figure[];
}

/** What stands between the two numbers of `6x6` or `6 by 6`. */
export const CROSS = /^\s*(?:[x×*]|by|mal)\s*$/i;

/** Anything but words, numbers and the marks that lists are made with. */
const STRAY_MARK = /[^\p{L}\d\s,;:=()[\]{}|"'`_.*&#>×•→⇒⟶➔➜↦–—+-]|\d[.+]\d|\b0x\d|\d[_*']\p{L}/u;

/** A minus is a sign if it clings to its number and follows no other; else it is a dash. */
const NUMBER = /(?:(?<![\p{L}\d)\]-])-)?\d+/gu;

/** Finds the word, between spaces and commas, that holds a character of a line. */
function wordAt({ text, line, column }: Token, index: number): ImportFault {
  let start = index;
  while (start > 0 && !/[\s,;=]/.test(text[start - 1])) start--;
  const [word] = text.slice(start).split(/[\s,;]/, 1);
  return { kind: 'not-integer', text: word, at: { line, column: column + start } };
}

/** Tells words such as `to` or `end square`, which carry a phrase on, from a new name. */
function isLink(between: string): boolean {
  if (!/\p{L}/u.test(between) || CROSS.test(between)) return true;
  const meaning = meaningOf(between);
  return meaning === 'from' || meaning === 'to';
}

/** Tells whether letters may touch a number, as in `6x6`, `2to14` and `snake1`. One letter may be a mistyped digit. */
function mayTouch(letters: string, allowLabel: boolean): boolean {
  if (CROSS.test(letters)) return true;
  if (letters.length === 1) return allowLabel && labelOf(letters) !== undefined;
  return meaningOfWord(letters.toLowerCase()) !== undefined;
}

/** Finds a line's numbers, and what follows the last. */
function figuresOf(line: Token): Result<{ figures: Figure[]; rest: string }, ImportFault> {
  const stray = line.text.search(STRAY_MARK);
  if (stray >= 0) return failure(wordAt(line, stray));
  // `L2-14` and `L1 2 14` have labels, but `l4 20` is a typing mistake.
  const allowLabel = /^[LS]\d+(?:\s*[^\d\s]|\s+\d+\s+\d)|^[ls]\d+\s*[:=]\s*\d+\D+\d/.test(line.text);
  const figures: Figure[] = [];
  let end = 0;
  for (const { 0: digits, index } of line.text.matchAll(NUMBER)) {
    const before = line.text.slice(end, index);
    end = index + digits.length;
    const ahead = /^\p{L}+/u.exec(line.text.slice(end, end + 20))?.[0];
    const behind = /\p{L}$/u.test(before.slice(-1)) ? wordsOf(before).at(-1) : undefined;
    if ([ahead, behind].some((letters) => letters && !mayTouch(letters, allowLabel)))
      return failure(wordAt(line, index));
    figures.push({ value: Number(digits), before, at: { line: line.line, column: line.column + index } });
  }
  return success({ figures, rest: line.text.slice(end) });
}

/** Cuts a line that has numbers into phrases. Names come before their numbers, unless the line ends with one. */
export function phrasesOf(line: Token): Result<Phrase[], ImportFault> {
  const found = figuresOf(line);
  if (!found.ok) return found;
  const { figures, rest } = found.value;
  const phrases: Phrase[] = [];
  for (const figure of figures) {
    if (phrases.length > 0 && isLink(figure.before)) phrases[phrases.length - 1].figures.push(figure);
    else phrases.push({ name: figure.before, figures: [figure] });
  }
  const [first, second] = phrases;
  const nameless = !/\p{L}/u.test(first.name);
  if (/\p{L}/u.test(rest)) {
    if (nameless)
      return success(
        phrases.map(({ figures }, index) => ({ name: phrases[index + 1]?.name ?? rest, figures })),
      );
    const last = phrases[phrases.length - 1];
    const counted = meaningOf(last.name) === 'size' && meaningOf(rest) === 'squares';
    return success([...phrases.slice(0, -1), { ...last, name: counted ? rest : `${last.name} ${rest}` }]);
  }
  // A label may stand between its squares, as in `2 L 14`, or after the number of its line, as in `1. L 2 14`.
  if (
    nameless &&
    phrases.length === 2 &&
    first.figures.length === 1 &&
    second.figures.length <= 2 &&
    labelOf(second.name)
  )
    return success([{ name: second.name, figures }]);
  return success(phrases);
}
