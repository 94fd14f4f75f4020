import { NONE } from '../../puzzle/core/grid.ts';
import type { Intent } from './intents.ts';
import type { Marks } from './marks.ts';

/** With the pencil on, an intent that would make a link rules that link out instead. */
export function inPencil(intent: Intent, { choice, cursor }: Pick<Marks, 'choice' | 'cursor'>): Intent {
  const square = ('square' in intent ? intent.square : undefined) ?? cursor;
  if (!choice || square === NONE) return intent;
  if (intent.kind === 'aim' || intent.kind === 'hover') return { kind: 'aim', square: choice.square };
  if (intent.kind !== 'pick' && intent.kind !== 'drop') return intent;
  return square === choice.square ? { kind: 'clear-choice' } : { kind: 'pencil', square };
}
