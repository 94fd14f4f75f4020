import type { Random } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import type { Chain } from '../../board/core/odds/chain.ts';

/** After this many games, a forecast that is `SURE` times the budget is believed. */
const SAMPLE = 2000;
const SURE = 1.1;

/** The lengths of games that were played with a random die. */
export interface Simulation {
  readonly games: number;
  /** How many games ended in each round. Games that went on past the last are not among them. */
  readonly counts: readonly number[];
}

/** Which games to play. */
export interface SimulationOptions {
  readonly games: number;
  readonly players: number;
  /** A game is left unfinished after this many rounds. */
  readonly rounds: number;
  /** The most rolls to make in all. */
  readonly budget: number;
}

/** Plays games up to their first win. Returns null if they take more rolls than the budget allows. */
export function* simulate(
  { goal, next, faces, start }: Chain,
  { games, players, rounds, budget }: SimulationOptions,
  random: Random,
): Task<Simulation | null> {
  const counts = new Array<number>(rounds + 1).fill(0);
  let rolls = 0;
  for (let game = 0; game < games; game++) {
    // Players never meet, so each can play alone, and need only be followed while able to beat the best so far.
    let best = rounds + 1;
    for (let player = 0; player < players; player++) {
      let square = start;
      for (let round = 1; round < best; round++, rolls++) {
        square = next[square * faces + random(0, faces - 1)];
        if (square === goal) best = round;
      }
      if (rolls > budget) return null;
    }
    // A fair sample of games tells early that the rest would not fit.
    if (game === SAMPLE && (rolls / SAMPLE) * games > SURE * budget) return null;
    if (best <= rounds) counts[best]++;
    if (game % 256 === 0) yield game / games;
  }
  return { games, counts };
}
