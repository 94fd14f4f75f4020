import { tr } from '../../../common/view/translate.ts';
import type { BookFault } from '../../core/book/make-book.ts';
import { nameLevel } from '../wording.ts';

/** Says that a size has too few puzzles of a level. */
export function describeBookFault({ size, level, found, wanted }: BookFault): string {
  const values = { size: `${size.width}x${size.height}`, level: nameLevel(level), found, wanted };
  return found === 0
    ? tr('{size} gave no puzzle of the level {level}; choose a larger size', values)
    : tr(
        '{size} gave only {found} of {wanted} different puzzles of the level {level}; choose fewer, or a larger size',
        values,
      );
}
