import Papa from 'papaparse';
import { linesOf } from './comments.ts';
import { Findings, integerOf, Refusal, refuse } from './findings.ts';
import { LineReader } from './line-reader.ts';
import { explainNumbers } from './read-text.ts';
import type { Cell, Reading } from './reading.ts';
import { isEnd, isSize, type Sense, senseOf } from './vocabulary.ts';

/** The header stands within so many rows that hold anything, and has at most so many columns. */
const MAX_TITLE_ROWS = 100;
const MAX_COLUMNS = 256;

/** A column, by its header. */
type Column = Sense & Cell;

/** Splits a sheet into rows of trimmed cells, leaving out empty rows. With `preview`, it stops early and minds no faults. */
function parseRows(text: string, delimiter: string, preview = 0): Cell[][] {
  const rows: Cell[][] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      const at = { line, column: 1 };
      if (errors.length > 0 && !preview) throw new Refusal({ kind: 'bad-syntax', format: 'CSV', at });
      const cells = data.map((cell) => ({ text: cell.trim().replace(/^"(.*)"$/, '$1'), at }));
      if (cells.some((cell) => /[\p{L}\d]/u.test(cell.text))) rows.push(cells);
      line += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
      if (preview && rows.length === preview) parser.abort();
    },
  });
  return rows;
}

/** Reads a row as a header, if it names both ends of a jump, or has `Ladders` and `Snakes` above two columns each. */
function headerOf(row: readonly Cell[]): Column[] | undefined {
  if (row.length > MAX_COLUMNS || row.some(({ text }) => /^\d|:/.test(text))) return undefined;
  const columns: Column[] = row.map((cell) => ({ ...cell, ...senseOf(cell.text) }));
  const ends = columns.filter(({ meaning }) => isEnd(meaning)).length;
  if (
    ends === 1 &&
    columns.some(({ meaning }) => meaning === 'squares') &&
    columns.some(({ meaning }) => meaning === 'to')
  )
    return columns.map((column) =>
      column.meaning === 'squares' ? { ...column, meaning: 'from', text: '' } : column,
    );
  if (ends > 0) return ends % 2 === 0 ? columns : undefined;
  const labelled = columns.flatMap(({ label }, index) => (label ? index : []));
  if (labelled.length !== 2 || labelled[1] - labelled[0] < 2) return undefined;
  for (const index of labelled)
    columns.splice(index, 2, { ...columns[index], meaning: 'from' }, { ...columns[index], meaning: 'to' });
  return columns;
}

/** Reads a row under its header. Under `Square`, whose name is blanked, a row may lead nowhere. */
function readRow(row: readonly Cell[], header: readonly Column[], found: Findings): void {
  const [{ at }] = row;
  const ends = header.flatMap((column, index) =>
    isEnd(column.meaning) ? { column, cell: row[index] ?? { text: '', at } } : [],
  );
  let type: Sense['label'];
  row.forEach((cell, index) => {
    const { meaning, text } = header[index] ?? { meaning: 'unknown', text: '' };
    if (cell.text === '' || isEnd(meaning)) return;
    const { label } = senseOf(cell.text);
    if (label && !/\d/.test(cell.text)) type = label;
    else if (isSize(meaning)) found.sizes.push({ meaning, value: integerOf(cell), at });
    else if (meaning === 'type' && (label || senseOf(cell.text).meaning !== 'jumps'))
      refuse('not-list', cell);
    else
      found.passOver(
        'column',
        { text: text || cell.text, at },
        text !== '' && (meaning === 'setting' || meaning === 'filler'),
        cell.text,
      );
  });
  for (let index = 0; index < ends.length; index += 2) {
    const pair = ends.slice(index, index + 2);
    const square = pair.find(({ column }) => column.text === '')?.cell.text;
    if (square && pair.every(({ cell }) => ['', '-', '0', '-1', square].includes(cell.text))) continue;
    const filled = pair.filter(({ cell }) => cell.text !== '');
    const squares = filled.map(({ column, cell }) => ({ meaning: column.meaning, square: integerOf(cell) }));
    if (filled.length > 0) found.addEnds(squares, type ?? pair[0].column.label, { text: joinCells(row), at });
  }
}

/** Writes a row as a line of plain text. */
function joinCells(row: readonly Cell[]): string {
  return row.flatMap(({ text }) => text.replace(/^(\d+),00?$/, '$1').replaceAll('\n', ' ') || []).join(', ');
}

/** Reads a spreadsheet, if the text has a header. Rows that are no part of a table are read as plain text. */
export function readSheet(text: string): Reading | null {
  const delimiter = [...',;\t|'].find(
    (each) => text.includes(each) && parseRows(text, each, MAX_TITLE_ROWS).some(headerOf),
  );
  if (!delimiter) return null;
  const found = new Findings();
  const reader = new LineReader(found);
  const lines: Cell[] = [];
  let [header, above]: (readonly Column[] | undefined)[] = [];
  for (const row of parseRows(text, delimiter)) {
    const line = { text: joinCells(row), at: row[0].at };
    const filled = row.filter((cell) => cell.text !== '');
    const { meaning } = senseOf(filled[0].text);
    const named = headerOf(row);
    const isLine =
      !/\d/.test(line.text) ||
      /^#(?: |\p{Ll})/u.test(line.text) ||
      isSize(meaning) ||
      meaning === 'setting' ||
      /^total$/i.test(filled[0].text) ||
      (filled.length === 1 && /\p{L}/u.test(line.text));
    if (named) {
      for (const cell of row) if (/\d/.test(cell.text)) found.passOver('column', cell);
      const heading = reader.heading.label;
      header = named.map((column, index) => ({
        ...column,
        label: column.label ?? above?.[index]?.label ?? heading,
      }));
      reader.heading = {
        unknown: reader.heading.unknown && found.jumps.length > 0 ? reader.heading.unknown : undefined,
      };
    } else if (header && !isLine) {
      if (reader.heading.unknown) refuse('not-list', reader.heading.unknown);
      readRow(row, header, found);
    } else
      for (const each of linesOf(line.text, found, line.at.line)) {
        reader.read(each);
        lines.push(each);
      }
    above = named;
  }
  explainNumbers(lines, reader, found);
  return found.finish('spreadsheet');
}
