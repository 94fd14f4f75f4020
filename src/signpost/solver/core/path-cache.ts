import type { SolverState } from './state.ts';

/** The most paths for a gap: two with different first links, and two with different last links. */
export const PATHS = 4;

/**
 * Remembers, for each gap, paths which prove that nothing can be deduced there. Checking that they are still open is
 * far cheaper than searching again, and is valid whatever has been tried or taken back since.
 */
export class PathCache {
  /** A record for each square that may start a gap: the gap's last square, its span (0 for none), a count and that many edges. */
  readonly #records: Int32Array;
  readonly #recordSize: number;

  /** Makes room for gaps of up to `longest` missing numbers. */
  constructor(squares: number, longest: number) {
    this.#recordSize = 3 + PATHS * (longest + 1);
    this.#records = new Int32Array(squares * this.#recordSize);
  }

  /** Keeps the edges of a gap's paths, which are the first `count` of `edges`. */
  store(first: number, last: number, missing: number, edges: Int32Array, count: number): void {
    const records = this.#records;
    const record = first * this.#recordSize;
    records[record] = last;
    records[record + 1] = missing;
    records[record + 2] = count;
    for (let at = 0; at < count; at++) records[record + 3 + at] = edges[at];
  }

  /** Tells whether this gap has paths that are still open, and still run over unnumbered squares. */
  hasOpenPaths(
    { open, number, network }: SolverState,
    first: number,
    last: number,
    missing: number,
  ): boolean {
    const { target } = network;
    const records = this.#records;
    const record = first * this.#recordSize;
    if (records[record] !== last || records[record + 1] !== missing) return false;
    for (let at = record + 3, end = at + records[record + 2]; at < end; at++) {
      const edge = records[at];
      const square = target[edge];
      if (open[edge] === 0 || (number[square] !== 0 && square !== last)) return false;
    }
    return true;
  }
}
