import { finish, type Task } from '../../../common/core/task.ts';
import { type Game, withRules } from '../../board/core/game.ts';
import { meanLengthOf } from '../../board/core/game-length.ts';
import { minutesOf, wholeMinutesOf } from '../../board/core/minutes.ts';
import { groupFiguresOf } from '../../board/core/odds/group.ts';
import { findWarnings } from '../../board/core/odds/warnings.ts';

/** A search aims to come within this fraction of the wanted length. */
export const TOLERANCE = 0.01;
/** The effort allowed for the length of one board that is tried, in squares visited. */
const BUDGET = 2e7;

/** How long a game should be on average, up to the first win. One player's rounds are moves. */
export interface WantedLength {
  readonly amount: number;
  readonly unit: 'rounds' | 'minutes';
  readonly players: number;
  /** How far off minutes may be; usually half a minute. */
  readonly minutesOff?: number;
}

/** Why no board has the wanted length: games may never end, or the nearest length found is too far off. */
export type LengthFault =
  | { readonly kind: 'no-mean' }
  | { readonly kind: 'mean'; readonly nearest: number; readonly wanted: WantedLength };

/** Tells whether a length will do. Small boards have few lengths to offer, so minutes need only round to the wanted ones. */
export function isNearEnough(length: number, { amount, unit, minutesOff = 0.5 }: WantedLength): boolean {
  return Math.abs(length - amount) < Math.max(TOLERANCE * amount, unit === 'minutes' ? minutesOff : 0);
}

/** Counts what `check` would warn of. The finish rule is left out, so that a seed's jumps do not depend on it. */
export function countWarnings(game: Game): number {
  return findWarnings(withRules(game, { finish: 'pass' })).length;
}

/** Measures a game in the wanted unit; null if it may never end, or is too long to work out. */
export function* lengthOf(game: Game, { unit, players }: Omit<WantedLength, 'amount'>): Task<number | null> {
  if (unit === 'rounds') return yield* meanLengthOf(game, { players }, BUDGET);
  const turns =
    players === 1
      ? yield* meanLengthOf(game, { players }, BUDGET)
      : (yield* groupFiguresOf(game, { players }, BUDGET)).meanTurns;
  return typeof turns === 'number' ? minutesOf(turns) : null;
}

/** Suggests a length that most layouts come near: that of the game with no jumps, as snakes and ladders about cancel out. */
export function usualMinutes(game: Game, players: number): number {
  const turns = finish(meanLengthOf({ ...game, jumps: [] }, { players: 1 }, BUDGET)) ?? 0;
  // The first of several players wins sooner than one alone.
  return wholeMinutesOf(turns * players ** 0.8);
}
