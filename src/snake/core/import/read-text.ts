import { failure, type Result, success } from '../../../common/core/result.ts';
import { MAX_SIDE } from '../board.ts';
import { type Line, splitComments } from './comments.ts';
import { explainFirstPair } from './first-pair.ts';
import { readLists } from './read-lists.ts';
import { readOwn } from './read-own.ts';
import type { Ignored, ImportFault, Reading } from './reading.ts';
import { type Statement, statementsOf } from './statements.ts';
import { labelOf } from './vocabulary.ts';

/** The most words and numbers in a text: ten for each square of the largest board. */
const MAX_PARTS = 10 * MAX_SIDE ** 2;

/** What contests put on a last line. */
const END_MARK = /^(?:0[ ,]+0|-1(?:[ ,]+-1)?|end|ende|eof)$/i;

/** Tells a line that is surely part of a board, so that a fault elsewhere is worth reporting. */
function isBoardLine({ text }: Line): boolean {
  return /^(?:\p{L}+\W+)?\d+\W+\d+$|^\d+$/u.test(text);
}

/** Tells a statement of the size. */
function isSize({ kind }: Statement): boolean {
  return kind === 'size';
}

/** Tells a line that holds one number. */
function isCount({ text }: Line): boolean {
  return /^\d+$/.test(text);
}

/** Tells a player's name, such as `Ann` or `Player 2`, from a jump with a typing mistake. */
function isName({ text }: Line): boolean {
  return /^\p{L}\D*\d*$/u.test(text) && !(/\d/.test(text) && labelOf(text));
}

/** Counts the last lines that are no part of the board: an end mark, or after two lists the players, with their count. */
function countClosingLines(lines: readonly Line[]): number {
  if (lines.length > 1 && END_MARK.test(lines[lines.length - 1].text)) return 1;
  let names = 0;
  while (names < lines.length && isName(lines[lines.length - 1 - names])) names++;
  const count = lines.at(-names - 1);
  if (names === 0 || !count || !isCount(count) || lines.filter(isCount).length < 3) return 0;
  const players = names === 1 ? lines[lines.length - 1].text.split(/[\s,]+/).length : names;
  return [names, players].includes(Number(count.text)) ? names + 1 : 0;
}

/** Parts labels from their squares in `L3 22` and `S41 9`, if both occur. One alone may be a mistyped digit. */
function withLabelsApart(text: string): string {
  const both = /^L\d+ \d+$/m.test(text) && /^S\d+ \d+$/m.test(text);
  return both ? text.replace(/^[LS](?=\d+ \d+$)/gm, '$& ') : text;
}

/** Blanks the decimal places that a program adds to whole numbers, as in `3.0,22.0`. */
function withoutZeros(line: Line): Line {
  return {
    ...line,
    text: line.text.replace(/(?<=\d)\.00?(?![\d.])/g, (zeros) => ' '.repeat(zeros.length)).trimEnd(),
  };
}

/** Reads a text line by line. One with nothing like a board in it is not of this kind. */
function readLines(text: string): Result<Reading, ImportFault> | null {
  const split = splitComments(
    withLabelsApart(text)
      .replace(/[\u0085\u200b]/g, ' ')
      .replaceAll('🐍', 'S ')
      .replaceAll('🪜', 'L '),
  );
  if (!split.ok) return split;
  const [lines, ignored] = [split.value.lines.map(withoutZeros), split.value.comments];
  for (const line of lines.splice(lines.length - countClosingLines(lines)))
    ignored.push({ what: 'text', text: line.text, at: line });

  const statements: Statement[] = [];
  const progress = { numbers: false, pairs: 0 };
  for (const line of lines) {
    const read = statementsOf(line, progress);
    if (!read.ok) return progress.numbers || statements.some(isSize) || lines.some(isBoardLine) ? read : null;
    for (const statement of read.value) {
      if (statement.kind === 'ignored') ignored.push(statement);
      else statements.push(statement);
      if (statement.kind === 'pair') progress.pairs++;
      if (statement.kind === 'pair' || statement.kind === 'lone') progress.numbers = true;
    }
  }

  const titled = ignored.some(({ what }) => what === 'title');
  if (progress.pairs === 0 && (titled || !(statements.some(isSize) || progress.numbers))) return null;
  ignored.sort((a: Ignored, b: Ignored) => (a.at?.line ?? 0) - (b.at?.line ?? 0));
  return readLists(explainFirstPair(statements), ignored);
}

/** Reads plain text. A legal board of ours is taken as it is, unless its lines show that some numbers are counts. */
export function readText(text: string): Result<Reading, ImportFault> | null {
  if (text.split(/[\p{L}#]+|\d+/u, MAX_PARTS + 2).length > MAX_PARTS + 1)
    return failure({ kind: 'too-many-parts', limit: MAX_PARTS });
  const [reading, own] = [readLines(text), readOwn(text)];
  const counted = reading?.ok && own && reading.value.jumps.length < own.jumps.length;
  return own && !counted ? success(own) : reading;
}
