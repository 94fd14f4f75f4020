import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { type Game, withRules } from '../../board/core/game.ts';
import { isNearEnough, type LengthFault, lengthOf, type WantedLength } from './length.ts';

const MOST_SEARCHES = 4;

/** Looks for jumps that give a game a length. */
type Search<Fault> = (game: Game, wanted: WantedLength) => Task<Result<Game, Fault>>;

/** Measures by what factor bumping lengthens a game, and how long it then is. */
function* measureBumps(game: Game, wanted: WantedLength): Task<{ factor: number; length: number } | null> {
  const plain = yield* lengthOf(withRules(game, { bump: false }), wanted);
  const length = plain && (yield* lengthOf(game, wanted));
  return plain && length ? { factor: length / plain, length } : null;
}

/**
 * Runs a search under a game's rules. A length with bumping takes thousands of played games, which is too slow for every
 * board that is tried. So the search leaves bumping out and aims shorter, by the factor measured on its last result.
 */
export function* searchWithBumps<Fault extends { readonly kind: 'no-room' } | LengthFault>(
  game: Game,
  wanted: WantedLength,
  search: Search<Fault>,
): Task<Result<Game, Fault | LengthFault>> {
  if (!game.rules.bump || wanted.players === 1) return yield* search(game, wanted);
  let measured = yield* measureBumps(game, wanted);
  if (measured && game.jumps.length > 0 && isNearEnough(measured.length, wanted)) return success(game);
  for (let searches = 0; measured && searches < MOST_SEARCHES; searches++) {
    const { factor } = measured;
    const aim = { ...wanted, amount: wanted.amount / factor, minutesOff: 0.3 / factor };
    const found: Result<Game, Fault> = yield* search(withRules(game, { bump: false }), aim);
    if (!found.ok) {
      const fault: { readonly kind: 'no-room' } | LengthFault = found.error;
      return fault.kind === 'mean'
        ? failure({ kind: 'mean', nearest: fault.nearest * factor, wanted })
        : found;
    }
    const bumping: Game = { ...game, jumps: found.value.jumps };
    measured = yield* measureBumps(bumping, wanted);
    if (measured && isNearEnough(measured.length, wanted)) return success(bumping);
  }
  return failure(measured ? { kind: 'mean', nearest: measured.length, wanted } : { kind: 'no-mean' });
}
