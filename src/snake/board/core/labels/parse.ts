import { failure, type Result, success } from '../../../../common/core/result.ts';
import { hasLostCharacters } from '../../../../common/core/text.ts';
import { DELIMITER_LINE, HEADER, type Row, readRows, unguarded } from './csv.ts';
import { type LabelFault, type Labels, MAX_LABEL_LENGTH, MAX_LINES } from './labels.ts';

/** A label as a file gives it. In a list it has no square of its own: that is its place. */
interface Entry {
  readonly line: number;
  readonly square: string | number;
  readonly text: string;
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

/** Reads rows as a table of square and text, or gives null if most are no such pairs and it need not be one. */
function readTable(
  all: readonly Row[],
  delimiter: string,
  isCsv: boolean,
  declared: boolean,
): Entry[] | null {
  const rows = all.filter(({ cells }) => cells.length > 0);
  const own = rows[0]?.cells.join() === HEADER.join();
  const above = rows.slice(0, own ? 1 : Math.max(0, rows.findIndex(isNumbered)));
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
  if (!own && !declared && pairs <= others) return null;
  return body.map(({ line, cells: [square, ...rest], brokenQuote }) => ({
    line,
    square,
    // Further columns are notes if the header names them. If not, the text had a delimiter and no quotes.
    text: unguarded((columns > 2 ? (rest[0] ?? '') : rest.join(delimiter)).trim()),
    brokenQuote,
  }));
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
 * Reads the labels for a board whose last square is `goal`: one a line, or a CSV of square and text.
 * `isCsv` says that the file's name calls it a CSV, which settles the cases that could be either. `isUtf8` says that
 * nothing was lost in decoding, so that a label may hold any character.
 */
export function parseLabels(
  text: string,
  goal: number,
  isCsv = false,
  isUtf8 = false,
): Result<Labels, LabelFault[]> {
  if (text.includes('\0')) return failure([{ kind: 'not-text', line: 1 }]);
  const tidy = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd();
  if (tidy.split('\n').length > MAX_LINES) return failure([{ kind: 'long-file', line: MAX_LINES + 1 }]);
  const labels = new Map<number, string>();
  const lines = new Map<number, number>();
  const faults: LabelFault[] = [];
  for (const entry of readEntries(tidy, isCsv)) {
    const { line, text } = entry;
    const square = squareOf(entry, goal);
    if (typeof square !== 'number') {
      if (text !== '' || square.kind === 'not-square' || square.kind === 'broken-quote') faults.push(square);
      if (square.kind === 'too-many' && text !== '') break;
    } else if (text !== '') {
      const otherLine = lines.get(square);
      if (otherLine) faults.push({ kind: 'twice', line, square, otherLine });
      else if (!isUtf8 && hasLostCharacters(text)) faults.push({ kind: 'not-unicode', line, text });
      else if ([...text].length > MAX_LABEL_LENGTH) faults.push({ kind: 'too-long', line, square, text });
      lines.set(square, otherLine ?? line);
      labels.set(square, text);
    }
  }
  return faults.length > 0 ? failure(faults) : success(labels);
}
