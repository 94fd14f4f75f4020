import { decodeText, detectEncoding, splitLines } from '../../../common/core/text.ts';
import { chunksOf, readChunks, reasonOf } from '../../../common/platform/files.ts';
import { inputStreamOf } from '../../../common/platform/unix.ts';
import { tr } from '../../../common/view/translate.ts';
import { parsePuzzleLines } from '../core/formats/puzzle-text.ts';
import { MAX_FILE_MEBIBYTES } from '../core/formats/text-faults.ts';
import { type LoadedGame, withComplaint } from './load-puzzles.ts';

/** The name of standard input in complaints. */
export const STANDARD_INPUT = 'stdin';

/** Several times the longest game ID. */
export const LONGEST_LINE = 65536;
/** So many blank lines and comments in a row are taken for input that never ends. */
const MOST_IDLE_LINES = 20_000;
const [NUL, LF, CR] = [0, 10, 13];

/** Standard input, a line at a time as it arrives. Input that is not lines of text ends it, and sets `problem`. */
export class InputLines implements Iterable<string> {
  problem: string | null = null;

  /** Reads until the end or a problem. */
  *[Symbol.iterator](): Generator<string> {
    try {
      const chunks = chunksOf(inputStreamOf(0));
      const first = chunks.next();
      if (first.done) return;
      const all = prepend(first.value, chunks);
      yield* this.#untilIdle(
        detectEncoding(first.value) === 'utf-8' ? this.#byteLines(all) : this.#wideLines(all),
      );
    } catch (error) {
      this.problem = reasonOf(error);
    }
  }

  /** Passes lines on, until too many in a row have said nothing. */
  *#untilIdle(lines: Iterable<string>): Generator<string> {
    let count = 0;
    for (const line of lines) {
      count = /^\s*(#|$)/.test(line) ? count + 1 : 0;
      if (count === MOST_IDLE_LINES) {
        this.problem = tr('giving up after {count} lines in a row with nothing in them', { count });
        return;
      }
      yield line;
    }
  }

  /** Splits UTF-8 at LF, CRLF or CR. */
  *#byteLines(chunks: Iterable<Uint8Array>): Generator<string> {
    const line = new Uint8Array(LONGEST_LINE);
    let [length, previous] = [0, NUL];
    for (const chunk of chunks) {
      for (const byte of chunk) {
        if (byte === NUL || length === LONGEST_LINE) {
          this.problem =
            byte === NUL ? tr('this is not a text file') : tr('a line is longer than the limit of 64 KiB');
          return;
        }
        if (byte !== LF && byte !== CR) line[length++] = byte;
        else if (byte === CR || previous !== CR) {
          yield decodeText(line.slice(0, length));
          length = 0;
        }
        previous = byte;
      }
    }
    if (length > 0) yield decodeText(line.slice(0, length));
  }

  /** Reads UTF-16 whole: it comes from files, and is never typed live. */
  #wideLines(chunks: Iterable<Uint8Array>): string[] {
    const bytes = readChunks(chunks, MAX_FILE_MEBIBYTES);
    if (!bytes.ok) this.problem = bytes.error;
    return bytes.ok ? splitLines(decodeText(bytes.value)) : [];
  }
}

/** Reads each game in some lines, as soon as it is whole. */
export function* gamesInLines(lines: Iterable<string>): Generator<LoadedGame> {
  for (const game of parsePuzzleLines(lines)) yield withComplaint(game);
}

/** Puts back the item that was taken for a look. */
function* prepend<Item>(first: Item, rest: Iterable<Item>): Generator<Item> {
  yield first;
  yield* rest;
}
