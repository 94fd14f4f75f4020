import type { Task } from '../../../common/core/task.ts';
import { DIE_FACES } from '../game.ts';
import type { Chain } from './chain.ts';

/** What was learnt by eliminating a square that play can fall back to. */
interface Pivot {
  /** The chance of leaving for good or for a lower square, rather than coming back here. */
  readonly leaving: number;
  /** Where play goes when it does leave, as a row. */
  readonly row: Float64Array;
  /** The higher squares that could fall back here, and each one's chance of it. */
  readonly dependants: number[];
  readonly chances: number[];
}

/** A square's row, which still refers to the returns below `width`. */
interface KeptRow {
  readonly row: Float64Array;
  width: number;
}

const AT_ONCE = 4;
/** All kept rows catch up after this many returns, while those returns' rows are still in the processor's cache. */
const BATCH = 16;

/**
 * Adds multiples of up to four rows to the first entries of another. This loop is nearly all the cost of a large
 * board, and four rows in one pass take half the time of four passes.
 */
function addRows(
  target: Float64Array,
  rows: readonly Float64Array[],
  factors: readonly number[],
  length: number,
): void {
  if (rows.length === 0) return;
  const [a, b, c, d] = [rows[0], rows[1] ?? rows[0], rows[2] ?? rows[0], rows[3] ?? rows[0]];
  const [p, q, r, s] = [factors[0], factors[1] ?? 0, factors[2] ?? 0, factors[3] ?? 0];
  for (let at = 0; at < length; at++) target[at] += p * a[at] + q * b[at] + (r * c[at] + s * d[at]);
}

/** Sets the first entries of a row to the mean of six others. */
function averageRows(target: Float64Array, rows: readonly Float64Array[], length: number): void {
  const [a, b, c, d, e, f] = [rows[0], rows[1], rows[2], rows[3], rows[4], rows[5]];
  for (let at = 0; at < length; at++)
    target[at] = (a[at] + b[at] + c[at] + (d[at] + e[at] + f[at])) * (1 / DIE_FACES);
}

/**
 * Solves `x = reward + P x` on a chain by eliminating squares from the top down, with no subtraction anywhere
 * (the method of Grassmann, Taksar and Heyman), so even a game of 10^12 moves keeps all its digits.
 *
 * Play only ever falls back to a few "returns": the ends of snakes, and what an overshoot leads to. So a square is summed
 * up by a short row: entry 0 is its chance of ending the game, and entry k that of first falling back to the kth return.
 */
export class Elimination {
  readonly #chain: Chain;
  readonly #squares: readonly number[];
  readonly #inPlay: Uint8Array;
  /** The returns in rising order, from index 1, and each square's index among them or 0. */
  readonly #returns: number[] = [-1];
  readonly #columnOf: Int32Array;
  readonly #pivots: Pivot[] = [];
  readonly #zeros: Float64Array;

  /** Takes the squares in play, in rising order; the game must be able to end from each. Any other square ends it. */
  private constructor(chain: Chain, squares: readonly number[]) {
    this.#chain = chain;
    this.#squares = squares;
    this.#inPlay = new Uint8Array(chain.goal + 1);
    this.#columnOf = new Int32Array(chain.goal + 1);
    this.#zeros = new Float64Array(squares.length + 1);
    for (const square of squares) this.#inPlay[square] = 1;
  }

  /** Does the costly part, after which each `solve` is quick. */
  static *of(chain: Chain, squares: readonly number[]): Task<Elimination> {
    const elimination = new Elimination(chain, squares);
    yield* elimination.#eliminate(elimination.#findReturns());
    return elimination;
  }

