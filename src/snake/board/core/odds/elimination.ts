import { finish, type Task } from '../../../../common/core/task.ts';
import { Arena, HEAP, type Memory } from './arena.ts';
import type { Chain } from './chain.ts';
import { addMultiples, averageRows, BLOCK } from './rows.ts';

/** What was learnt by eliminating a square that play can fall back to. */
interface Pivot {
  /** The chance of leaving for good or for a lower square, rather than coming back here. */
  readonly leaving: number;
  /** Where play goes when it does leave, as a row. */
  readonly row: Float64Array;
  /** The higher squares that could fall back here, and each one's chance of it. */
  readonly dependants: Int32Array;
  readonly chances: Float64Array;
  /** How many of those have been found. */
  count: number;
}

/** A square's row, which still refers to the returns below `width`. */
interface KeptRow {
  readonly square: number;
  readonly row: Float64Array;
  width: number;
}

/** All kept rows are updated after this many returns, while the rows of those returns are still in the processor's cache. */
const BATCH = 16;

/**
 * Solves `x = reward + P x` on a chain by eliminating squares from the top down, with no subtraction anywhere
 * (the method of Grassmann, Taksar and Heyman), so even a game of 10^12 moves keeps all its digits.
 *
 * Play only ever falls back to a few "returns": the ends of snakes, and what an overshoot leads to. So a square is summed
 * up by a short row: entry 0 is its chance of ending the game, and entry k that of first falling back to the kth return.
 */
export class Elimination {
  readonly #memory: Memory;
  readonly #chain: Chain;
  readonly #squares: readonly number[];
  readonly #inPlay: Uint8Array;
  /** The returns in rising order, from index 1, and each square's index among them or 0. */
  readonly #returns: number[] = [-1];
  readonly #columnOf: Int32Array;
  readonly #pivots: Pivot[] = [];
  readonly #zeros: Float64Array;
  // Scratch space for the inner loops, which allocate nothing.
  readonly #factors = new Float64Array(BLOCK * BLOCK);
  readonly #group: KeptRow[] = [];
  readonly #targets: Float64Array[] = [];
  readonly #pending: Float64Array[] = [];
  readonly #rowsAfterRoll: Float64Array[] = [];
  #flows?: { readonly first: Float64Array; readonly later: Float64Array };

  /** Takes the squares in play, in rising order; the game must be able to end from each. Any other square ends it. */
  private constructor(chain: Chain, squares: readonly number[], memory: Memory) {
    this.#memory = memory;
    this.#chain = chain;
    this.#squares = squares;
    this.#inPlay = new Uint8Array(chain.goal + 1);
    this.#columnOf = new Int32Array(chain.goal + 1);
    this.#zeros = new Float64Array(squares.length + 1);
    for (const square of squares) this.#inPlay[square] = 1;
  }

  /** Does the costly part, and gives what `use` makes of the result. Each `solve` is quick, but works only within `use`. */
  static run<Value>(
    chain: Chain,
    squares: readonly number[],
    use: (system: Elimination) => Value,
  ): Task<Value> {
    return Arena.lend(function* (arena): Task<Value> {
      const system = new Elimination(chain, squares, arena);
      yield* system.#eliminate(system.#findReturns());
      return use(system);
    });
  }

