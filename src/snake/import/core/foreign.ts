import type { BoardFault } from '../../board/core/board-file.ts';
import type { ImportFault } from './reading.ts';

/** Tells a board of ours that has only lost or gained a number, such as `10 4`: it is all integers, on one line. */
export function isPlainMistake(text: string, faults: readonly BoardFault[]): boolean {
  return faults.some(({ kind }) => kind === 'unpaired') && /^[\d \t]+$/.test(text.trim());
}

/** Tells a file in another format from a board of ours with a mistake, when neither can be imported. */
export function isForeign(refusal: ImportFault, faults: readonly BoardFault[]): boolean {
  const firstWord = faults.find(({ kind }) => kind === 'not-integer');
  if (!firstWord) return false;
  // A reader that stumbles only further on has understood the word.
  if ('text' in refusal && refusal.kind !== 'coordinates')
    return (refusal.at?.line ?? 0) > firstWord.at.line || /^[[{]/.test(firstWord.at.text);
  return refusal.kind !== 'unknown';
}
