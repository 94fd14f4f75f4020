import { type Token, tokenize } from '../../../common/core/text.ts';

/** What stops a script. At the end of the input, `at` is the last word. */
export type ScriptFault = { readonly at: Token } & (
  | {
      readonly kind:
        | 'unknown-command'
        | 'no-puzzle'
        | 'cut-short'
        | 'not-a-seed'
        | 'number-twice'
        | 'no-queen-move';
    }
  | { readonly kind: 'out-of-range'; readonly lowest: number; readonly highest: number }
);

/** Carries a fault out of the interpreter, which turns it back into a value. */
export class ScriptError extends Error {
  readonly fault: ScriptFault;

  /** Wraps a fault. */
  constructor(fault: ScriptFault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** A script's words. It reads a line only when it needs one, so a script can be typed live. */
export class Words {
  readonly #lines: Iterator<string>;
  #pending: Token[] = [];
  #lineNumber = 0;
  last: Token = { text: '', line: 1, column: 1 };

  /** Starts before the first line. */
  constructor(lines: Iterable<string>) {
    this.#lines = lines[Symbol.iterator]();
  }

  /** Takes the next word in capitals, or null at the end of the input. */
  next(): string | null {
    for (;;) {
      const token = this.#pending.pop();
      if (token) {
        this.last = token;
        return token.text.toUpperCase();
      }
      const line = this.#lines.next();
      if (line.done) return null;
      this.#lineNumber++;
      this.#pending = tokenize(line.value.replace(/#.*/s, ''))
        .map((word) => ({ ...word, line: this.#lineNumber }))
        .reverse();
    }
  }

  /** Takes a word that must be there. */
  nextRequired(): string {
    const word = this.next();
    if (word === null) throw new ScriptError({ kind: 'cut-short', at: this.last });
    return word;
  }

  /** Takes a word if it is this one, and on the same line. */
  accept(word: string): boolean {
    return this.#pending.at(-1)?.text.toUpperCase() === word && this.next() !== null;
  }

  /** Reads the word just taken, or else the next, as a whole number within limits. */
  integer(lowest: number, highest: number, word = this.nextRequired()): number {
    if (/^\+?\d+$/.test(word) && Number(word) >= lowest && Number(word) <= highest) return Number(word);
    throw new ScriptError({ kind: 'out-of-range', lowest, highest, at: this.last });
  }
}