  /** Does the costly part at once, for a system that is used for longer than one task. */
  static keep(chain: Chain, squares: readonly number[]): Elimination {
    const system = new Elimination(chain, squares, HEAP);
    finish(system.#eliminate(system.#findReturns()));
    return system;
  }

  /** The work of one `solve` or `countThrows`, in squares visited. */
  get effort(): number {
    return (this.#squares.length * this.#chain.faces) / 2 + this.#returns.length ** 2 / 5;
  }

  /** Works out, from each square to the end, the expected sum of `reward` over the squares that play rests on. */
  solve(reward: (square: number) => number): Float64Array {
    const [squares, returns, columnOf] = [this.#squares, this.#returns, this.#columnOf];
    // Three passes: the reward collected before play falls back, the returns from the lowest up, and the other squares.
    const gathered = new Float64Array(this.#chain.goal + 1);
    const value = new Float64Array(gathered.length);
    for (let index = squares.length - 1; index >= 0; index--) {
      const square = squares[index];
      gathered[square] = reward(square) + this.#meanAfter(square, gathered);
      if (columnOf[square] === 0) continue;
      const { leaving, dependants, chances, count } = this.#pivots[columnOf[square]];
      value[square] = gathered[square] /= leaving;
      for (let at = 0; at < count; at++) gathered[dependants[at]] += chances[at] * value[square];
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

  /** Changes the games that begin on each square in play into the expected throws from it, by running `solve` backwards. */
  countThrows(counts: Float64Array): void {
    const [squares, returns, columnOf] = [this.#squares, this.#returns, this.#columnOf];
    // Three passes: the throws before play first reaches a return, the returns from the highest down, and all later throws.
    this.#flows ??= { first: new Float64Array(counts.length), later: new Float64Array(counts.length) };
    const { first, later } = this.#flows;
    first.set(counts);
    later.fill(0);
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index];
      counts[square] = columnOf[square] === 0 ? first[square] : 0;
      if (columnOf[square] === 0) this.#spread(square, first);
    }
    for (let column = returns.length - 1; column > 0; column--) {
      const { row } = this.#pivots[column];
      for (let lower = 1; lower < column; lower++)
        first[returns[lower]] += row[lower] * first[returns[column]];
    }
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index];
      if (columnOf[square] !== 0) {
        const { leaving, dependants, chances, count } = this.#pivots[columnOf[square]];
        for (let at = 0; at < count; at++) later[square] += chances[at] * later[dependants[at]];
        later[square] = (later[square] + first[square]) / leaving;
      }
      counts[square] += later[square];
      this.#spread(square, later);
    }
  }

  /** Shares a square's value out among the squares that one roll leads to. */
  #spread(square: number, values: Float64Array): void {
    const { next, faces, ways, falls } = this.#chain;
    const share = values[square] / falls.length;
    for (let face = 0; face < faces; face++) values[next[square * faces + face]] += ways[face] * share;
  }

  /** Averages some values over the squares that one roll leads to. */
  #meanAfter(square: number, values: Float64Array): number {
    const { next, faces, ways, falls } = this.#chain;
    let sum = 0;
    for (let face = 0; face < faces; face++) sum += ways[face] * values[next[square * faces + face]];
    return sum / falls.length;
  }

  /** Numbers the returns, and finds for each square the lowest square that leads up to it: the last to need its row. */
  #findReturns(): Int32Array {
    const { goal, next, faces } = this.#chain;
    const lowestSource = new Int32Array(goal + 1).fill(goal);
    for (const square of this.#squares) {
      for (let move = square * faces, end = move + faces; move < end; move++) {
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
    const { next, faces } = this.#chain;
    const kept = new Map<number, KeptRow>();
    const spare: Float64Array[] = [];
    let width = this.#returns.length;
    for (let index = this.#squares.length - 1; index >= 0; index--) {
      const square = this.#squares[index];
      const row = spare.pop() ?? this.#memory.floats(width);
      this.#fillRow(square, row, kept, width);
      for (let move = square * faces, end = move + faces; move < end; move++) {
        const finished = lowestSource[next[move]] === square && kept.get(next[move]);
        if (finished && kept.delete(next[move])) spare.push(finished.row);
      }
      if (this.#columnOf[square] !== 0) {
        this.#removeReturn(--width, row, kept.size);
        if (width % BATCH === 0) yield* this.#narrowAll(kept, width);
      }
      if (lowestSource[square] < square) kept.set(square, { square, row, width });
      else spare.push(row);
      if (index % 64 === 0) yield;
    }
  }

  /** Makes a square's row the mean of the rows that its rolls lead to. */
  #fillRow(square: number, row: Float64Array, kept: ReadonlyMap<number, KeptRow>, width: number): void {
    const { next, faces, ways, falls } = this.#chain;
    const rows = this.#rowsAfterRoll;
    for (let face = 0; face < faces; face++) {
      const above = kept.get(next[square * faces + face]);
      if (above && above.width > width) {
        this.#group[0] = above;
        this.#narrowGroup(1, width);
      }
      rows[face] = above?.row ?? this.#zeros;
    }
    averageRows(row, rows, ways, falls.length, width);
    for (let face = 0; face < faces; face++) {
      if (rows[face] === this.#zeros)
        row[this.#columnOf[next[square * faces + face]]] += ways[face] / falls.length;
    }
  }

  /** Takes the highest return out of its own row, by rescaling the rest. Only kept rows can depend on it. */
  #removeReturn(column: number, row: Float64Array, keptCount: number): void {
    let leaving = 0;
    for (let index = 0; index < column; index++) leaving += row[index];
    // A chance too small for a double makes the game infinitely long, not NaN.
    if (leaving === 0) leaving = row[0] = Number.MIN_VALUE;
    const copy = this.#memory.floats(column);
    for (let index = 0; index < column; index++) copy[index] = row[index] /= leaving;
    this.#pivots[column] = {
      leaving,
      row: copy,
      dependants: this.#memory.integers(keptCount),
      chances: this.#memory.floats(keptCount),
      count: 0,
    };
  }

  /** Brings every kept row up to date, a block of rows at a time. */
  *#narrowAll(kept: ReadonlyMap<number, KeptRow>, width: number): Task<void> {
    let size = 0;
    for (const row of kept.values()) {
      this.#group[size++] = row;
      if (size < BLOCK) continue;
      this.#narrowGroup(size, width);
      size = 0;
      if (width > 256) yield;
    }
    this.#narrowGroup(size, width);
  }

  /** Takes out of the group's first `size` rows the returns that have been eliminated since each was last used. */
  #narrowGroup(size: number, width: number): void {
    const group = this.#group;
    const targets = this.#targets;
    const pending = this.#pending;
    let column = width;
    for (let index = 0; index < size; index++) {
      targets[index] = group[index].row;
      column = Math.max(column, group[index].width);
    }
    while (column > width) {
      let count = 0;
      this.#factors.fill(0);
      while (column > width && count < BLOCK) {
        if (this.#noteChances(size, --column, count)) pending[count++] = this.#pivots[column].row;
      }
      if (count === 0) continue;
      // A short block is padded with any row, since its factors are 0.
      while (count < BLOCK) pending[count++] = pending[0];
      addMultiples(targets, size, pending, this.#factors, column);
    }
    for (let index = 0; index < size; index++) group[index].width = width;
  }

  /** Works out each row's chance of falling back to a return, as if the pending rows were added. Tells if any has one. */
  #noteChances(size: number, column: number, pendingCount: number): boolean {
    const group = this.#group;
    const pending = this.#pending;
    const factors = this.#factors;
    const pivot = this.#pivots[column];
    const known = pivot.count;
    for (let index = 0; index < size; index++) {
      const { square, row, width } = group[index];
      let chance = column < width ? row[column] : 0;
      for (let at = 0; at < pendingCount; at++) chance += factors[index * BLOCK + at] * pending[at][column];
      if (chance === 0) continue;
      factors[index * BLOCK + pendingCount] = chance;
      pivot.dependants[pivot.count] = square;
      pivot.chances[pivot.count++] = chance;
    }
    return pivot.count > known;
  }
}
