import type { Task } from '../../../../common/core/task.ts';
import { type Chain, fewestMoves, meanCost, restingSquares } from './chain.ts';
import { Elimination } from './elimination.ts';

/** The exact figures of a board. The mean and deviation are null unless the win is certain, and may be infinite. */
export interface Moments {
  readonly winProbability: number;
  readonly certain: boolean;
  readonly mean: number | null;
  readonly sd: number | null;
}

/** Solves for the chance of winning, and for the mean and standard deviation of the number of turns. */
export function* momentsOf(chain: Chain, fewest = fewestMoves(chain)): Task<Moments> {
  if (fewest[chain.start] < 0) return { winProbability: 0, certain: false, mean: null, sd: null };
  const resting = restingSquares(chain);
  const winnable = resting.filter((square) => fewest[square] >= 0);
  return yield* Elimination.run(chain, winnable, (system) =>
    winnable.length < resting.length ? uncertainMoments(chain, system) : certainMoments(chain, system),
  );
}

/** Solves a board that can trap the player, for the chance of winning alone. */
function uncertainMoments({ goal, next, faces, ways, falls, start }: Chain, system: Elimination): Moments {
  const { [start]: chance } = system.solve((square) => {
    let winning = 0;
    for (let face = 0; face < faces; face++) if (next[square * faces + face] === goal) winning += ways[face];
    return winning / falls.length;
  });
  return { winProbability: Math.min(1, chance), certain: false, mean: null, sd: null };
}

/** Solves a board on which every game is won in the end. */
function certainMoments(chain: Chain, system: Elimination): Moments {
  const { next, costs, faces, ways, falls, start } = chain;
  const means = system.solve((square) => meanCost(chain, square));
  const mean = means[start];
  if (!Number.isFinite(mean)) return { winProbability: 1, certain: true, mean, sd: mean };
  // The second moment is solved in units of the mean, since its square could overflow.
  const { [start]: second } = system.solve((square) => {
    // A throw that takes one turn adds 2m - 1. This corrects for those that take none, or two.
    let correction = 0;
    for (let face = 0, index = square * faces; face < faces; face++, index++) {
      const extra = costs[index] - 1;
      correction += ways[face] * extra * (extra / mean + 2 * (means[next[index]] / mean));
    }
    return (2 * means[square] - 1) / mean + correction / falls.length;
  });
  const spread = second / mean - 1;
  return { winProbability: 1, certain: true, mean, sd: spread < 1e-14 ? 0 : mean * Math.sqrt(spread) };
}

/** Counts the turns to come from every square, even one that only cheating reaches. The value is NaN where a trap may come. */
export function* expectedMovesLeft(chain: Chain): Task<Float64Array> {
  const fewest = fewestMoves(chain);
  const all = Array.from({ length: chain.goal }, (_, square) => square);
  const toTrap = fewestMoves(
    chain,
    all.filter((square) => fewest[square] < 0),
  );
  const safe = all.filter((square) => toTrap[square] < 0);
  const means = yield* Elimination.run(chain, safe, (system) =>
    system.solve((square) => meanCost(chain, square)),
  );
  return means.map((moves, square) => (toTrap[square] < 0 ? moves : Number.NaN));
}
