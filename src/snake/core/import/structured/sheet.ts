import type { Label } from '../reading.ts';
import { isSize, labelOf, meaningOf, meaningOfWord, wordsOf } from '../vocabulary.ts';
import { type Cell, integerOf } from './cells.ts';
import type { Findings } from './findings.ts';
import { type JumpFields, labelWithin } from './jump-fields.ts';

/** A cell with both the name of a size and its value, such as `Side: 6`. */
const SIZE_IN_ONE = /^(\D+?)[ :=]+(\d.*)$/;

/** Tells whether a cell is a whole number. */
function isNumber({ text }: Cell): boolean {
  return integerOf(text) !== undefined;
}

/** Makes one cell of some, to be quoted. */
function joined(cells: readonly Cell[]): Cell {
  return { text: cells.map(({ text }) => text).join(' '), at: cells[0].at };
}

/** Reads the rows of a spreadsheet from the top. Headers and labels hold for the rows below, until others come. */
export class Sheet {
  readonly #found: Findings;
  #header: readonly Cell[] = [];
  #groups: readonly JumpFields[] = [];
  /** The labels of the last row that had nothing else, by column. */
  #labels: readonly (Label | undefined)[] = [];
  /** The columns that tell a jump's type, and those that tell the board's size. */
  #types: readonly number[] = [];
  #sizes: readonly number[] = [];
  #hasHeader = false;

  /** Starts above the first row. */
  constructor(found: Findings) {
    this.#found = found;
  }

  /** Tells whether a row has named the columns of jumps. */
  get hasHeader(): boolean {
    return this.#hasHeader;
  }

