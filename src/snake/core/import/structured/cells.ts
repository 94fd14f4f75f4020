import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { Place } from '../../../../common/core/text.ts';
import type { ImportFault, SizeClaim } from '../reading.ts';

/** One value of a table or a tree, as it was typed. */
export interface Cell {
  readonly text: string;
  readonly at: Place;
}

/** Spreadsheets add decimal places or an apostrophe. 1.000 is refused, since it may be a thousand. */
const INTEGER = /^'?([+-]?\d+)(?:[.,](?:00?|0{4,}))?$/;
const SCIENTIFIC = /^[+-]?\d(?:\.\d+)?E\+\d+$/i;

/** Gives the whole number that a text is, if it is one. Its digits may be full-width, and its minus a real one. */
export function integerOf(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace('−', '-');
  const number = Number(SCIENTIFIC.test(plain) ? plain : INTEGER.exec(plain)?.[1]);
  return Number.isInteger(number) ? number : undefined;
}

/** Tells whether a cell is a whole number. */
export function isInteger({ text }: Cell): boolean {
  return integerOf(text) !== undefined;
}

/** Makes one cell of some, to be quoted. */
export function joined(cells: readonly Cell[]): Cell {
  return { text: cells.map(({ text }) => text).join(' '), at: cells[0].at };
}

/** Reads cells that must all be whole numbers. */
export function integersOf(cells: readonly Cell[]): Result<number[], ImportFault> {
  const numbers: number[] = [];
  for (const { text, at } of cells) {
    const number = integerOf(text);
    if (number === undefined) return failure({ kind: 'not-integer', text, at });
    numbers.push(number);
  }
  return success(numbers);
}

/** Reads the value of a size: one number, or rows and columns as two cells or as `6x6`. */
export function sizesOf(
  meaning: SizeClaim['meaning'],
  cells: readonly Cell[],
): Result<SizeClaim[], ImportFault> {
  const { at } = cells[0];
  const both = /^(\d+) *(?:[x×*]|by) *(\d+)$/i.exec(cells[0].text);
  const numbers = both ? success([Number(both[1]), Number(both[2])]) : integersOf(cells);
  if (!numbers.ok) return numbers;
  if (numbers.value.length === 1) return success([{ meaning, value: numbers.value[0], at }]);
  return success([
    { meaning: 'rows', value: numbers.value[0], at },
    { meaning: 'columns', value: numbers.value[1], at },
  ]);
}
