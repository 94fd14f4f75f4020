import type { Random } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import type { Chain } from '../../board/core/odds/chain.ts';
import { isEstimated } from '../../board/core/odds/estimate.ts';
import { Playouts } from '../../board/core/odds/playouts.ts';
import type { PlayedGames } from './results.ts';

/** After this many games, a forecast that is `SURE` times the budget is believed. */
const SAMPLE = 2000;
const SURE = 1.1;

/** Which games to play. */
export interface SimulationOptions {
  readonly games: number;
  readonly players: number;
  /** A game is left unfinished after this many rounds. */
  readonly rounds: number;
  /** The most rolls to make in all. */
  readonly budget: number;
}

/** Plays one game, and counts its rounds, or one too many if it is unfinished. It stops early past the budget of `rolls`. */
interface Player {
  readonly rolls: number;
  play(): number;
}

/** Players who never meet can each play alone, and need only be followed while able to beat the best so far. */
function playApart(chain: Chain, { players, rounds, budget }: SimulationOptions, random: Random): Player {
  const { goal, next, costs, faces, falls, start } = chain;
  return {
    rolls: 0,
    /** Plays each pawn in turn. */
    play(this: { rolls: number }): number {
      let best = rounds + 1;
      for (let player = 0; player < players; player++) {
        for (let round = 1, square = start; round < best && this.rolls <= budget; this.rolls++) {
          const index = square * faces + falls[random(0, falls.length - 1)];
          square = next[index];
          if (square === goal) best = round;
          round += costs[index];
        }
      }
      return best;
    },
  };
}

/** Players who bump each other must take turns. */
function playTogether(chain: Chain, { players, rounds, budget }: SimulationOptions, random: Random): Player {
  const playouts = new Playouts(chain, players, random);
  return {
    /** Counts the rolls so far. */
    get rolls(): number {
      return playouts.rolls;
    },
    play: () => Math.ceil((playouts.play(rounds * players, budget) ?? rounds * players + 1) / players),
  };
}

/** Plays games up to their first win. Returns null if they take more rolls than the budget allows. */
export function* simulate(
  chain: Chain,
  options: SimulationOptions,
  random: Random,
): Task<PlayedGames | null> {
  const { games, players, rounds, budget } = options;
  const player = (isEstimated(chain.track.rules, players) ? playTogether : playApart)(chain, options, random);
  const counts = new Array<number>(rounds + 1).fill(0);
  for (let game = 0; game < games; game++) {
    const best = player.play();
    const { rolls } = player;
    if (rolls > budget) return null;
    // A fair sample of games tells early that the rest would not fit.
    if (game === SAMPLE && (rolls / SAMPLE) * games > SURE * budget) return null;
    if (best <= rounds) counts[best]++;
    if (game % 256 === 0) yield game / games;
  }
  return { games, counts };
}
