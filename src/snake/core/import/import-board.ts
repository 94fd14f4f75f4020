import { failure, type Result } from '../../../common/core/result.ts';
import { splitLines } from '../../../common/core/text.ts';
import { MAX_FILE_MEBIBYTES } from '../board-file.ts';
import { readText } from './read-text.ts';
import type { Imported, ImportFault, Reader } from './reading.ts';
import { settle } from './settle.ts';
import { readMatrix } from './structured/read-matrix.ts';
import { readSpreadsheet } from './structured/read-spreadsheet.ts';
import { readJson, readYaml } from './structured/read-tree.ts';

/** The first reader that knows a text's kind decides. Plain text comes last, since it takes the most. */
const READERS: readonly Reader[] = [readJson, readYaml, readMatrix, readSpreadsheet, readText];

/** Reads a board of any known kind. `side` chooses where the text allows several sides, or gives none. */
export function importBoard(text: string, side?: number): Result<Imported, ImportFault> {
  if (text.length > MAX_FILE_MEBIBYTES * 2 ** 20)
    return failure({ kind: 'too-large', mebibytes: MAX_FILE_MEBIBYTES });
  if (text.includes('\0')) return failure({ kind: 'not-text' });
  const lines = splitLines(text.replace(/^\ufeff/, '')).map((line) => line.trimEnd());
  if (lines.every((line) => line === '')) return failure({ kind: 'empty' });

  const tidy = lines.join('\n');
  for (const read of READERS) {
    const reading = read(tidy);
    if (reading) return reading.ok ? settle(reading.value, side) : reading;
  }
  return failure({ kind: 'unknown' });
}
