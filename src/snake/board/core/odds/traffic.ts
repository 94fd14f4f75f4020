import type { Task } from '../../../../common/core/task.ts';
import type { Game } from '../game.ts';
import { type Chain, chainOf, fewestMoves, restingSquares, stepOf } from './chain.ts';
import { Distribution } from './distribution.ts';
import { type Group, groupThrowsOf, needsPlay } from './group.ts';

/** Mean counts in a game, by square, for all players together. NaN where a pawn that can no longer win may come. */
export interface Traffic {
  /** The throws that end on the square. */
  readonly arrivals: Float64Array;
  /** The throws that take the jump or the `move` which starts on the square. */
  readonly jumps: Float64Array;
}

/** Follows the throws from each square to where they land and end. */
function trafficFrom(chain: Chain, throws: Float64Array): Traffic {
  const { goal, faces, ways, falls, next } = chain;
  const [arrivals, jumps] = [new Float64Array(goal + 1), new Float64Array(goal + 1)];
  for (let index = 0; index < next.length; index++) {
    const count = (throws[Math.floor(index / faces)] * ways[index % faces]) / falls.length;
    const { landing, square } = stepOf(chain, index);
    arrivals[square] += count;
    if (landing !== square) jumps[landing] += count;
  }
  return { arrivals, jumps };
}

/** A visit ends on a square or takes its jump. */
export function visitsFrom({ arrivals, jumps }: Traffic): Float64Array {
  return arrivals.map((count, square) => count + jumps[square]);
}

/** Counts where the throws of a game go. Returns null if that is out of reach. */
export function* trafficOf(game: Game, group: Group, budget: number): Task<Traffic | null> {
  const chain = chainOf(game, group.start);
  const throws = yield* groupThrowsOf(chain, group.players, budget);
  if (!throws?.every(Number.isFinite)) return null;
  if (!needsPlay(chain, group.players)) {
    const fewest = fewestMoves(chain);
    for (const square of restingSquares(chain)) if (fewest[square] < 0) throws[square] = Number.NaN;
  }
  return trafficFrom(chain, throws);
}

/** Counts one pawn's visits to each square, until 99.9% of games are over or the `budget` of effort is spent. */
export function* visitsOf(game: Game, budget: number): Task<Float64Array> {
  const chain = chainOf(game);
  const distribution = new Distribution(chain, restingSquares(chain));
  const throws = new Float64Array(chain.goal + 1);
  while (distribution.playing > 0.001 && distribution.effort < budget) {
    distribution.advance();
    distribution.addThrows(throws, 1);
    if (distribution.moves % 8 === 0) yield;
  }
  return visitsFrom(trafficFrom(chain, throws));
}
