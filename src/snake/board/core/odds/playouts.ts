import type { Random } from '../../../../common/core/random.ts';
import { bumps } from '../step.ts';
import { type Chain, stepOf } from './chain.ts';

/** One random number below this holds several throws, since drawing it costs more than playing them. */
const LARGEST_DRAW = 2 ** 30;

/** Plays whole games of several pawns with random dice. It allocates nothing as it plays. */
export class Playouts {
  /** The rolls of all games so far. */
  rolls = 0;
  /** The same, by the square that they were made from. */
  readonly throws: Float64Array;
  readonly #chain: Chain;
  readonly #random: Random;
  /** Whether each throw bumps a pawn that stands where it ends. */
  readonly #bumping: Uint8Array;
  readonly #squares: Int32Array;
  /** Whether each seat misses its next turn. */
  readonly #missing: Uint8Array;
  readonly #throwsPerDraw: number;
  #drawn = 0;
  #throwsLeft = 0;

  /** Seats the players. */
  constructor(chain: Chain, players: number, random: Random) {
    this.#chain = chain;
    this.#random = random;
    this.throws = new Float64Array(chain.goal + 1);
    this.#bumping = Uint8Array.from(chain.next, (to, index) =>
      Number(bumps(chain.track, stepOf(chain, index), to)),
    );
    this.#squares = new Int32Array(players);
    this.#missing = new Uint8Array(players);
    this.#throwsPerDraw = Math.floor(Math.log(LARGEST_DRAW) / Math.log(Math.max(2, chain.falls.length)));
  }

  /** Plays a game, and counts everyone's turns up to the winning one. It is null if the game goes past either limit. */
  play(mostTurns: number, mostRolls: number): number | null {
    const { goal, faces, next, costs, start } = this.#chain;
    const squares = this.#squares.fill(start);
    const missing = this.#missing.fill(0);
    const lastRoll = this.rolls + mostRolls;
    for (let turn = 1, seat = 0; turn <= mostTurns; turn++, seat = seat + 1 < squares.length ? seat + 1 : 0) {
      let cost = missing[seat];
      while (cost === 0) {
        if (this.rolls++ >= lastRoll) return null;
        this.throws[squares[seat]]++;
        const index = squares[seat] * faces + this.#throwDice();
        if (next[index] === goal) return turn;
        if (this.#bumping[index] === 1) this.#sendOff(next[index]);
        squares[seat] = next[index];
        cost = costs[index];
      }
      missing[seat] = cost - 1;
    }
    return null;
  }

  /** Takes every pawn on a square off the board. */
  #sendOff(square: number): void {
    const squares = this.#squares;
    for (let seat = 0; seat < squares.length; seat++) if (squares[seat] === square) squares[seat] = 0;
  }

  /** Picks a face by its chance. */
  #throwDice(): number {
    const { falls } = this.#chain;
    if (this.#throwsLeft === 0) {
      this.#drawn = this.#random(0, falls.length ** this.#throwsPerDraw - 1) | 0;
      this.#throwsLeft = this.#throwsPerDraw;
    }
    const rest = (this.#drawn / falls.length) | 0;
    const fall = this.#drawn - rest * falls.length;
    this.#drawn = rest;
    this.#throwsLeft--;
    return falls[fall];
  }
}
