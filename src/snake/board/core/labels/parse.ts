import { failure, type Result, success } from '../../../../common/core/result.ts';
import { hasLostCharacters } from '../../../../common/core/text.ts';
import type { Square } from '../game.ts';
import { columnsOf, namesColumns } from './columns.ts';
import { DELIMITER_LINE, type Row, readRows, unguarded } from './csv.ts';
import { type LabelFault, MAX_LABEL_LENGTH, MAX_LINES } from './labels.ts';

/** A label as a file gives it. In a list it has no square of its own: that is its place. */
interface Entry {
  readonly line: number;
  readonly square: string | number;
  readonly text: string;
  readonly answer?: string;
  readonly brokenQuote?: boolean;
}

const DELIMITERS = [',', ';', '\t'];
/** A spreadsheet may give a whole number decimal places. */
const WHOLE_NUMBER = /^\s*([+-]?\d+)([.,]0+)?\s*$/;
/** A table may have this many rows of title above its header. */
const MOST_TITLES = 3;
/** One number, such as 1,5 or 1,000. */
const NUMBER_WITH_COMMA = /^\d+,\d+$/;

/** Reads a whole number, which may be typed in full-width digits. */
function digitsOf(cell: string): string | undefined {
  return cell.normalize('NFKC').match(WHOLE_NUMBER)?.[1];
}

/** Tells whether a row starts with a whole number and a delimiter. */
function isNumbered({ cells, divided }: Row): boolean {
  return divided && digitsOf(cells[0]) !== undefined;
}

/** Tells whether a row can be a header: it has two cells or more, and a word where the square belongs. */
function isHeader({ cells }: Row): boolean {
  return cells.length > 1 && !/^\s*($|[+-]?\p{Nd})/u.test(cells[0]);
}

/** Tells whether rows without a header have a third column, and not texts with a delimiter and no quotes. */
function hasAnswers(rows: readonly Row[], delimiter: string): boolean {
  return rows.every(
    ({ cells }) =>
      cells.length < 3 ||
      (cells.length === 3 && /^\S/.test(cells[2]) && !NUMBER_WITH_COMMA.test(cells.slice(1).join(delimiter))),
  );
}

/** Takes the entries from a table's rows. With only two columns, further cells are the rest of the text. */
function entriesOf(body: readonly Row[], header: Row | undefined, delimiter: string): Entry[] {
  const names = header?.cells ?? ['square', 'text', ...(hasAnswers(body, delimiter) ? ['answer'] : [])];
  const columns = columnsOf(names);
  return body.map(({ line, cells: all, brokenQuote }) => {
    const cells = names.length === 2 && columns.square === 0 ? [all[0], all.slice(1).join(delimiter)] : all;
    const [text, answer] = [columns.text, columns.answer].map((column) =>
      unguarded((cells[column] ?? '').trim()),
    );
    return { line, square: cells[columns.square] ?? '', text, answer, brokenQuote };
  });
}

/** Reads rows as a table of square and text, or gives null if most are no such pairs and it need not be one. */
function readTable(
  all: readonly Row[],
  delimiter: string,
  isCsv: boolean,
  declared: boolean,
): Entry[] | null {
  const rows = all.filter(({ cells }) => cells.length > 0);
  const named = rows.slice(0, MOST_TITLES + 1).findIndex((row) => namesColumns(row.cells));
  if (named >= 0 && !rows.slice(0, named).some(isNumbered))
    return entriesOf(rows.slice(named + 1), rows[named], delimiter);
  const above = rows.slice(0, Math.max(0, rows.findIndex(isNumbered)));
  const header = above.filter(isHeader).at(-1);
  // What stands above the header is a title. Without a header, only a file that calls itself CSV may have one.
  const start = header ? rows.indexOf(header) + 1 : Number(isCsv && above[0]?.cells.length === 1);
  const body = rows.slice(start);
  const columns = header?.cells.length ?? 2;
  const pairs = body.filter(
    (row) =>
      isNumbered(row) &&
      (isCsv ||
        (row.cells.length <= columns && (header || !NUMBER_WITH_COMMA.test(row.cells.join(delimiter))))),
  ).length;
  const titles = header ? start - 1 : start;
  const others = body.length - pairs + (header && titles <= MOST_TITLES ? 0 : titles);
  return declared || pairs > others ? entriesOf(body, header, delimiter) : null;
}

