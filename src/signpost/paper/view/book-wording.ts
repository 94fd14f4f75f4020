import { tr } from '../../../common/view/translate.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import { sizeHasLevel } from '../../solver/core/generator/sizes.ts';
import { describeMissingLevel } from '../../solver/view/wording.ts';
import type { BookFault } from '../core/make-book.ts';

/** Says that a size has too few puzzles of a level. */
export function describeBookFault({ size, level, found, wanted }: BookFault): string {
  const options = { ...size, level, freeEnds: false };
  if (!sizeHasLevel(options)) return describeMissingLevel(options);
  return tr(
    '{size} gave only {found} of {wanted} different puzzles of the level {level}; choose fewer, or a larger size',
    { size: `${size.width}x${size.height}`, level: nameLevel(level), found, wanted },
  );
}
