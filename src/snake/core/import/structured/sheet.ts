import type { Label } from '../reading.ts';

import { type Cell, isInteger, joined } from './cells.ts';
import type { Findings } from './findings.ts';
import { labelWithin } from './jump-fields.ts';
import { type Header, headerIn, labelsIn } from './sheet-header.ts';
import { readSettingsRow } from './sheet-settings.ts';

/** Two numbers and at most a label, which may be a jump in the wrong place and so is never passed over. */
const STRAY_JUMP = /^(?:(?:l|s|ladder|snake|chute)\W*)?\d+(?:\W+| to )\d+$/i;

/** What a spreadsheet or its user puts where a number is missing. */
const NO_VALUE = /^(?:#[A-Z][A-Z/0]*[!?A]|[nN]\/[aA])$/;

/** Tells a comment from an error such as `#REF!`, and from the number of a row such as `#1,2,14`. */
function isComment(filled: readonly Cell[]): boolean {
  const [{ text }] = filled;
  const numbered = /^#\d+$/.test(text) && filled.filter(isInteger).length > 1;
  return /^(#|\/\/)/.test(text) && !numbered && !NO_VALUE.test(text);
}

/** Tells whether the cells under a start and an end are meant as squares, and are not empty or a remark. */
function areSquares([from, to]: readonly Cell[]): boolean {
  if (from.text === '' || to.text === '') return /^\W*\d/.test(from.text + to.text);
  return /\d/.test(from.text + to.text);
}

/** Reads the rows of a spreadsheet from the top. Headers and labels hold for the rows below, until others come. */
export class Sheet {
  readonly #found: Findings;
  #header: Header | undefined;
  #labelAt: ((column: number) => Label | undefined) | undefined;

  /** Starts above the first row. */
  constructor(found: Findings) {
    this.#found = found;
  }

  /** Reads the next row. */
  read(cells: readonly Cell[]): void {
    const filled = cells.filter(({ text }) => text !== '');
    if (filled.length === 0 || this.#readHeading(cells)) return;
    if (isComment(filled)) this.#found.ignoreOnce('comment', joined(filled));
    else if (!NO_VALUE.test(filled[0].text) && readSettingsRow(filled, this.#found)) return;
    else if (this.#header) this.#readUnder(this.#header, cells, filled);
    else if (filled.length <= 2 && filled.every(isInteger)) this.#found.addSize('bare', filled);
    else this.#passOver('title', filled);
  }

  /** Reads a row of names or labels, and tells whether it was one. */
  #readHeading(cells: readonly Cell[]): boolean {
    if (cells.some(isInteger)) return false;
    const [header, labelAt] = [headerIn(cells), labelsIn(cells)];
    this.#header = header ?? this.#header;
    this.#labelAt = labelAt ?? this.#labelAt;
    for (const name of header?.unused ?? []) this.#found.ignoreOnce('column', name);
    return header !== undefined || labelAt !== undefined;
  }

  /** Reads a row under a header. Ends whose cells hold no squares are left out, since one table may be the shorter. */
  #readUnder({ tables, sizes, width }: Header, cells: readonly Cell[], filled: readonly Cell[]): void {
    /** Gives a cell, which may lie past the last that is filled. */
    const cellAt = (column: number): Cell => cells[column] ?? { text: '', at: filled[0].at };
    const given = sizes.filter(({ column }) => cellAt(column).text !== '');
    for (const { column, meaning } of given) this.#found.addSize(meaning, [cells[column]]);

    const present = tables.filter(({ from, to }) => areSquares([cellAt(from), cellAt(to)]));
    for (const table of present) {
      const types = table.types.map(cellAt).map(({ text }) => labelWithin(text));
      const label = table.label ?? this.#labelAt?.(Math.max(table.from, table.to));
      this.#found.addJump([cellAt(table.from), cellAt(table.to)], [label, ...types], table);
    }
    const rest =
      given.length + present.length === 0 ? filled : cells.slice(width).filter(({ text }) => text !== '');
    if (rest.length > 0) this.#passOver('text', rest);
  }

  /** Notes cells that say nothing of the board, unless they look like a jump. */
  #passOver(what: 'title' | 'text', cells: readonly Cell[]): void {
    const all = joined(cells);
    if (STRAY_JUMP.test(all.text)) this.#found.refuse({ kind: 'not-jump', ...all });
    else this.#found.ignoreOnce(what, all);
  }
}
