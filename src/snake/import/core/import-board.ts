import { failure, type Result } from '../../../common/core/result.ts';
import { splitLines } from '../../../common/core/text.ts';
import { MAX_FILE_MEBIBYTES } from '../../board/core/board-file.ts';
import { Findings, MAX_PARTS, Refusal } from './findings.ts';
import { makeBoard } from './make-board.ts';
import { parseJson } from './parse-json.ts';
import { parseYaml } from './parse-yaml.ts';
import { readSheet } from './read-sheet.ts';
import { readText } from './read-text.ts';
import type { Imported, ImportFault, Reading } from './reading.ts';
import { TreeReader } from './tree-reader.ts';

/** Reads JSON or YAML, if the text is of that kind. */
function readTree(text: string, kind: 'json' | 'yaml'): Reading | null {
  const found = new Findings();
  const tree = (kind === 'json' ? parseJson : parseYaml)(text, found);
  if (tree) new TreeReader(found).read(tree);
  return tree && found.finish(kind);
}

/** Reads a text by the first reader that knows its kind. Typed notes often look like YAML without being valid. */
function read(text: string): Reading {
  try {
    return readTree(text, 'json') ?? readTree(text, 'yaml') ?? readSheet(text) ?? readText(text);
  } catch (error) {
    const fault = error instanceof Refusal ? error.fault : undefined;
    if (
      fault?.kind !== 'bad-syntax' ||
      fault.format !== 'YAML' ||
      /^ *(?:- )?\p{L}+: .*\n+ +\p{L}|[&*]\w/mu.test(text)
    )
      throw error;
    return readText(text);
  }
}

/** Evens out what differs between editors, and blanks a Markdown fence and a spreadsheet's `sep=` line. */
function tidy(text: string): string {
  const even = text
    .normalize('NFKC')
    .replace(/[\u0085\u200b\u2028\u2029]/g, ' ')
    .replaceAll('\ufeff', '')
    .replaceAll('−', '-');
  return splitLines(even)
    .map((line) => (/^(?:```\w*|"?sep=.?"?)\s*$/.test(line) ? '' : line.trimEnd()))
    .join('\n');
}

/** Tells whether a text has too many words, numbers and signs to be read quickly. */
function isTooLong(text: string): boolean {
  const part = /"?[\p{L}\d]+"?|\n|\S/gu;
  let parts = 0;
  while (parts <= MAX_PARTS && part.test(text)) parts++;
  return parts > MAX_PARTS;
}

/**
 * Reads a board of any known kind. Every number that could be a square is used, or the text is refused. `side` chooses
 * where the text allows several sides, or gives none.
 */
export function importBoard(text: string, side?: number): Result<Imported, ImportFault> {
  if (text.length > MAX_FILE_MEBIBYTES * 2 ** 20)
    return failure({ kind: 'too-large', mebibytes: MAX_FILE_MEBIBYTES });
  if (text.includes('\0')) return failure({ kind: 'not-text' });
  const even = tidy(text);
  if (even.trim() === '') return failure({ kind: 'empty' });
  if (isTooLong(even)) return failure({ kind: 'too-many-parts', limit: MAX_PARTS });
  try {
    return makeBoard(read(even), side);
  } catch (error) {
    if (error instanceof Refusal) return failure(error.fault);
    throw error;
  }
}
