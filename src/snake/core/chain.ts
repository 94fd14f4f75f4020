import { type Board, goalOf } from './board.ts';
import { DIE_FACES } from './game.ts';

/** A board as a Markov chain: where each face of the die leads from each square before the goal. */
export interface Chain {
  readonly goal: number;
  /** The square reached from `square` with `roll` is at `square * DIE_FACES + roll - 1`. */
  readonly next: Int32Array;
}

/** Tabulates every move of a board. */
export function chainOf(board: Board): Chain {
  const goal = goalOf(board);
  const destination = new Int32Array(goal + 1).map((_, square) => square);
  for (const { from, to } of board.jumps) if (from < goal) destination[from] = to;
  const next = new Int32Array(goal * DIE_FACES);
  for (let square = 0, move = 0; square < goal; square++) {
    for (let roll = 1; roll <= DIE_FACES; roll++) next[move++] = destination[Math.min(square + roll, goal)];
  }
  return { goal, next };
}

/** Gives, for each square, the fewest throws of a die that win from it, or -1 where none do. */
export function fewestMoves({ goal, next }: Chain): Int32Array {
  // The moves that arrive at a square form a linked list, so that the search can walk backwards from the goal.
  const lastArrival = new Int32Array(goal + 1).fill(-1);
  const earlierArrival = new Int32Array(next.length);
  for (let move = 0; move < next.length; move++) {
    earlierArrival[move] = lastArrival[next[move]];
    lastArrival[next[move]] = move;
  }
  const fewest = new Int32Array(goal + 1).fill(-1);
  fewest[goal] = 0;
  const queue = [goal];
  for (const square of queue) {
    for (let move = lastArrival[square]; move >= 0; move = earlierArrival[move]) {
      const source = Math.floor(move / DIE_FACES);
      if (fewest[source] >= 0) continue;
      fewest[source] = fewest[square] + 1;
      queue.push(source);
    }
  }
  return fewest;
}
