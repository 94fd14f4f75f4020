import type { Place } from '../../../common/core/text.ts';
import { isLadder, MAX_SIDE } from '../../board/core/board.ts';
import type {
  Cell,
  Ignored,
  ImportFault,
  ImportKind,
  Label,
  ReadAction,
  Reading,
  ReadJump,
  SizeClaim,
} from './reading.ts';
import { type Meaning, senseOf } from './vocabulary.ts';

/** The most words, numbers and signs in a file. The fullest board, as objects with a type, has 190,000. */
export const MAX_PARTS = 200_000;

/** Digits that are plainly no squares: dates, times, decimals, colours, sizes, addresses and file names. */
const NO_SQUARES =
  /\d{4}-\d\d-\d\d(?:[T ][\d:]+)?|\b\d\d?\/\d\d?\/\d{4}(?: \d\d?:\d\d)?|\b\d+(?:\.\d+)+|#[\da-f]{6}\b|\b\d+ ?(?:x ?\d+|px)|:\/\/\S+|\d\.[a-z]{3}/gi;

/** Carries a fault from the depth of a reader to `importBoard`, which returns it as a value. */
export class Refusal extends Error {
  readonly fault: ImportFault;

  /** Wraps the fault. */
  constructor(fault: ImportFault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** Stops reading, because of the text of a cell. */
export function refuse(kind: Extract<ImportFault, { text: string }>['kind'], { text, at }: Cell): never {
  throw new Refusal({ kind, text, at });
}

/** Reads a whole number, also as programs write it: `3.0`, `3,00` or `2.2E+01`. A sign is refused. */
export function integerOf(cell: Cell): number {
  if (/^[+-]\d+$/.test(cell.text)) refuse('signed', cell);
  const value = /^\d+(?:[.,]00?|(?:\.\d+)?E\+\d+)?$/.test(cell.text)
    ? Number(cell.text.replace(',', '.'))
    : Number.NaN;
  return Number.isInteger(value) ? value : refuse('not-integer', cell);
}

/** A square, with the name of the end that it is. */
export interface End {
  readonly meaning: Meaning;
  readonly square: number;
}

/** Collects what the readers find. Each part of a file is either added here, or must get through `passOver`. */
export class Findings {
  readonly sizes: SizeClaim[] = [];
  readonly jumps: ReadJump[] = [];
  readonly actions: ReadAction[] = [];
  readonly ignored: Ignored[] = [];
  /** The counts that the file states by name, such as `LADDERS=2`. */
  readonly counts: { label?: Label; value: number; at: Place }[] = [];

  /** Adds a size of two numbers. The columns come first, as in `6x5`. */
  addGrid(columns: number, rows: number, at: Place, mayBeJump?: SizeClaim['mayBeJump']): void {
    this.sizes.push(
      { meaning: 'columns', value: columns, at, mayBeJump },
      { meaning: 'rows', value: rows, at, mayBeJump },
    );
  }

  /** Adds a jump by its named ends. A snake starts at its head or top; a ladder at its bottom, or at its lower end. */
  addEnds(ends: readonly End[], label: Label | undefined, whole: Cell): void {
    if (ends.length !== 2 || ends[0].meaning === ends[1].meaning)
      refuse(ends.length === 1 ? 'unpaired' : 'not-jump', whole);
    const order =
      label === 'snake'
        ? ['from', 'head', 'top', 'bottom', 'tail', 'to']
        : ['from', 'bottom', 'head', 'tail', 'top', 'to'];
    const [first, second] = [...ends].sort((a, b) => order.indexOf(a.meaning) - order.indexOf(b.meaning));
    const turned =
      label === 'ladder' &&
      first.meaning === 'head' &&
      second.meaning === 'tail' &&
      first.square > second.square;
    const [from, to] = turned ? [second, first] : [first, second];
    this.jumps.push({ from: from.square, to: to.square, label, at: whole.at });
  }

  /**
   * Leaves a part unread, if it plainly holds no squares. A known setting may hold numbers, but no pair. A title may count
   * something known, as in `Class 4`. Any part may hold one number that `makeBoard` finds to be off the board.
   */
  passOver(what: Ignored['what'], cell: Cell, known = false, content = cell.text): void {
    const rest = content.replace(NO_SQUARES, '_');
    if (known && /\d(?:[^\p{L}\d]+| to )\d/u.test(rest.replace(/\b[12]-\d\b/, '_'))) refuse('unused', cell);
    const numbers = [...(known ? [] : rest.matchAll(/(?:(?<!\p{L})(\p{L}+) )?(\d+)/gu))]
      .filter(
        ([, word = '']) =>
          what !== 'title' || (senseOf(word).meaning !== 'setting' && !/^board$/i.test(word)),
      )
      .map((match) => Number(match[2]))
      .filter((number) => number >= 1 && number <= MAX_SIDE ** 2);
    if (numbers.length > 1) refuse('unused', cell);
    this.ignored.push({ what, text: cell.text, at: cell.at, number: numbers[0] });
  }

  /** Checks the stated counts, and hands over all that was found. */
  finish(kind: ImportKind): Reading {
    const { sizes, jumps, actions } = this;
    const ladders = jumps.filter((jump) => (jump.label ? jump.label === 'ladder' : isLadder(jump))).length;
    for (const { label, value, at } of this.counts) {
      const found = { ladder: ladders, snake: jumps.length - ladders, all: jumps.length }[label ?? 'all'];
      if (value !== found) throw new Refusal({ kind: 'wrong-count', stated: value, found, at });
    }
    if (sizes.length + jumps.length === 0) throw new Refusal({ kind: 'unknown' });
    return { kind, sizes, jumps, actions, ignored: this.ignored.sort((a, b) => a.at.line - b.at.line) };
  }
}
