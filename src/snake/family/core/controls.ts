import { hasWon } from '../../board/core/pawn.ts';
import type { FamilyIntent } from './events.ts';
import { hidesAnswer, usualVerdict } from './question.ts';
import { type Family, isStuck, phaseOf } from './state.ts';

/** What the players see when one of them presses the main button. */
export interface Showing {
  /** The game before the move that is being shown; null while none is. */
  readonly before: Family | null;
  /** Whether the press comes so soon that it is taken for a slip of the last player's. */
  readonly slip: boolean;
  /** Whether the board is about to go on by itself, as it does after a celebration. */
  readonly waiting: boolean;
  /** What has been typed on an open card. */
  readonly typed?: string;
}

/** What a press does: it changes the game, or only what is shown. */
export type Press = FamilyIntent | { readonly kind: 'skip-move' } | { readonly kind: 'show-results' };

/** Decides what the main button does, if anything. It never rolls for a person while a computer's move is shown. */
export function decidePress(family: Family, { before, slip, waiting, typed = '' }: Showing): Press | null {
  const phase = phaseOf(family);
  if (phase === 'count') return { kind: 'step' };
  if (slip) return null;
  const { question } = family;
  if (question) {
    if (before) return { kind: 'skip-move' };
    return hidesAnswer(question)
      ? { kind: 'show-answer', typed }
      : { kind: 'judge', verdict: usualVerdict(question) };
  }
  if (before && phaseOf(before) === 'computer') return { kind: 'skip-move' };
  if (phase === 'roll') return { kind: 'roll' };
  if (phase === 'computer') return { kind: 'computer-roll' };
  return before || waiting ? null : { kind: 'show-results' };
}

/** Tells whether a computer should roll by itself. It stops once nobody can win. */
export function computerIsDue(family: Family): boolean {
  return phaseOf(family) === 'computer' && !isStuck(family);
}

/** Tells whether a computer must roll before a person can. A real die's roll waits for that. */
export function computerHoldsUpPerson(family: Family): boolean {
  const { setup, match } = family;
  return (
    phaseOf(family) === 'computer' &&
    setup.players.some(({ computer }, seat) => !computer && !hasWon(match.players[seat].pawn))
  );
}