/** Reads a CSV file that is no table of square and text: a single column, or else null. */
function readColumn(rows: readonly Row[]): Entry[] | null {
  if (rows.some(({ cells }) => cells.length > 1)) return null;
  return rows.map(({ line, cells: [text = ''], brokenQuote }, index) => ({
    line,
    square: index + 1,
    text: unguarded(text.trim()),
    brokenQuote,
  }));
}

/** Tells whether rows are a spreadsheet's: several, all with the same number of cells, and no space after a delimiter. */
function hasColumns(all: readonly Row[]): boolean {
  const rows = all.filter(({ cells }) => cells.length > 0);
  return (
    rows.length > 1 &&
    rows.every(({ cells }) => cells.length === rows[0].cells.length && /^\S/.test(cells[1] ?? ''))
  );
}

/** Finds out whether a text is a table or a list, by the rule in docs/reference.md, and gives its entries. */
function readEntries(text: string, isCsv: boolean): Entry[] {
  const declared = text.match(DELIMITER_LINE)?.[1];
  const delimiters = declared ? [declared] : DELIMITERS.filter((delimiter) => text.includes(delimiter));
  const splits = delimiters.map((delimiter) => ({
    delimiter,
    rows: readRows(text.replace(DELIMITER_LINE, ''), delimiter),
  }));
  for (const { delimiter, rows } of splits) {
    const table = readTable(rows, delimiter, isCsv, declared !== undefined);
    if (table) return table;
  }
  // Even columns with no squares in the first are a table that needs mending, not a list.
  const even = isCsv && splits.find(({ rows }) => hasColumns(rows));
  if (even) return readTable(even.rows, even.delimiter, isCsv, true) ?? [];
  const column = isCsv && DELIMITERS.map((delimiter) => readColumn(readRows(text, delimiter))).find(Boolean);
  return (
    column ||
    text.split('\n').map((line, index) => ({ line: index + 1, square: index + 1, text: line.trim() }))
  );
}

/** Checks an entry, and returns its square or what is wrong with it. */
function squareOf({ line, square, text, brokenQuote }: Entry, goal: number): number | LabelFault {
  if (brokenQuote) return { kind: 'broken-quote', line };
  if (typeof square === 'number') return square <= goal ? square : { kind: 'too-many', line, text, goal };
  const digits = digitsOf(square);
  if (!digits) return { kind: 'not-square', line, text: square.trim() };
  const number = Number(digits);
  return number >= 1 && number <= goal ? number : { kind: 'off-board', line, square: digits, text, goal };
}

/**
 * Reads the labels for a board whose last square is `goal`: one a line, or a CSV of square, text and answer.
 * `isCsv` says that the file's name calls it a CSV, which settles the cases that could be either. `isUtf8` says that
 * nothing was lost in decoding, so that a label may hold any character.
 */
export function parseWords(
  text: string,
  goal: number,
  isCsv = false,
  isUtf8 = false,
): Result<Map<number, Square>, LabelFault[]> {
  if (text.includes('\0')) return failure([{ kind: 'not-text', line: 1 }]);
  const tidy = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd();
  if (tidy.split('\n').length > MAX_LINES) return failure([{ kind: 'long-file', line: MAX_LINES + 1 }]);
  const labels = new Map<number, Square>();
  const lines = new Map<number, number>();
  const faults: LabelFault[] = [];
  for (const entry of readEntries(tidy, isCsv)) {
    const { line } = entry;
    const parts = Object.entries({ text: entry.text, answer: entry.answer ?? '' }).filter(
      ([, words]) => words,
    );
    const texts = parts.map(([, words]) => words);
    const [text = ''] = texts;
    const square = squareOf({ ...entry, text }, goal);
    if (typeof square !== 'number') {
      if (text !== '' || square.kind === 'not-square' || square.kind === 'broken-quote') faults.push(square);
      if (square.kind === 'too-many' && text !== '') break;
    } else if (text !== '') {
      const otherLine = lines.get(square);
      const lost = isUtf8 ? undefined : texts.find(hasLostCharacters);
      const long = texts.find((words) => [...words].length > MAX_LABEL_LENGTH);
      if (otherLine) faults.push({ kind: 'twice', line, square, otherLine });
      else if (lost) faults.push({ kind: 'not-unicode', line, text: lost });
      else if (long) faults.push({ kind: 'too-long', line, square, text: long });
      lines.set(square, otherLine ?? line);
      labels.set(square, Object.fromEntries(parts));
    }
  }
  return faults.length > 0 ? failure(faults) : success(labels);
}
