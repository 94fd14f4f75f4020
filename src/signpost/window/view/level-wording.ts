import { tr } from '../../../common/view/translate.ts';
import type { Level } from '../../puzzle/core/levels.ts';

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
