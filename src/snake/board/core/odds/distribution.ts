import type { Task } from '../../../../common/core/task.ts';
import { DIE_FACES } from '../rules.ts';
import { type Chain, restingSquares, turnsAreMoves } from './chain.ts';
import { Rerolls } from './rerolls.ts';

/** Shares below this are dropped: they change no figure, and subnormal numbers are very slow. */
const NEGLIGIBLE = 1e-280;
const SIXTH = 1 / DIE_FACES;
/** More than the relative error of one turn. */
const ROUNDING = 1e-14;
/** What a turn costs besides its squares, in squares. */
const MOVE_OVERHEAD = 40;

/** Bounds on the factor by which each turn shrinks the share of games still in play. */
export interface Decay {
  readonly least: number;
  readonly most: number;
}

/** The share of all games that has the pawn on each square, between two turns. */
interface Spread {
  /** Those that roll in the next turn. */
  readonly ready: Float64Array;
  /** Those that miss it. */
  readonly missing: Float64Array;
}

/** The probability of standing on each square, as a share of all games, carried forward turn by turn. Nothing is sampled. */
export class Distribution {
  /** The share that is on the squares followed, and so is still in play. */
  playing = 1;
  /** The turns played so far, missed ones too. */
  moves = 0;
  readonly #chain: Chain;
  readonly #squares: Int32Array;
  readonly #followed: Uint8Array;
  readonly #runEnds: Float64Array;
  /** Whether each turn is one throw of one die, and every square moves by it alike. */
  readonly #even: boolean;
  /** What rolling again adds to a turn, and room for the sum. Null if nothing rolls again. */
  readonly #again: { readonly rerolls: Rerolls; readonly throws: Float64Array } | null;
  #now: Spread;
  #earlier: Spread;

  /** Starts every game. Games that leave `squares` are no longer followed. */
  constructor(chain: Chain, squares: readonly number[]) {
    /** Makes room for a number on each square. */
    const zeros = (): Float64Array => new Float64Array(chain.goal + 1);
    this.#chain = chain;
    this.#squares = new Int32Array(squares);
    this.#followed = new Uint8Array(chain.goal + 1);
    for (const square of [...squares, chain.goal]) this.#followed[square] = 1;
    this.#even = turnsAreMoves(chain) && chain.lowestRoll === 1 && !chain.track.rules.sixToStart;
    this.#again = chain.costs.includes(0) ? { rerolls: new Rerolls(chain, squares), throws: zeros() } : null;
    this.#now = { ready: zeros(), missing: zeros() };
    this.#earlier = { ready: zeros(), missing: zeros() };
    this.#runEnds = new Float64Array(chain.faces + 1);
    this.#now.ready[chain.start] = 1;
  }

  /** The share of all games that begins its next turn with a roll from each square. */
  get shares(): Float64Array {
    return this.#now.ready;
  }

  /** The work done so far, in squares visited. */
  get effort(): number {
    const { goal, faces } = this.#chain;
    const evenly = faces === DIE_FACES ? goal : 2 * goal + (faces * Math.min(faces, goal)) / 2;
    const squares = this.#even ? evenly : goal * (1 + faces / 3) + (this.#again?.rerolls.effort ?? 0);
    return this.moves * (squares + MOVE_OVERHEAD);
  }

  /** Plays one turn in every game, and gives the share that it wins. */
  advance(): number {
    const before = this.#now;
    const after = this.#earlier;
    const { ready, missing } = after;
    const squares = this.#squares;
    let playing = 0;
    if (this.#even) this.#playEvenly(before.ready, ready.fill(0));
    else {
      this.#playAnyTurn(before, after);
      for (let index = 0; index < squares.length; index++) playing += missing[squares[index]];
    }
    for (let index = 0; index < squares.length; index++) playing += ready[squares[index]];
    this.playing = playing;
    this.#now = after;
    this.#earlier = before;
    this.moves++;
    return ready[this.#chain.goal];
  }

  /** Adds a multiple of the throws that the last turn made from each square to some `totals`. */
  addThrows(totals: Float64Array, factor: number): void {
    const throws = this.#again?.throws ?? this.#earlier.ready;
    for (let square = 0; square < this.#chain.goal; square++) totals[square] += throws[square] * factor;
  }

  /** Averages the turns to come over the games in play, given those of a pawn that is ready on each square. */
  meanLeft(turnsLeft: Float64Array): number {
    const { ready, missing } = this.#now;
    let sum = 0;
    for (const square of this.#squares) {
      if (ready[square] > 0) sum += ready[square] * turnsLeft[square];
      if (missing[square] > 0) sum += missing[square] * (turnsLeft[square] + 1);
    }
    return sum / this.playing;
  }

  /** Plays a turn by any rules: finds how often it throws from each square, and then makes the throws that end it. */
  #playAnyTurn(before: Spread, { ready, missing }: Spread): void {
    const { next, costs, faces, ways, falls } = this.#chain;
    const squares = this.#squares;
    const followed = this.#followed;
    const throws = this.#again?.throws ?? before.ready;
    this.#again?.throws.set(before.ready);
    this.#again?.rerolls.addTo(throws);
    ready.set(before.missing);
    missing.fill(0);
    for (let at = 0; at < squares.length; at++) {
      if (throws[squares[at]] <= NEGLIGIBLE) continue;
      const share = throws[squares[at]] / falls.length;
      for (let face = 0, index = squares[at] * faces; face < faces; face++, index++) {
        if (costs[index] === 0 || followed[next[index]] === 0) continue;
        (costs[index] === 1 ? ready : missing)[next[index]] += ways[face] * share;
      }
    }
  }

  /** Does the same several times as fast, where the chain is even. */
  #playEvenly(before: Float64Array, after: Float64Array): void {
    const { next, goal, faces } = this.#chain;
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

  /** Finds the least and the most by which the last turn scaled any share. No later turn goes beyond them. */
  decay(): Decay {
    const squares = this.#squares;
    let least = Number.POSITIVE_INFINITY;
    let most = 0;
    for (const part of ['ready', 'missing'] as const) {
      const before = this.#earlier[part];
      const after = this.#now[part];
      for (let index = 0; index < squares.length; index++) {
        const ratio = after[squares[index]] / before[squares[index]];
        if (ratio < least) least = ratio;
        if (ratio > most) most = ratio;
      }
    }
    return { least: least * (1 - ROUNDING), most: most * (1 + ROUNDING) };
  }
}

/** Works out the share of games that are not yet won after some turns. */
export function* shareSlowerThan(chain: Chain, moves: number): Task<number> {
  const distribution = new Distribution(chain, restingSquares(chain));
  while (distribution.moves < moves) {
    distribution.advance();
    yield;
  }
  return distribution.playing;
}

/** Each player has the same `chance`. The formula keeps the digits of very small chances. */
export function chanceOfAny(players: number, chance: number): number {
  return players === 1 ? chance : -Math.expm1(players * Math.log1p(-Math.min(1, chance)));
}
