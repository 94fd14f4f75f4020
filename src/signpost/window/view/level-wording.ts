import { tr } from '../../../common/view/translate.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { GeneratorOptions } from '../../solver/core/generator/generate.ts';
import { nearestSizeWithLevel } from '../../solver/core/generator/sizes.ts';

/** Says in a line what a level asks of the player. */
export function describeLevel(level: Level): string {
  const lines: Record<Level, string> = {
    easy: tr('There is always a square with only one choice.'),
    medium: tr('Find the way between numbers that are close.'),
    tricky: tr('Try a link, and see a dead end a few steps on.'),
    hard: tr('Try links, and follow them a long way.'),
  };
  return lines[level];
}

/** Says that a size has no puzzle of a level, and names the nearest that has. */
export function describeMissingLevel(options: GeneratorOptions): string {
  const [size, nearest] = [options, nearestSizeWithLevel(options)].map(
    ({ width, height }) => `${width}x${height}`,
  );
  return tr('{size} is too small for the level {level}; the nearest size that has it is {nearest}', {
    size,
    level: nameLevel(options.level),
    nearest,
  });
}
