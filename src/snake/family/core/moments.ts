import type { FamilyEvent } from './events.ts';

/** A rule that has just taken effect for a seat, and is shown once the pawn has arrived. */
export interface RuleMoment {
  readonly kind: 'bumped' | 'sent-back' | 'missed' | 'again' | 'needs-six';
  readonly seat: number;
}

/** Tells which rule an event shows, if any. */
function ruleOf(event: FamilyEvent): RuleMoment['kind'] | null {
  if (event.kind === 'bumped' || event.kind === 'sent-back' || event.kind === 'missed') return event.kind;
  if (event.kind === 'turn') return event.again ? 'again' : null;
  if (event.kind !== 'moved') return null;
  const { board, route } = event.player.pawn;
  return board.rules.sixToStart && route?.from === 0 && route.steps.length === 0 ? 'needs-six' : null;
}

/** Lists the rules that took effect in some events, in order. */
export function momentsOf(events: readonly FamilyEvent[]): RuleMoment[] {
  return events.flatMap((event) => {
    const kind = ruleOf(event);
    return kind ? [{ kind, seat: event.seat }] : [];
  });
}
