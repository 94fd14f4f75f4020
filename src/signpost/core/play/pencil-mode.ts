import type { Intent } from './intents.ts';
import type { Marks } from './marks.ts';

/** Gives what an intent means with the pencil in hand: whatever would make a link rules it out instead. */
export function inPencil(intent: Intent, { choice, cursor }: Pick<Marks, 'choice' | 'cursor'>): Intent {
  if (!choice || (intent.kind !== 'pick' && intent.kind !== 'enter')) return intent;
  const square = intent.kind === 'pick' ? intent.square : cursor;
  return square === choice.square ? { kind: 'clear-choice' } : { kind: 'pencil', square };
}
