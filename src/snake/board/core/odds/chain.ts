import type { Game } from '../game.ts';
import { step, trackOf } from '../step.ts';

/** A board as a Markov chain: where each face of the die leads from each square before the goal. */
export interface Chain {
  readonly faces: number;
  readonly start: number;
  readonly goal: number;
  /** The square reached from `square` with `roll` is at `square * faces + roll - 1`. */
  readonly next: Int32Array;
}

/** Tabulates every move of a board. */
export function chainOf(game: Game, start = 0): Chain {
  const track = trackOf(game);
  const [faces] = game.rules.dice;
  const { goal, ends } = track;
  const next = new Int32Array(goal * faces);
  for (let square = 0, move = 0; square < goal; square++) {
    // Only a roll past the goal needs the rules. Looking the others up is four times as fast.
    for (let landing = square + 1; landing <= square + faces; landing++)
      next[move++] = landing <= goal ? ends[landing] : step(track, square, landing - square).square;
  }
  return { goal, next, faces, start };
}

/** Counts the fewest throws from each square to one of `ends`. It is -1 where there is no way. */
export function fewestMoves({ goal, next, faces }: Chain, ends: readonly number[] = [goal]): Int32Array {
  // The moves that arrive at a square form a linked list, so that the search can walk backwards.
  const lastArrival = new Int32Array(goal + 1).fill(-1);
  const earlierArrival = new Int32Array(next.length);
  for (let move = 0; move < next.length; move++) {
    earlierArrival[move] = lastArrival[next[move]];
    lastArrival[next[move]] = move;
  }
  const fewest = new Int32Array(goal + 1).fill(-1);
  const queue = [...ends];
  for (const end of ends) fewest[end] = 0;
  for (let index = 0; index < queue.length; index++) {
    for (let move = lastArrival[queue[index]]; move >= 0; move = earlierArrival[move]) {
      const source = Math.floor(move / faces);
      if (fewest[source] >= 0) continue;
      fewest[source] = fewest[queue[index]] + 1;
      queue.push(source);
    }
  }
  return fewest;
}

/** Lists, in rising order, the squares before the goal on which dice can leave the player. */
export function restingSquares({ goal, next, faces, start }: Chain): number[] {
  const seen = new Uint8Array(goal + 1);
  const squares = [start];
  seen[start] = seen[goal] = 1;
  for (let index = 0; index < squares.length; index++) {
    for (let move = squares[index] * faces, end = move + faces; move < end; move++) {
      if (seen[next[move]] === 0) squares.push(next[move]);
      seen[next[move]] = 1;
    }
  }
  return Array.from(new Int32Array(squares).sort());
}

/** Picks the highest roll that keeps the game shortest at each step. The board must be winnable. */
export function shortestRolls({ next, faces, start }: Chain, fewest: Int32Array): number[] {
  const rolls: number[] = [];
  for (let square = start; fewest[square] > 0; ) {
    let roll = faces;
    while (fewest[next[square * faces + roll - 1]] !== fewest[square] - 1) roll--;
    rolls.push(roll);
    square = next[square * faces + roll - 1];
  }
  return rolls;
}
