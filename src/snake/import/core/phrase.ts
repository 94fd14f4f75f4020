import { integerOf, refuse } from './findings.ts';
import type { Cell } from './reading.ts';
import { isEnd, isSize, type Sense, senseOf, wordsOf } from './vocabulary.ts';

/** A line as its names and numbers. */
export interface Phrase {
  /** A letter for each part: `n` number, `x` times, `J` jumps, `e` end, `z` size, `s` setting, `?` anything else. */
  readonly shape: string;
  readonly parts: readonly Part[];
}

/** A name or a number, with the signs that stand before it. */
export interface Part extends Cell, Sense {
  readonly before: string;
}

/** A times sign, a number with whatever sticks to it, a name, or a sign that neither joins nor parts numbers. */
const PART =
  /((?<=\d)[x×](?=\d)|(?<=\d )(?:[x×]|by)(?= \d))|((?:\+|(?<![\d>-])-)?\d+(?:\.\d+)*(?:(?!x\d)\p{L}[\p{L}\d]*)?)|(\p{L}+(?:[ _&]+\p{L}+)*)|[^\s,;:=>→⇒–—|()[\]{}"'.*•_&/`-]/giu;

/** A line of our format with a letter in place of a digit, which must not be taken for a label. */
const MISTYPED = /^(?:\d+ )?\p{L}\d*$|^(?!n )\p{L}\d* \d+$/u;

/** Chooses the letter of a name. A filler has none. */
function letterOf({ meaning }: Sense): string {
  if (isEnd(meaning)) return 'e';
  if (isSize(meaning)) return 'z';
  return meaning === 'filler' ? '' : meaning === 'jumps' ? 'J' : meaning === 'setting' ? 's' : '?';
}

/** Splits a line into names and numbers. Two ends in a row, as in the header `to from`, are two names. */
export function parsePhrase({ text, at }: Cell): Phrase {
  if (MISTYPED.test(text) && /\d/.test(text)) refuse('not-integer', { text, at });
  const parts: Part[] = [];
  let [shape, end] = ['', 0];
  for (const { 0: whole, 1: times, 2: number, 3: name, index = 0 } of text.matchAll(PART)) {
    const words = name ? wordsOf(name) : [];
    const isHeader = words.length === 2 && words.every((word) => isEnd(senseOf(word).meaning));
    for (const part of isHeader ? words : [whole]) {
      const sense: Sense = name ? senseOf(part) : { meaning: 'unknown' };
      const letter = times ? 'x' : number ? 'n' : letterOf(sense);
      if (letter)
        parts.push({
          ...sense,
          text: part,
          before: text.slice(end, index),
          at: { line: at.line, column: at.column + index },
        });
      shape += letter;
    }
    end = index + whole.length;
  }
  return { shape, parts };
}

/** Reads the numbers of a line of pairs. An arrow between two pairs shows that each is a row and a column. */
export function squaresOf(numbers: readonly Part[], line: Cell): number[] {
  const joined = numbers.some(
    ({ before }, index) => index > 0 && index % 2 === 0 && /[>→⇒–—:=-]/.test(before),
  );
  if (joined && numbers.length % 2 === 0) refuse('coordinates', line);
  return numbers.map(integerOf);
}
