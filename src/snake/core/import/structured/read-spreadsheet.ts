import { failure, type Result, success } from '../../../../common/core/result.ts';
import { DELIMITER_LINE, type Row, readRows } from '../../labels/csv.ts';
import { readText } from '../read-text.ts';
import type { Ignored, ImportFault, Reading } from '../reading.ts';
import { labelOf } from '../vocabulary.ts';
import { type Cell, integerOf, isInteger, joined } from './cells.ts';
import { Findings } from './findings.ts';
import { checkTableSize, MAX_COLUMNS, MAX_TITLE_ROWS } from './limits.ts';
import { Sheet } from './sheet.ts';
import { headerIn } from './sheet-header.ts';

/** In the order of preference: a comma also stands in titles and numbers. */
const DELIMITERS = ['\t', ';', '|', ','];

/** Finds the delimiter that stands in the most lines. Lines with a number beside it count most. */
function findDelimiter(text: string): string | undefined {
  const lines = text.slice(0, 65_536).split('\n');
  const scores = DELIMITERS.map((delimiter) => {
    const beside = new RegExp(`\\d"? ?[${delimiter}]|[${delimiter}] ?"?\\d`);
    const divided = lines.filter((line) => line.includes(delimiter));
    return divided.length + 10 * divided.filter((line) => beside.test(line)).length;
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

/** Gives a row's cells their places. A quote after a space is no quote to CSV, but is meant as one. */
function cellsOf({ line, cells }: Row): Cell[] {
  let column = 1;
  return cells.map((cell) => {
    const at = { line, column };
    column += cell.length + 1;
    return {
      text: cell
        .trim()
        .replace(/^"(.*)"$/, '$1')
        .replace(/^(\d+) +#.*/, '$1'),
      at,
    };
  });
}

/** Tells a row that names the ends of jumps. */
function isHeader(cells: readonly Cell[]): boolean {
  return Boolean(headerIn(cells)?.tables.length);
}

/** Finds a row of unknown names, such as `A,B`, right above the first row with two numbers. */
function findOtherHeader(rows: readonly (readonly Cell[])[]): readonly Cell[] | undefined {
  const above = rows[rows.findIndex((cells) => cells.filter(isInteger).length > 1) - 1];
  return above?.length > 1 && above.every(({ text }) => /^\D+$/.test(text) && !labelOf(text))
    ? above
    : undefined;
}

/** Reads a sheet without a header of known names as the plain text that its cells make, each row on its own line. */
function readAsText(rows: readonly (readonly Cell[])[]): Result<Reading, ImportFault> | null {
  const header = findOtherHeader(rows);
  const lines: string[] = [];
  for (const cells of rows.filter((row) => row !== header)) {
    const texts = cells.map(({ text }) => integerOf(text) ?? text.replaceAll('\n', ' '));
    lines[cells[0].at.line - 1] = texts.join(' ').trim();
  }
  const reading = readText(lines.join('\n'));
  if (!reading?.ok) return reading;
  const names: Ignored[] = header ? [{ what: 'header', ...joined(header) }] : [];
  return success({ ...reading.value, kind: 'spreadsheet', ignored: [...reading.value.ignored, ...names] });
}

/** Reads CSV that has a header, or else shows by `sep=`, quotes or empty cells that a spreadsheet wrote it. */
export function readSpreadsheet(text: string): Result<Reading, ImportFault> | null {
  const declared = DELIMITER_LINE.exec(text);
  const delimiter = declared?.[1] ?? findDelimiter(text);
  if (delimiter === undefined || !/[\p{L}"]|^[,;\t]|[,;]$/mu.test(text)) return null;
  const excess = checkTableSize(text);
  if (excess) return failure(excess);
  const rows = readRows(text.slice(declared?.[0].length), delimiter).filter(({ cells }) => cells.length > 0);
  if (rows.some(({ cells }) => cells.length > MAX_COLUMNS)) return null;

  const table = rows.map(cellsOf);
  if (!table.slice(0, MAX_TITLE_ROWS + 1).some(isHeader)) {
    const padded = rows.every(({ divided }) => divided) || /^"/m.test(text);
    return (declared || padded) && !rows.some(({ brokenQuote }) => brokenQuote) ? readAsText(table) : null;
  }
  const found = new Findings('spreadsheet');
  const sheet = new Sheet(found);
  for (const [index, { line, divided, brokenQuote }] of rows.entries()) {
    if (brokenQuote) return failure({ kind: 'bad-syntax', format: 'CSV', at: { line, column: 1 } });
    sheet.read(table[index]);
    // Only the heading may have had the delimiter, as in `Ladders (start, end)` above `2 14`.
    if (found.refused) return divided || found.jumps.length > 0 ? found.finish() : null;
  }
  return found.finish();
}
