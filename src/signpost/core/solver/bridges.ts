import { NONE } from '../grid.ts';
import type { Adjacency } from './network.ts';
import type { SolverState } from './state.ts';
import { Witnesses } from './witnesses.ts';

/** The most missing numbers that a bridge may span. */
export const LONGEST_BRIDGE = 12;
const SEVERAL = -2;

/** Finds the links that every path between two placed numbers must use. */
export class Bridges {
  private readonly state: SolverState;
  /** For a chain's far end and a count of numbers still to fill: plus or minus `stamp`, if known in this search. */
  private readonly known: Int32Array;
  private readonly witnesses: Witnesses;
  private stamp = 0;
  private direction: Adjacency;
  private destination = NONE;

  /** Prepares to look at some state. */
  constructor(state: SolverState) {
    this.state = state;
    this.known = new Int32Array(state.network.squares * LONGEST_BRIDGE);
    this.witnesses = new Witnesses(state, LONGEST_BRIDGE);
    this.direction = state.network.forward;
  }

  /** Settles the state, then crosses gaps of up to `longest` missing numbers until nothing more follows. */
  close(longest: number): void {
    const { state } = this;
    const { squareOf } = state;
    state.settle();
    for (let links = NONE; longest > 0 && links !== state.links; ) {
      links = state.links;
      for (let low = 1; low < state.network.squares && state.unfinished; low++) {
        if (squareOf[low] === NONE || squareOf[low + 1] !== NONE) continue;
        let high = low + 2;
        while (squareOf[high] === NONE) high++;
        if (high - low - 1 <= longest) this.cross(low, high);
      }
    }
  }

  /** Makes a gap's first or last link if only one can be, or finds that no path crosses it. */
  private cross(low: number, high: number): void {
    const { state } = this;
    const [first, last] = [state.squareOf[low], state.squareOf[high]];
    if (this.witnesses.hold(first, last, high - low - 1)) return;
    this.witnesses.begin(first);
    let edge = this.onlyWay(state.network.forward, first, last, high - low - 1);
    if (edge === SEVERAL) edge = this.onlyWay(state.network.backward, last, first, high - low - 1);
    if (edge === SEVERAL) this.witnesses.complete(last, high - low - 1);
    if (edge === NONE) state.deadEnd = { kind: 'no-bridge', square: first };
    if (edge < 0) return;
    state.log?.push({ kind: 'bridge', link: state.linkOf(edge), gap: { low, high } });
    state.link(edge);
    state.settle();
  }

  /** Gives the one edge by which a path can set out to arrive after `missing` squares, or `NONE` or `SEVERAL`. */
  private onlyWay(direction: Adjacency, origin: number, destination: number, missing: number): number {
    const { start, edge, far } = direction;
    this.direction = direction;
    this.destination = destination;
    this.stamp++;
    // Marking the destination's neighbours first saves the widest layer of the search.
    const { forward, backward } = this.state.network;
    const reverse = direction === forward ? backward : forward;
    for (let entry = reverse.start[destination]; entry < reverse.start[destination + 1]; entry++) {
      if (this.state.open[reverse.edge[entry]] === 1)
        this.known[reverse.far[entry] * LONGEST_BRIDGE] = this.stamp;
    }
    let found = NONE;
    for (let entry = start[origin]; entry < start[origin + 1]; entry++) {
      if (this.state.open[edge[entry]] === 0 || !this.arrives(far[entry], missing)) continue;
      this.witness(entry, missing);
      if (found !== NONE) return SEVERAL;
      found = edge[entry];
    }
    return found;
  }

  /** Records one path that arrives, given its first entry in the present direction. */
  private witness(firstEntry: number, missing: number): void {
    const { start, edge, far } = this.direction;
    const { open, next, previous, network } = this.state;
    const onward = this.direction === network.forward ? next : previous;
    for (let entry = firstEntry, left = missing; ; ) {
      this.witnesses.add(edge[entry]);
      if (left-- === 0) return;
      const square = far[entry];
      entry = start[square];
      while (open[edge[entry]] === 0 || (onward[square] === NONE && !this.arrives(far[entry], left))) entry++;
    }
  }

  /** Tells whether a path through this square's chain can arrive on time. It may repeat squares: that is safe. */
  private arrives(square: number, missing: number): boolean {
    if (missing === 0) return square === this.destination;
    const { number, chainLength, otherEnd, open } = this.state;
    const left = missing - chainLength[square];
    if (left < 0 || number[square] !== 0) return false;
    const end = otherEnd[square];
    const key = end * LONGEST_BRIDGE + left;
    if (left === 0 || Math.abs(this.known[key]) === this.stamp) return this.known[key] === this.stamp;
    const { start, edge, far } = this.direction;
    let arrives = false;
    for (let entry = start[end]; entry < start[end + 1] && !arrives; entry++) {
      arrives = open[edge[entry]] === 1 && this.arrives(far[entry], left);
    }
    this.known[key] = arrives ? this.stamp : -this.stamp;
    return arrives;
  }
}