  /** Reads a row that is not empty. */
  read(cells: readonly Cell[]): void {
    const filled = cells.filter(({ text }) => text !== '');
    if (filled.length === 0) return;
    const numbers = filled.filter(isNumber);
    if (numbers.length === 0 && (this.#readHeader(cells) || this.#readLabels(cells, filled))) return;
    if (/^(#|\/\/)/.test(filled[0].text)) this.#found.ignoreOnce('comment', joined(filled));
    else if (this.#readSettings(filled, numbers)) return;
    else if (this.#groups.length > 0) this.#readJumps(cells, filled);
    else this.#readWithoutHeader(cells, filled, numbers);
  }

  /** Reads a row that names columns, and tells whether it was one. */
  #readHeader(cells: readonly Cell[]): boolean {
    const groups = this.#found.fieldsOf(cells.map(({ text }) => text));
    const meanings = cells.map(({ text }) => meaningOf(text));
    const columns = [...cells.keys()];
    const sizes = columns.filter((column) =>
      groups.length > 0
        ? /^(board|grid)?[ _]?(side|size)$/i.test(cells[column].text)
        : isSize(meanings[column]),
    );
    if (groups.length === 0 && (sizes.length < 2 || this.#groups.length > 0)) return false;
    this.#header = cells;
    this.#groups = groups;
    this.#sizes = sizes;
    this.#types = columns.filter(
      (column) =>
        cells[column].text === '' ||
        /type|jumps/.test(meanings[column] ?? '') ||
        /typ|kind/i.test(cells[column].text),
    );
    this.#hasHeader ||= groups.length > 0;
    const used = new Set([...sizes, ...this.#types, ...groups.flatMap(({ from, to }) => [from, to])]);
    for (const column of columns) if (!used.has(column)) this.#found.ignoreOnce('column', cells[column]);
    return true;
  }

  /** Reads a row of labels such as `Ladders,,Snakes`, and tells whether it was one. Two of them head two columns each. */
  #readLabels(cells: readonly Cell[], filled: readonly Cell[]): boolean {
    if (!filled.every(({ text }) => labelOf(text))) return false;
    this.#labels = cells.map(({ text }) => labelOf(text));
    if (filled.length === 2 && cells.indexOf(filled[1]) - cells.indexOf(filled[0]) > 1) {
      this.#groups = filled.map((cell) => ({
        from: cells.indexOf(cell),
        to: cells.indexOf(cell) + 1,
        anySquare: false,
      }));
      this.#hasHeader = true;
    }
    return true;
  }

  /** Reads a row such as `Side,6`, `Rows,6,Columns,6` or `Dice,6`, and tells whether it was one. */
  #readSettings(filled: readonly Cell[], numbers: readonly Cell[]): boolean {
    if (isNumber(filled[0])) return false;
    const [, name = filled[0].text, value] = SIZE_IN_ONE.exec(filled[0].text.slice(0, 80)) ?? [];
    const meaning = meaningOf(name);
    const rest =
      value === undefined ? filled.slice(1) : [{ text: value, at: filled[0].at }, ...filled.slice(1)];
    if (
      isSize(meaning) &&
      /^[+-]?\d/.test(rest[0]?.text ?? '') &&
      (value === undefined ||
        (numbers.length === 0 && /^[\dx× ]+$/.test(value) && /[:=]|si[dz]e/i.test(filled[0].text)))
    ) {
      const count = rest.length > 1 && isNumber(rest[1]) ? 2 : 1;
      this.#found.addSize(meaning, rest.slice(0, count));
      const more = rest.slice(count, count + 8);
      if (more.length > 0 && !this.#readSettings(more, [])) this.#found.ignoreOnce('text', joined(more));
      return true;
    }
    const known = wordsOf(name).length > 0 && wordsOf(name).every((word) => meaningOfWord(word));
    if (numbers.length > 1 || labelOf(name) || !(meaning === 'setting' || (known && rest.length > 0)))
      return false;
    this.#found.ignoreOnce('setting', joined(filled));
    return true;
  }

  /** Finds the label above a column, or the nearest on its left. */
  #labelAbove(column: number): Label | undefined {
    return this.#labels
      .slice(0, column + 1)
      .filter(Boolean)
      .at(-1);
  }

  /** Reads the cells under the names of sizes. */
  #readSizes(cells: readonly Cell[]): void {
    for (const column of this.#sizes) {
      const meaning = meaningOf(this.#header[column].text);
      if (isSize(meaning) && cells[column]?.text) this.#found.addSize(meaning, [cells[column]]);
    }
  }

  /** Reads a row under a header. One with no digit where the squares belong is a remark. */
  #readJumps(cells: readonly Cell[], filled: readonly Cell[]): void {
    this.#readSizes(cells);
    const blank = { text: '', at: filled[0].at };
    const before = this.#found.jumps.length;
    for (const group of this.#groups) {
      const ends = [cells[group.from] ?? blank, cells[group.to] ?? blank];
      if (
        !ends.some(({ text }) => /^\W*\d/.test(text)) &&
        !(ends[0].text && ends[1].text && /\d/.test(joined(ends).text))
      )
        continue;
      const last = Math.max(group.from, group.to);
      const types =
        this.#groups.length === 1
          ? this.#types
          : this.#types.filter((column) => column === Math.min(group.from, group.to) - 1);
      const labels = types.map((column) => labelWithin(cells[column]?.text ?? ''));
      this.#found.addJump(ends, [...labels, group.label ?? this.#labelAbove(last)], group);
    }
    const unheaded = cells
      .slice(Math.max(this.#header.length, ...this.#groups.map(({ to }) => to + 1)))
      .filter(({ text }) => text !== '');
    const remark =
      this.#found.jumps.length === before && !this.#groups[0].anySquare && this.#sizes.length === 0
        ? filled
        : unheaded;
    if (remark.length > 0) this.#found.ignoreOnce('text', joined(remark));
  }

  /** Reads a row with no header of jumps above it: a title, the size, or a pair. */
  #readWithoutHeader(cells: readonly Cell[], filled: readonly Cell[], numbers: readonly Cell[]): void {
    const words = filled.filter((cell) => !isNumber(cell));
    const first = this.#found.sizes.length + this.#found.jumps.length === 0;
    const label = words.map(({ text }) => labelOf(text)).find(Boolean);
    if (numbers.length > 0 && this.#sizes.length > 0) {
      this.#readSizes(cells);
      this.#sizes = [];
    } else if (
      first &&
      words.length === 0 &&
      (numbers.length === 1 || (numbers.length === 2 && numbers[0].text === numbers[1].text))
    ) {
      this.#found.addSize('bare', numbers);
    } else if (numbers.length === 2) {
      this.#found.addJump(numbers, [label, this.#labelAbove(cells.length)]);
      for (const word of words) if (!labelOf(word.text)) this.#found.ignoreOnce('text', word);
    } else if (
      numbers.length > 2 ||
      (numbers.length === 1 && (label || isNumber(filled[0]) || this.#found.jumps.length > 0)) ||
      /^\W*\d+\W+\d+\W*$/.test(joined(filled).text)
    ) {
      this.#found.refuse({ kind: 'not-jump', ...joined(filled) });
    } else this.#found.ignoreOnce(this.#found.jumps.length > 0 ? 'text' : 'title', joined(filled));
  }
}
