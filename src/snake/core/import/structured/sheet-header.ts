import type { Label, SizeClaim } from '../reading.ts';
import { isSize, labelOf, meaningOf } from '../vocabulary.ts';
import { type Cell, isInteger } from './cells.ts';
import { findJumpFields, type JumpFields } from './jump-fields.ts';

/** The columns of one table of jumps. */
export interface Table extends JumpFields {
  /** Those that may hold a label. */
  readonly types: readonly number[];
}

/** What a row of names says of the rows below it. */
export interface Header {
  readonly tables: readonly Table[];
  readonly sizes: readonly { readonly column: number; readonly meaning: SizeClaim['meaning'] }[];
  /** The names of the columns that are not read. */
  readonly unused: readonly Cell[];
  readonly width: number;
}

/** Beside a jump, a `Row` or a `Length` is the jump's own. */
const BOARD_SIZE = /^(board|grid)?[ _]?(side|size)$/i;

/** A column that may say what a jump is; one without a name may too. */
const TYPE = /^$|typ|kind|item|element|object|entity|category|label/i;

/** Reads a row that has labels and nothing else, such as `Ladders,,Snakes`. Each label reaches to the next. */
export function labelsIn(cells: readonly Cell[]): ((column: number) => Label | undefined) | undefined {
  if (!cells.every(({ text }) => text === '' || (labelOf(text) && !/\d\D+\d/.test(text)))) return undefined;
  const labels: (Label | undefined)[] = [];
  for (const { text } of cells) labels.push(labelOf(text) ?? labels.at(-1));
  return (column) => labels[column] ?? labels.at(-1);
}

/** Finds the ends of jumps by their names, or else as two columns under each of two labels. */
function fieldsIn(cells: readonly Cell[]): readonly JumpFields[] {
  if (!labelsIn(cells)) return findJumpFields(cells.map(({ text }) => text));
  const starts = [...cells.keys()].filter((column) => cells[column].text !== '');
  const apart = starts.length === 2 && starts[1] - starts[0] > 1;
  return apart ? starts.map((from) => ({ from, to: from + 1, anySquare: false })) : [];
}

/** Reads a row that names the columns of jumps, or of sizes as `Rows,Columns` does. */
export function headerIn(cells: readonly Cell[]): Header | undefined {
  if (cells.length < 2 || cells.some(isInteger)) return undefined;
  const meanings = cells.map(({ text }) => meaningOf(text));
  const fields = fieldsIn(cells);
  const sizes = meanings.flatMap((meaning, column) =>
    isSize(meaning) && (fields.length === 0 || BOARD_SIZE.test(cells[column].text))
      ? { column, meaning }
      : [],
  );
  if (fields.length === 0 && sizes.length < 2) return undefined;

  const types = [...cells.keys()].filter(
    (column) => TYPE.test(cells[column].text) || meanings[column] === 'type' || meanings[column] === 'jumps',
  );
  const tables = fields.map((ends) => ({
    ...ends,
    types: types.filter((column) => fields.length === 1 || column === Math.min(ends.from, ends.to) - 1),
  }));
  const used = new Set([
    ...sizes.map(({ column }) => column),
    ...tables.flatMap(({ from, to, types }) => [from, to, ...types]),
  ]);
  const unused = cells.filter(({ text }, column) => text !== '' && !used.has(column));
  return { tables, sizes, unused, width: Math.max(cells.length, ...fields.map(({ to }) => to + 1)) };
}
