import type { Random } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import { isLadder } from '../../board/core/board.ts';
import { type Game, squaresNeverReached } from '../../board/core/game.ts';
import type { Rules } from '../../board/core/rules.ts';
import { withSumsInReach } from '../../board/core/sums-in-reach.ts';
import { generateBoard } from './generate.ts';
import { lengthOf } from './length.ts';

/** The share by which the length may be off, try by try. Small boards have few lengths to offer. */
const TOLERANCES = [0.02, 0.05, 0.1];

/**
 * Draws a game's snakes and ladders anew, so that it takes as long for so many players by some rules. Sums make way; all else stays.
 * A board that covers no more words is preferred to one of a nearer length.
 * Bumping is left out of both lengths, since it can only be estimated. Returns null if no such board is found.
 */
export function* redrawBoard(game: Game, rules: Rules, players: number, random: Random): Task<Game | null> {
  const played = { ...game, rules: { ...rules, bump: false } };
  const amount = yield* lengthOf(played, { unit: 'minutes', players });
  if (amount === null) return null;
  const ladders = game.jumps.filter(isLadder).length;
  const counts = { ladders, snakes: game.jumps.length - ladders };
  let covering: Game | null = null;
  for (const tolerance of TOLERANCES) {
    const length = { amount, unit: 'minutes', players, minutesOff: amount * tolerance } as const;
    // A board that was drawn by hand may have more jumps than the generator finds room for.
    for (const wanted of [counts, {}]) {
      const drawn = yield* generateBoard(played, { ...wanted, length }, random);
      if (!drawn.ok) continue;
      const next = withSumsInReach({ ...game, jumps: drawn.value.jumps }, game);
      if (squaresNeverReached(next).length <= squaresNeverReached(game).length) return next;
      covering ??= next;
    }
  }
  return covering;
}
