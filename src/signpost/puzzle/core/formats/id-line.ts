import { failure, type Result } from '../../../../common/core/result.ts';
import type { Puzzle } from '../puzzle.ts';
import { looksLikeId, parseId } from './game-id.ts';
import { isLink, otherGameOf } from './link.ts';
import type { TextFault } from './text-faults.ts';

/** An ID that has been found. It is parsed only when called, so that a long list is quick to count. */
export type FoundId = () => Result<Puzzle, TextFault>;

/** A line with its percent escapes undone. */
interface PlainLine {
  readonly text: string;
  readonly number: number;
  /** Maps a character's index back to its column in the line as written. */
  readonly columnOf: (index: number) => number;
}

/** Several times the longest ID. A longer word is not looked into. */
const LONGEST_WORD = 65536;
/** A size, then a colon and the squares or `#` and a seed. */
const ID = /(?<![a-z\d])\d+(x\d+)?c?([:#])([a-z\d]+)/gi;
/** An ID with any stray marks in it, up to its last letter or digit. */
const DAMAGED_ID = /[^:#]+[:#][^\s"'`&,;:#/()<>[\]*|]*[a-z\d]/iy;
/** The text of a Markdown link whose target holds an ID. It repeats the ID, often cut short. */
const LINK_TEXT = /\[[^[\]]*\](?=\([^\s()[]*\dc?[:#][a-z\d])/gi;
/** An escaped ASCII character. A link inside a link is escaped again. */
const ESCAPE = /%(?:25){0,2}([2-7][\da-f])/iy;

/** Undoes a line's percent escapes, and remembers the columns. */
function unescaped(written: string, number: number): PlainLine {
  if (!/[%\ud800-\udbff]/.test(written)) return { text: written, number, columnOf: (index) => index + 1 };
  const columns = new Uint32Array(written.length + 1);
  let [text, copied, length, column] = ['', 0, 0, 1];
  for (let index = 0; index < written.length; index++) {
    columns[length++] = column;
    ESCAPE.lastIndex = index;
    const match = written[index] === '%' && ESCAPE.exec(written);
    if (match) {
      text += written.slice(copied, index) + String.fromCharCode(Number.parseInt(match[1], 16));
      copied = index + match[0].length;
      index = copied - 1;
      column += match[0].length;
    } else if ((written.codePointAt(index) ?? 0) <= 0xffff) column++;
  }
  columns[length] = column;
  return { text: text + written.slice(copied), number, columnOf: (index) => columns[index] };
}

/** Reads the ID that starts at an index. If squares seem to be missing, a stray mark after them is the better fault. */
function readId({ text, number, columnOf }: PlainLine, index: number, id: string): ReturnType<FoundId> {
  let puzzle = parseId(id, { line: number, column: index });
  if (!puzzle.ok && puzzle.error.kind === 'square-count') {
    DAMAGED_ID.lastIndex = index;
    puzzle = parseId(DAMAGED_ID.exec(text)?.[0] ?? id, { line: number, column: index });
  }
  if (puzzle.ok) return puzzle;
  return failure({ ...puzzle.error, at: { line: number, column: columnOf(puzzle.error.at.column) } });
}

/** Tells an ID from a time, a port or a record of Tatham's, which have a single number before the colon too. */
function isId([, height, mark, squares]: RegExpMatchArray, before: string, isOurLink: boolean): boolean {
  if (height) return true;
  const inOurLink = isOurLink && /[#=:]/.test(before);
  if (mark === '#') return inOurLink;
  return inOurLink ? /[a-h]/i.test(squares) : before !== ':' && /^(?:\d*[a-h]){4}/i.test(squares);
}

/** Finds the IDs among a line's words. A link to another game counts only if there are none. */
function idsAmongWords(line: PlainLine): FoundId[] {
  const found: FoundId[] = [];
  let otherLink: TextFault | undefined;
  let previous = '';
  const text = line.text.replace(LINK_TEXT, (label) => ' '.repeat(label.length));
  for (const { 0: word, index: start } of text.matchAll(/[^\s"<>()[\]]+/g)) {
    if (word.length > LONGEST_WORD || !/[:#]/.test(word)) continue;
    const game = isLink(word) && otherGameOf(word);
    if (game) {
      otherLink ??= {
        kind: 'other-link',
        text: game,
        at: { line: line.number, column: line.columnOf(start) },
      };
      continue;
    }
    const isOurLink = /signpost/i.test(word) && isLink(word);
    for (const match of word.matchAll(ID)) {
      const id = match[0].toLowerCase();
      if (id === previous || !isId(match, word.charAt(match.index - 1), isOurLink)) continue;
      previous = id;
      found.push(() => readId(line, start + match.index, match[0]));
    }
  }
  const fault = otherLink;
  return found.length === 0 && fault ? [() => failure(fault)] : found;
}

/** Quotes become spaces, and the line is trimmed. */
function unquoted(text: string): string {
  return text.replace(/["']/g, ' ').trim();
}

/** Tells whether a line starts as an ID does, quotes aside. */
export function startsWithId(text: string): boolean {
  return looksLikeId(unquoted(text));
}

/** Reads a line as nothing but one ID, perhaps in quotes. */
export function parseIdLine(text: string, line: number): ReturnType<FoundId> {
  const id = unquoted(text);
  const at = { line, column: text.indexOf(id[0]) + 1 };
  return id.length > LONGEST_WORD ? failure({ kind: 'not-a-puzzle', at }) : parseId(id, at);
}

/** Finds the IDs in a line: alone, or in links, sentences and Markdown. Nothing is fetched. */
export function findIds(text: string, line: number): FoundId[] {
  if (/^\d+(?:x\d+)?c?[:#][a-z\d]*$/i.test(text)) return [() => parseIdLine(text, line)];
  if (!/[:#%]/.test(text)) return [];
  const found = idsAmongWords(unescaped(text.replaceAll('×', 'x'), line));
  if (found.length > 1 || !startsWithId(text)) return found;
  if (found.length === 1 && found[0]().ok) return found;
  const isAlone = !/\s/.test(unquoted(text));
  return found.length === 1 || isAlone ? [() => parseIdLine(text, line)] : [];
}
