import type { Task } from '../../../../common/core/task.ts';

/** No array may be larger than a block. The longest row, on the largest board, takes 80 kB. */
const BLOCK_BYTES = 1 << 20;

/** A source of typed arrays, which may hold old values. */
export interface Memory {
  floats(length: number): Float64Array;
  integers(length: number): Int32Array;
}

/** Makes new arrays, for results that outlive a task. */
export const HEAP: Memory = {
  floats: (length) => new Float64Array(length),
  integers: (length) => new Int32Array(length),
};

/**
 * Hands out typed arrays from blocks of memory that the next task uses again. The editor solves a board after every
 * edit, and fresh megabytes each time can leave GJS in the middle of a collection, where it blocks all callbacks.
 */
export class Arena implements Memory {
  static readonly #idle: Arena[] = [];
  readonly #blocks: ArrayBuffer[] = [];
  #block = -1;
  #used = BLOCK_BYTES;

  /** Runs a task with an arena of its own. The arrays must not be used once it has ended or been cancelled. */
  static *lend<Value>(task: (arena: Arena) => Task<Value>): Task<Value> {
    const arena = Arena.#idle.pop() ?? new Arena();
    try {
      return yield* task(arena);
    } finally {
      arena.#block = -1;
      arena.#used = BLOCK_BYTES;
      Arena.#idle.push(arena);
    }
  }

  /** The array is not cleared, so it may hold old values. */
  floats(length: number): Float64Array {
    const offset = this.#reserve(8 * length);
    return new Float64Array(this.#blocks[this.#block], offset, length);
  }

  /** The array is not cleared, so it may hold old values. */
  integers(length: number): Int32Array {
    const offset = this.#reserve(8 * Math.ceil(length / 2));
    return new Int32Array(this.#blocks[this.#block], offset, length);
  }

  /** Returns the offset of the bytes, and moves on to the next block if this one is full. */
  #reserve(bytes: number): number {
    if (this.#used + bytes >= BLOCK_BYTES) {
      this.#blocks[++this.#block] ??= new ArrayBuffer(BLOCK_BYTES);
      this.#used = 0;
    }
    this.#used += bytes;
    return this.#used - bytes;
  }
}
