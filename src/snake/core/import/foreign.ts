import type { BoardFault } from '../board-file.ts';
import type { ImportFault } from './reading.ts';

/** Tells a file in another format from a board of ours with a mistake, when neither can be imported. */
export function isForeign(refusal: ImportFault, faults: readonly BoardFault[]): boolean {
  const firstWord = faults.find(({ kind }) => kind === 'not-integer');
  if (!firstWord) return refusal.kind === 'not-square';
  // A reader that stumbles only further on has understood the word.
  if (['not-integer', 'not-jump', 'unpaired'].includes(refusal.kind))
    return (refusal.at?.line ?? 0) > firstWord.at.line;
  return refusal.kind !== 'unknown';
}
