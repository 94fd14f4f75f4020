import { type Findings, Refusal } from './findings.ts';
import type { Cell } from './reading.ts';
import { senseOf } from './vocabulary.ts';

/**
 * `Ladder #1`, `=#fff`, `http://` and a spreadsheet's `#REF!,22` start no comment, and `;`, `%` and `--` do so only before
 * words that fill a line. Words in brackets, or after a semicolon or a dash, are one if they follow a number.
 */
const COMMENT =
  /\/\*[\s\S]*?(?:\*\/|$(?!\n))|(?:(?<!:)\/\/|(?:(?<!=)#(?!\d)|(?<!\p{L} ?|=)#)(?!(?:N\/A|[A-Z\x2f0]+[!?])[\s,;]+-?\d)|^ *(?:;+|%+|--)(?= *\p{L})).*|(?<=\d\)? )(?:\([^\d()\n]+\)|(?:;|--?) [^\d\n]+)$/gmu;

/** Notes a text's comments, and returns the lines that hold anything else. */
export function linesOf(text: string, found: Findings, firstLine = 1): Cell[] {
  let [line, start, next] = [firstLine, 0, text.indexOf('\n')];
  const bare = text.replace(COMMENT, (comment: string, offset: number) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', start)) [line, start] = [line + 1, next + 1];
    const at = { line, column: offset - start + 1 };
    if (comment.startsWith('/*') && !comment.endsWith('*/')) throw new Refusal({ kind: 'open-comment', at });
    if (comment[0] === '(' && senseOf(comment).label) return comment;
    found.ignored.push({ what: 'comment', text: comment.trim(), at });
    return comment.replace(/./g, ' ');
  });
  return bare.split('\n').flatMap((whole, index) => {
    const column = whole.search(/\S/) + 1;
    return /[\p{L}\d]/u.test(whole) ? [{ text: whole.trim(), at: { line: index + firstLine, column } }] : [];
  });
}
