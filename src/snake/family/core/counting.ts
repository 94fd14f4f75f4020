import type { Match } from '../../board/core/match.ts';
import { move } from '../../board/core/pawn.ts';
import { type Roll, totalOf } from './roll.ts';
import type { Count, Family } from './state.ts';

/** Begins counting out a roll for the player whose turn it is. Returns null if the roll moves the pawn nowhere. */
export function countOf({ match }: Family, roll: Roll): Count | null {
  const steps = move(match.players[match.turn].pawn, totalOf(roll)).route?.steps ?? [];
  return steps.length > 0 ? { roll, steps, done: 0 } : null;
}

/** During a count, the pawn is drawn as far as the child has hopped it. */
export function shownMatch({ match, count }: Family): Match {
  if (!count) return match;
  const mover = match.players[match.turn];
  const { pawn } = mover;
  const steps = count.steps.slice(0, count.done);
  const square = steps.at(-1) ?? pawn.square;
  const route = { roll: totalOf(count.roll), from: pawn.square, steps, landing: square, jump: undefined };
  const counter = { ...mover, pawn: { ...pawn, square, route } };
  const players = match.players.map((player, seat) => (seat === match.turn ? counter : player));
  return { ...match, players, shown: match.turn };
}

/** Why a chosen square is not where the roll leads. */
export type Miscount = 'too-short' | 'too-far' | 'elsewhere';

/** Judges a square that a child chose: gives the hops done if it is the next or the last, and else what is wrong. */
export function judgeSquare({ steps, done }: Count, square: number): number | Miscount {
  const last = steps[steps.length - 1];
  if (square === steps[done]) return done + 1;
  if (square === last) return steps.length;
  if (steps.includes(square, done)) return 'too-short';
  const endsBackwards = steps.some((step) => step > last);
  const beyond = endsBackwards ? square < last : square > last;
  return beyond ? 'too-far' : 'elsewhere';
}