  /** Gives the expected sum of `reward` over the squares that play rests on, from each square to the end. */
  solve(reward: (square: number) => number): Float64Array {
    const [squares, returns, columnOf] = [this.#squares, this.#returns, this.#columnOf];
    // First what is gathered before falling back, then the returns from the lowest up, then all the rest.
    const gathered = new Float64Array(this.#chain.goal + 1);
    const value = new Float64Array(gathered.length);
    for (let index = squares.length - 1; index >= 0; index--) {
      const square = squares[index];
      gathered[square] = reward(square) + this.#meanAfter(square, gathered);
      if (columnOf[square] === 0) continue;
      const { leaving, dependants, chances } = this.#pivots[columnOf[square]];
      value[square] = gathered[square] /= leaving;
      for (let at = 0; at < dependants.length; at++) gathered[dependants[at]] += chances[at] * value[square];
    }
    for (let column = 1; column < returns.length; column++) {
      const { row } = this.#pivots[column];
      for (let lower = 1; lower < column; lower++) {
        if (row[lower] > 0) value[returns[column]] += row[lower] * value[returns[lower]];
      }
    }
    for (let index = squares.length - 1; index >= 0; index--) {
      const square = squares[index];
      if (columnOf[square] === 0) value[square] = reward(square) + this.#meanAfter(square, value);
    }
    return value;
  }

  /** Averages some values over the squares that one roll leads to. */
  #meanAfter(square: number, values: Float64Array): number {
    const { next } = this.#chain;
    let sum = 0;
    for (let move = square * DIE_FACES, end = move + DIE_FACES; move < end; move++) sum += values[next[move]];
    return sum / DIE_FACES;
  }

  /** Numbers the returns. Gives, for each square, the lowest that leads up to it, after which its row can go. */
  #findReturns(): Int32Array {
    const { goal, next } = this.#chain;
    const lowestSource = new Int32Array(goal + 1).fill(goal);
    for (const square of this.#squares) {
      for (let move = square * DIE_FACES, end = move + DIE_FACES; move < end; move++) {
        if (next[move] <= square) this.#columnOf[next[move]] = this.#inPlay[next[move]];
        else lowestSource[next[move]] = Math.min(lowestSource[next[move]], square);
      }
    }
    for (const square of this.#squares) {
      if (this.#columnOf[square] !== 0) this.#columnOf[square] = this.#returns.push(square) - 1;
    }
    return lowestSource;
  }

  /** Works out each square's row from those above it, keeping only the rows that lower squares still need. */
  *#eliminate(lowestSource: Int32Array): Task<void> {
    const { next } = this.#chain;
    const kept = new Map<number, KeptRow>();
    const spare: Float64Array[] = [];
    let width = this.#returns.length;
    for (let index = this.#squares.length - 1; index >= 0; index--) {
      const square = this.#squares[index];
      const row = spare.pop() ?? new Float64Array(width);
      this.#fillRow(square, row, kept, width);
      for (let move = square * DIE_FACES, end = move + DIE_FACES; move < end; move++) {
        const finished = lowestSource[next[move]] === square && kept.get(next[move]);
        if (finished && kept.delete(next[move])) spare.push(finished.row);
      }
      if (this.#columnOf[square] !== 0) {
        this.#removeReturn(--width, row);
        if (width % BATCH === 0) yield* this.#narrowAll(kept, width);
      }
      if (lowestSource[square] < square) kept.set(square, { row, width });
      else spare.push(row);
      if (index % 64 === 0) yield;
    }
  }

  /** Makes a square's row the mean of the rows that its six rolls lead to. */
  #fillRow(square: number, row: Float64Array, kept: ReadonlyMap<number, KeptRow>, width: number): void {
    const { next } = this.#chain;
    const rows: Float64Array[] = [];
    for (let move = square * DIE_FACES, end = move + DIE_FACES; move < end; move++) {
      const above = kept.get(next[move]);
      rows.push(above ? this.#narrow(next[move], above, width) : this.#zeros);
    }
    averageRows(row, rows, width);
    for (let face = 0; face < DIE_FACES; face++) {
      if (rows[face] === this.#zeros) row[this.#columnOf[next[square * DIE_FACES + face]]] += 1 / DIE_FACES;
    }
  }

  /** Takes the highest return out of its own row, by rescaling the rest. */
  #removeReturn(column: number, row: Float64Array): void {
    let leaving = 0;
    for (let index = 0; index < column; index++) leaving += row[index];
    // A chance too small for a double makes the game infinitely long, not NaN.
    if (leaving === 0) leaving = row[0] = Number.MIN_VALUE;
    for (let index = 0; index < column; index++) row[index] /= leaving;
    this.#pivots[column] = { leaving, row: row.slice(0, column), dependants: [], chances: [] };
  }

  /** Brings every kept row up to date. */
  *#narrowAll(kept: ReadonlyMap<number, KeptRow>, width: number): Task<void> {
    for (const [square, row] of kept) {
      this.#narrow(square, row, width);
      if (width > 256) yield;
    }
  }

  /** Takes out of a square's row the returns that have been eliminated since it was last used. */
  #narrow(square: number, kept: KeptRow, width: number): Float64Array {
    const { row } = kept;
    while (kept.width > width) {
      const rows: Float64Array[] = [];
      const factors: number[] = [];
      while (kept.width > width && rows.length < AT_ONCE) {
        const column = --kept.width;
        let chance = row[column];
        for (let at = 0; at < rows.length; at++) chance += factors[at] * rows[at][column];
        if (chance === 0) continue;
        const pivot = this.#pivots[column];
        pivot.dependants.push(square);
        pivot.chances.push(chance);
        rows.push(pivot.row);
        factors.push(chance);
      }
      addRows(row, rows, factors, kept.width);
    }
    return row;
  }
}
