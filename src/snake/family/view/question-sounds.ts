import type { Cue } from '../../board/view/play/cues.ts';
import type { FamilyEvent } from '../core/events.ts';
import { usualVerdict } from '../core/question.ts';
import type { Family } from '../core/state.ts';

/** Picks the sound of a step on a card, if the event is one. A step with no verdict in it only ticks. */
export function cardSound(
  { question }: Family,
  event: FamilyEvent,
): Cue | { kind: 'right' | 'wrong' } | null {
  if (event.kind !== 'judged' && event.kind !== 'answer-shown') return null;
  const verdict = event.kind === 'judged' ? event.verdict : question?.typed ? usualVerdict(question) : 'done';
  return verdict === 'done' ? { kind: 'step', count: 1, square: 1 } : { kind: verdict };
}
