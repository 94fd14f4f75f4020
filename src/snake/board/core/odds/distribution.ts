import type { Task } from '../../../../common/core/task.ts';
import { goalOf } from '../board.ts';
import type { Game } from '../game.ts';
import { DIE_FACES } from '../rules.ts';
import { type Chain, chainOf, restingSquares } from './chain.ts';

/** Shares below this are dropped: they change no figure, and subnormal numbers are very slow. */
export const NEGLIGIBLE = 1e-280;
const SIXTH = 1 / DIE_FACES;
/** More than the relative error of one move. */
const ROUNDING = 1e-14;
/** What a move costs besides its squares, in squares. */
export const MOVE_OVERHEAD = 40;

/** Bounds on the factor by which each move shrinks the share of games still in play. */
export interface Decay {
  readonly least: number;
  readonly most: number;
}

/** The probability of standing on each square, as a share of all games, carried forward move by move. Nothing is sampled. */
export class Distribution {
  shares: Float64Array;
  /** The share that is on the squares followed, and so is still in play. */
  playing = 1;
  moves = 0;
  readonly #chain: Chain;
  readonly #squares: Int32Array;
  readonly #followed: Uint8Array;
  readonly #runEnds: Float64Array;
  #earlier: Float64Array;

  /** Starts every game. Games that leave `squares` are no longer followed. */
  constructor(chain: Chain, squares: readonly number[]) {
    this.#chain = chain;
    this.#squares = new Int32Array(squares);
    this.#followed = new Uint8Array(chain.goal + 1);
    for (const square of [...squares, chain.goal]) this.#followed[square] = 1;
    this.shares = new Float64Array(chain.goal + 1);
    this.#earlier = new Float64Array(chain.goal + 1);
    this.#runEnds = new Float64Array(chain.faces + 1);
    this.shares[chain.start] = 1;
  }

  /** The work done so far, in squares visited. */
  get effort(): number {
    const { goal, faces } = this.#chain;
    const squares = faces === DIE_FACES ? goal : 2 * goal + (faces * Math.min(faces, goal)) / 2;
    return this.moves * (squares + MOVE_OVERHEAD);
  }

  /** Makes one move in every game, and gives the share that it wins. */
  advance(): number {
    const { next, goal, faces } = this.#chain;
    const before = this.shares;
    const after = this.#earlier.fill(0);
    const squares = this.#squares;
    const followed = this.#followed;
    const each = 1 / faces;
    if (faces === DIE_FACES) this.#landWithSixFaces(before, after);
    else this.#landWithAnyDie(before, after);
    for (let square = Math.max(0, goal - faces); square < goal; square++) {
      for (let roll = goal - square; roll <= faces; roll++) {
        const to = next[square * faces + roll - 1];
        if (followed[to] === 1) after[to] += before[square] * each;
      }
    }
    let playing = 0;
    for (let index = 0; index < squares.length; index++) playing += after[squares[index]];
    this.playing = playing;
    this.shares = after;
    this.#earlier = before;
    this.moves++;
    return after[goal];
  }

  /** Makes the moves that stop short of the goal. Each square sums the six before it, which is far quicker than spreading. */
  #landWithSixFaces(before: Float64Array, after: Float64Array): void {
    const { next, goal } = this.#chain;
    const followed = this.#followed;
    for (let landing = 1, a = 0, b = 0, c = 0, d = 0, e = 0; landing < goal; landing++) {
      const f = before[landing - 1] > NEGLIGIBLE ? before[landing - 1] : 0;
      const to = next[(landing - 1) * DIE_FACES];
      if (followed[to] === 1) after[to] += (a + b + (c + d) + (e + f)) * SIXTH;
      a = b;
      b = c;
      c = d;
      d = e;
      e = f;
    }
  }

  /**
   * Does the same for any die, in two passes and with no subtraction. The squares are cut into runs as long as the die.
   * Those that lead to a landing are then the start of one run and the end of the run before.
   */
  #landWithAnyDie(before: Float64Array, after: Float64Array): void {
    const { next, goal, faces } = this.#chain;
    const followed = this.#followed;
    const ends = this.#runEnds.fill(0);
    for (let first = 0; first < goal - 1; first += faces) {
      const length = Math.min(faces, goal - 1 - first);
      for (let at = 0, sum = 0; at < length; at++) {
        if (before[first + at] > NEGLIGIBLE) sum += before[first + at];
        const to = next[(first + at) * faces];
        if (followed[to] === 1) after[to] += (sum + ends[at + 1]) / faces;
      }
      for (let at = length - 1, sum = 0; at > 0; at--) {
        if (before[first + at] > NEGLIGIBLE) sum += before[first + at];
        ends[at] = sum;
      }
    }
  }

  /** Finds the least and the most by which the last move scaled any square's share. No later move goes beyond them. */
  decay(): Decay {
    const squares = this.#squares;
    const before = this.#earlier;
    const after = this.shares;
    let least = Number.POSITIVE_INFINITY;
    let most = 0;
    for (let index = 0; index < squares.length; index++) {
      const ratio = after[squares[index]] / before[squares[index]];
      if (ratio < least) least = ratio;
      if (ratio > most) most = ratio;
    }
    return { least: least * (1 - ROUNDING), most: most * (1 + ROUNDING) };
  }
}

/** Works out the share of games that are not yet won after some moves. */
export function* shareSlowerThan(chain: Chain, moves: number): Task<number> {
  const distribution = new Distribution(chain, restingSquares(chain));
  while (distribution.moves < moves) {
    distribution.advance();
    yield;
  }
  return distribution.playing;
}

/** Counts a game's landings on each square, until 99.9% of games are over or the `budget` of effort is spent. */
export function* visitsOf(game: Game, budget: number): Task<Float64Array> {
  const [chain, goal] = [chainOf(game), goalOf(game)];
  const resting = restingSquares(chain);
  const distribution = new Distribution(chain, resting);
  const rests = new Float64Array(goal + 1);
  while (distribution.playing > 0.001 && distribution.effort < budget) {
    for (let index = 0; index < resting.length; index++)
      rests[resting[index]] += distribution.shares[resting[index]];
    rests[goal] += distribution.advance();
    if (distribution.moves % 8 === 0) yield;
  }
  // No move ends where a jump starts, but each of the six squares before it leads there with one roll in six.
  const visits = rests.slice();
  for (const { from } of game.jumps) {
    if (from < goal)
      visits[from] =
        rests.subarray(Math.max(0, from - DIE_FACES), from).reduce((sum, share) => sum + share) / DIE_FACES;
  }
  return visits;
}

/** Each player has the same `chance`. The formula keeps the digits of very small chances. */
export function chanceOfAny(players: number, chance: number): number {
  return players === 1 ? chance : -Math.expm1(players * Math.log1p(-Math.min(1, chance)));
}
