import type { Task } from '../../../../common/core/task.ts';
import type { Game } from '../game.ts';
import { chainOf, fewestMoves, restingSquares } from './chain.ts';
import { type Group, groupThrowsOf } from './group.ts';

/** Mean counts in a game, by square, for all players together. NaN where a pawn that can no longer win may come. */
export interface Traffic {
  /** The moves that end on the square. */
  readonly arrivals: Float64Array;
  /** The moves that take the jump which starts on the square. */
  readonly jumps: Float64Array;
}

/** Counts where the moves of a game go. Returns null if that is out of reach. */
export function* trafficOf(game: Game, group: Group, budget: number): Task<Traffic | null> {
  const throws = yield* groupThrowsOf(game, group, budget);
  if (!throws?.every(Number.isFinite)) return null;
  const chain = chainOf(game, group.start);
  const { goal, faces, next } = chain;
  const landings = chainOf({ ...game, jumps: [] }, group.start).next;
  const fewest = fewestMoves(chain);
  const [arrivals, jumps] = [new Float64Array(goal + 1), new Float64Array(goal + 1)];
  for (const square of restingSquares(chain)) {
    const each = fewest[square] < 0 ? Number.NaN : throws[square] / faces;
    for (let move = square * faces, end = move + faces; move < end; move++) {
      arrivals[next[move]] += each;
      if (landings[move] !== next[move]) jumps[landings[move]] += each;
    }
  }
  return { arrivals, jumps };
}
