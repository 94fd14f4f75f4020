import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { splitLines } from '../../../common/core/text.ts';
import { chunksOf, reasonOf } from '../../../common/platform/files.ts';
import { inputStreamOf } from '../../../common/platform/unix.ts';
import { tr } from '../../../common/view/translate.ts';
import { parsePuzzleLines } from '../core/formats/puzzle-text.ts';
import { type LoadedGame, withComplaint } from './load-puzzles.ts';

/** The name of standard input in complaints. */
export const STANDARD_INPUT = 'stdin';

/** Several times the longest game ID. */
export const LONGEST_LINE = 65536;
/** So many blank lines and comments in a row are taken for input that never ends. */
const MOST_IDLE_LINES = 20_000;

/** Standard input, a line at a time as it arrives. Input that is not lines of text ends it, and sets `problem`. */
export class InputLines implements Iterable<string> {
  problem: string | null = null;

  /** Reads until the end or a problem. */
  *[Symbol.iterator](): Generator<string> {
    try {
      yield* this.#untilIdle(this.#lines(decodeChunks(chunksOf(inputStreamOf(0)))));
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

  /** Splits text at LF, CRLF or CR. A line is passed on as soon as it ends, since it may be typed live. */
  *#lines(pieces: Iterable<string>): Generator<string> {
    let [unfinished, afterCr] = ['', false];
    for (const piece of pieces) {
      const lines = splitLines(unfinished + (afterCr ? piece.replace(/^\n/, '') : piece));
      afterCr = piece === '' ? afterCr : piece.endsWith('\r');
      for (const [index, line] of lines.entries()) {
        if (line.includes('\0')) this.problem = tr('this is not a text file');
        else if (line.length > LONGEST_LINE) this.problem = tr('a line is longer than the limit of 64 KiB');
        if (this.problem) return;
        if (index < lines.length - 1) yield line;
        else unfinished = line;
      }
    }
    if (unfinished !== '') yield unfinished;
  }
}

/** Reads each game in some lines, as soon as it is whole. */
export function* gamesInLines(lines: Iterable<string>): Generator<LoadedGame> {
  for (const game of parsePuzzleLines(lines)) yield withComplaint(game);
}

/** Decodes as `decodeText` does, but piece by piece. */
function* decodeChunks(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
