import { squareAt, squareShape } from '../../board/core/board.ts';
import { type Findings, integerOf, Refusal } from './findings.ts';
import type { Cell } from './reading.ts';

type Row = readonly Cell[];

/** Tells a row that marks a plain square: with -1, or from three columns up with 0. */
export function isMatrixRow(row: Row): boolean {
  return row.some(({ text }) => text === '-1' || (text === '0' && row.length > 2));
}

/** Finds the rows of the matrix that ends some lines, if there is one. A last `-1` or `-1 -1` alone is an end mark. */
export function findMatrix(lines: readonly Cell[]): Row[] {
  const rows = lines.map(({ text, at }) =>
    (text.match(/[^\s,;|"[\]{}]+/g) ?? []).map((cell) => ({ text: cell, at })),
  );
  let start = rows.findIndex((row) => isMatrixRow(row) && !/\p{L}/u.test(row[0].text));
  if (start < 0 || (start === rows.length - 1 && rows[start].length < Math.min(3, rows.length))) return [];
  const width = rows[start].length;
  while (rows.length - start < width && rows[start - 1]?.length === width) start--;
  return rows.length - start > 1 || width === 1 ? rows.slice(start) : [];
}

/** Reads the target of each square. The top row comes first, and the squares run to and fro from the bottom left. */
export function addMatrix(rows: readonly Row[], found: Findings): void {
  const [{ at }] = rows[0];
  const columns = rows[0].length;
  const uneven = rows.find((row) => row.length !== columns);
  if (uneven)
    throw new Refusal({ kind: 'uneven-row', found: uneven.length, columns, at: uneven[0]?.at ?? at });
  found.addGrid(columns, rows.length, at);
  const jumps = rows.flatMap((cells, top) =>
    cells.flatMap((cell, column) => {
      const from = squareAt(squareShape(columns), { column, row: rows.length - 1 - top });
      return cell.text === '-1' || cell.text === '0' ? [] : { from, to: integerOf(cell), at: cell.at };
    }),
  );
  for (const jump of jumps.sort((a, b) => a.from - b.from)) found.jumps.push(jump);
}
