import type { SolverState } from './state.ts';

/** Two paths that set out differently, and two that arrive differently. */
const PATHS = 4;

/**
 * Remembers, for each gap, paths which prove that nothing can be deduced there. Checking that they still stand is far
 * cheaper than searching again, and is valid whatever has been tried or taken back since.
 */
export class Witnesses {
  private readonly state: SolverState;
  private readonly stride: number;
  /** By the gap's first square: its last square, its count of missing numbers (0 for no record), and the edges. */
  private readonly last: Int16Array;
  private readonly missing: Uint8Array;
  private readonly edges: Int32Array;
  private first = 0;
  private cursor = 0;

  /** Makes room for gaps of up to `longest` missing numbers. */
  constructor(state: SolverState, longest: number) {
    const { squares } = state.network;
    this.state = state;
    this.stride = PATHS * (longest + 1);
    this.last = new Int16Array(squares);
    this.missing = new Uint8Array(squares);
    this.edges = new Int32Array(squares * this.stride);
  }

  /** Starts a new record for the gap after a square. */
  begin(first: number): void {
    this.first = first;
    this.missing[first] = 0;
    this.cursor = first * this.stride;
  }

  /** Adds an edge of one of the paths. */
  add(edge: number): void {
    this.edges[this.cursor++] = edge;
  }

  /** Ends the record, once all four paths are in it. */
  complete(last: number, missing: number): void {
    this.last[this.first] = last;
    this.missing[this.first] = missing;
  }

  /** Tells whether this gap has a record whose paths are still open, and still run over unnumbered squares. */
  hold(first: number, last: number, missing: number): boolean {
    if (this.missing[first] !== missing || this.last[first] !== last) return false;
    const { open, number, network } = this.state;
    for (let at = first * this.stride, end = at + PATHS * (missing + 1); at < end; at++) {
      const edge = this.edges[at];
      const square = network.target[edge];
      if (open[edge] === 0 || (number[square] !== 0 && square !== last)) return false;
    }
    return true;
  }
}
