import { failure, type Result, success } from '../../../../common/core/result.ts';
import { squareAt } from '../../board.ts';
import type { Ignored, ImportFault, Reading, ReadJump, SizeClaim } from '../reading.ts';
import { type Cell, integerOf, integersOf, isInteger } from './cells.ts';
import { checkTableSize } from './limits.ts';

type Rows = readonly (readonly Cell[])[];

/** A spreadsheet's errors, such as `#N/A`, are cells. */
const COMMENT = /(#(?![A-Z][A-Z/0]*[!?A](?!\w))|\/\/).*/;
const CELL = /[^\s,;|"[\]{}]+/g;

/** Tells a matrix from a list of pairs: it is square and has a -1, or else it is at least half -1. Wide ones may use 0. */
export function isMatrix(rows: Rows): boolean {
  if (rows.length === 0 || rows[0].length === 0) return false;
  const cells = rows.flat();
  const numbers = cells.map(({ text }) => integerOf(text));
  const plain = numbers.filter((number) => number === -1 || (number === 0 && rows[0].length > 2)).length;
  return 2 * plain >= cells.length || (plain > 0 && rows.every((row) => row.length === rows.length));
}

/** Reads the target of each square, top row first, numbered to and fro from the bottom left. */
export function readMatrixRows(rows: Rows): Result<Reading, ImportFault> {
  const side = rows.length;
  const { at } = rows[0][0];
  const columns = rows[0].length;
  const uneven = rows.find((row) => row.length !== columns);
  if (uneven) return failure({ kind: 'uneven-row', found: uneven.length, columns, at: uneven[0]?.at ?? at });
  if (columns !== side) return failure({ kind: 'not-square', rows: side, columns, at });

  const jumps: ReadJump[] = [];
  for (const [index, row] of rows.entries()) {
    const targets = integersOf(row);
    if (!targets.ok) return targets;
    targets.value.forEach((to, column) => {
      const from = squareAt(side, { column, row: side - 1 - index });
      if (![-1, 0, from].includes(to)) jumps.push({ from, to, at: row[column].at });
    });
  }
  jumps.sort((first, second) => first.from - second.from);
  return success({ kind: 'matrix', sizes: [{ meaning: 'side', value: side, at }], jumps, ignored: [] });
}

/** Reads a matrix as rows of plain numbers or as CSV, perhaps under a title or its size. */
export function readMatrix(text: string): Result<Reading, ImportFault> | null {
  if (!/(?<!\d)[-−]1(?!\d)|\b0\W+0\b/.test(text)) return null;
  const excess = checkTableSize(text);
  if (excess) return failure(excess);
  const rows: Cell[][] = [];
  const ignored: Ignored[] = [];
  text.split('\n').forEach((content, index) => {
    if (content === '') return;
    const line = index + 1;
    const comment = COMMENT.exec(content);
    const rest = content.slice(0, comment?.index);
    const cells = Array.from(rest.matchAll(CELL), (cell) => ({
      text: cell[0],
      at: { line, column: cell.index + 1 },
    }));
    const numbers = cells.filter(isInteger).length;
    const title = rows.length === 0 && /\p{L}{2}/u.test(rest) && !rest.includes('-1');
    if (2 * numbers >= cells.length && numbers > 0 && !title) rows.push(cells);
    else if (cells.length > 0)
      ignored.push({ what: rows.length > 0 ? 'text' : 'title', text: rest.trim(), at: cells[0].at });
    if (comment) ignored.push({ what: 'comment', text: comment[0], at: { line, column: comment.index + 1 } });
  });

  const top = rows[0]?.map((cell) => integerOf(cell.text) ?? 0) ?? [];
  const headed = top.length < 3 && top.every((number) => number > 0) && (top.length === 1 || rows.length > 2);
  const body = rows.slice(Number(headed));
  if (!isMatrix(body) || (headed && body[0].length < 3 && top[0] !== body.length)) return null;
  // One row of -1 under other lines is the end mark of a list.
  if (body.length === 1 && ignored.some(({ what }) => what !== 'comment')) return null;
  const matrix = readMatrixRows(body);
  if (!matrix.ok) return matrix;
  const stated = (headed ? top : []).map(
    (value): SizeClaim => ({ meaning: 'size', value, at: rows[0][0].at }),
  );
  return success({ ...matrix.value, sizes: [...stated, ...matrix.value.sizes], ignored });
}
