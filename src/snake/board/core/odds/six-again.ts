import type { Chain } from './chain.ts';
import { MOVE_OVERHEAD, NEGLIGIBLE } from './distribution.ts';

/** A run of sixes is followed until it is this unlikely, beside the turn that began it. */
const LONGEST_RUN = 1e-18;

/** Like `Distribution`, but a step is a whole turn in which the die's highest face rolls again. */
export class SixAgainTurns {
  readonly shares: Float64Array;
  /** The share that is on the squares followed, and so is still in play. */
  playing = 1;
  /** The work done so far, in squares visited. */
  effort = 0;
  readonly #chain: Chain;
  readonly #squares: readonly number[];
  readonly #rolling: Float64Array;

  /** Starts every game. Games that leave `squares` are no longer followed. The die must have two faces or more. */
  constructor(chain: Chain, squares: readonly number[]) {
    this.#chain = chain;
    this.#squares = squares;
    this.shares = new Float64Array(chain.goal + 1);
    this.#rolling = new Float64Array(chain.goal + 1);
    this.shares[chain.start] = 1;
  }

  /** Plays one turn in every game, and gives the share that it wins. */
  advance(): number {
    const { next, goal, faces } = this.#chain;
    const squares = this.#squares;
    const rolling = this.#rolling.fill(0);
    const shares = this.shares;
    let won = 0;
    // First, how often the die is thrown from each square: at the start of the turn, or after some sixes.
    for (let index = 0; index < squares.length; index++) {
      let square = squares[index];
      let share = shares[square] > NEGLIGIBLE ? shares[square] : 0;
      for (const least = share * LONGEST_RUN; share > least && square < goal; this.effort++) {
        rolling[square] += share;
        square = next[(square + 1) * faces - 1];
        share /= faces;
      }
      if (square === goal) won += share;
    }
    shares.fill(0);
    for (let index = 0; index < squares.length; index++) {
      const share = rolling[squares[index]] / faces;
      for (let move = squares[index] * faces, end = move + faces - 1; move < end; move++)
        shares[next[move]] += share;
    }
    this.playing = 0;
    for (let index = 0; index < squares.length; index++) this.playing += shares[squares[index]];
    this.effort += goal + MOVE_OVERHEAD;
    return won + shares[goal];
  }
}
