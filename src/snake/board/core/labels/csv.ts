import Papa from 'papaparse';
import type { Square } from '../game.ts';

/** A row of a CSV file, without the empty cells at its end. */
export interface Row {
  /** The line on which it starts. */
  readonly line: number;
  readonly cells: readonly string[];
  /** Whether a delimiter follows the first cell, if only before empty ones. */
  readonly divided: boolean;
  readonly brokenQuote: boolean;
}

/** Excel's way to name the delimiter, on a first line of its own. */
export const DELIMITER_LINE = /^"?sep=([^\n"])"?[,;\t]*(?=\n|$)/i;

/** What a spreadsheet would take for a formula or a date, or rob of its zeros; also with apostrophes before it. */
const MISREAD = /^'*([=+\-@]|\d+([.,:/-]\d+)+$|0\d+$)/;

/** Splits text whose lines end in LF into rows. Columns that are empty all the way down on the left are dropped. */
export function readRows(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const broken = new Set(errors.map(({ row }) => row));
  const firsts = data.map((cells) => cells.findIndex((cell) => cell.trim() !== ''));
  const margin = firsts.reduce((least, first) => (first < 0 ? least : Math.min(least, first)), text.length);
  let next = 1;
  return data.map((all, index) => {
    const line = next;
    next += all.join('').split('\n').length;
    const cells = all.slice(margin);
    const divided = cells.length > 1;
    while (cells.at(-1)?.trim() === '') cells.pop();
    return { line, cells, divided, brokenQuote: broken.has(index) };
  });
}

/** Takes off the apostrophe with which `formatWords` keeps a text a text. */
export function unguarded(text: string): string {
  return text.startsWith("'") && MISREAD.test(text) ? text.slice(1) : text;
}

/** Writes a CSV of square, text and any answers. */
export function formatWords(squares: ReadonlyMap<number, Square>): string {
  const worded = [...squares].filter(([, { text, answer }]) => text || answer);
  const header = ['square', 'text', ...(worded.some(([, { answer }]) => answer) ? ['answer'] : [])];
  const rows = worded
    .sort(([first], [second]) => first - second)
    .map(([square, { text = '', answer = '' }]) => [square, text, answer].slice(0, header.length));
  return formatCsv(header, rows);
}

/** Writes a table whose texts stay texts in a spreadsheet. The byte order mark tells it that the file is UTF-8. */
export function formatCsv(header: readonly string[], rows: (string | number)[][]): string {
  const body = Papa.unparse(rows, {
    quotes: (cell) => typeof cell === 'string',
    escapeFormulae: MISREAD,
    newline: '\n',
  });
  return `\ufeff${header.join(',')}\n${body}${body && '\n'}`;
}
