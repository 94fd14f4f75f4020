import type { Result } from '../../../../common/core/result.ts';
import { DELIMITER_LINE, type Row, readRows } from '../../labels/csv.ts';
import type { ImportFault, Reading } from '../reading.ts';
import type { Cell } from './cells.ts';
import { Findings } from './findings.ts';
import { Sheet } from './sheet.ts';

/** In the order of preference: a comma also stands in titles and numbers. */
const DELIMITERS = ['\t', ';', '|', ','];

/** Finds the delimiter that stands in the most lines. Lines with a number beside it count most. */
function findDelimiter(text: string): string | undefined {
  const lines = text.split(/\n+/, 200);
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

/** Reads CSV that has a header, or else shows by quotes or empty cells that a spreadsheet wrote it. */
export function readSpreadsheet(text: string): Result<Reading, ImportFault> | null {
  const declared = DELIMITER_LINE.exec(text);
  const delimiter = declared?.[1] ?? findDelimiter(text);
  if (delimiter === undefined || !/[\p{L}"]|[,;]{2}|[,;]$/mu.test(text)) return null;
  const found = new Findings('spreadsheet');
  const sheet = new Sheet(found);
  let padded = declared !== null || text.includes('"');
  for (const row of readRows(text.slice(declared?.[0].length), delimiter)) {
    padded ||= row.divided && row.cells.length < 2;
    if (row.brokenQuote)
      found.refuse({ kind: 'bad-syntax', format: 'CSV', at: { line: row.line, column: 1 } });
    else if (row.cells.length > 0) sheet.read(cellsOf(row));
    if (!found.refused) continue;
    // Only the heading had the delimiter, as in `Ladders (start, end)` above `2 14`.
    if (!row.divided && !row.brokenQuote && found.jumps.length === 0) return null;
    break;
  }
  const understood = padded && !found.refused && found.sizes.length > 0;
  return sheet.hasHeader || understood ? found.finish() : null;
}
