import { NONE } from '../grid.ts';
import type { Adjacency } from './network.ts';
import type { SolverState } from './state.ts';

/** A longer gap says little about where its numbers go, and costs much to walk. */
const LONGEST_SPAN = 48;

/**
 * Walks every path of the right length across every gap at once. An edge on none of them is closed, and a number that
 * only one chain can hold, or a chain that can hold only one number, is placed.
 */
export class Spans {
  private readonly state: SolverState;
  /** For a chain and a count of numbers still to fill: plus or minus `stamp`, if known in this gap. */
  private readonly known: Int32Array;
  private stamp = 0;
  private readonly used: Uint8Array;
  /** In how many ways each chain can be numbered, and the last found: the number of its first square. */
  private readonly numberings: Int32Array;
  private readonly lastNumbering: Int16Array;
  /** In how many ways each number can be held, and the last found: a chain's first square and that one's number. */
  private readonly holders: Int32Array;
  private readonly lastHolder: Int16Array;
  private readonly lastHolderNumber: Int16Array;

  /** Prepares to look at some state. */
  constructor(state: SolverState) {
    const { squares } = state.network;
    this.state = state;
    this.known = new Int32Array(squares * LONGEST_SPAN);
    this.used = new Uint8Array(state.open.length);
    this.numberings = new Int32Array(squares);
    this.lastNumbering = new Int16Array(squares);
    this.holders = new Int32Array(squares + 1);
    this.lastHolder = new Int16Array(squares + 1);
    this.lastHolderNumber = new Int16Array(squares + 1);
  }

  /** Prunes settled state once, and tells whether that changed them. */
  prune(): boolean {
    const { state } = this;
    const { squareOf, network } = state;
    for (const table of [this.used, this.numberings, this.holders]) table.fill(0);
    const walked: number[] = [];
    let complete = true;
    for (let low = 1, high = 2; low < network.squares; low = high++) {
      while (squareOf[high] === NONE) high++;
      if (high - low - 1 > LONGEST_SPAN) complete = false;
      else if (high - low > 1) {
        this.stamp++;
        this.leadsOn(squareOf[low], high - low - 1, high);
        walked.push(low, high);
      }
    }
    let changed = false;
    if (complete) {
      for (let square = 0; square < network.squares; square++) {
        if (state.next[square] === NONE) changed = this.closeUnused(network.forward, square) || changed;
      }
    } else {
      for (let at = 0; at < walked.length; at += 2) {
        changed = this.closeUnused(network.forward, squareOf[walked[at]]) || changed;
        changed = this.closeUnused(network.backward, squareOf[walked[at + 1]]) || changed;
      }
    }
    return this.placeForced(complete) || changed;
  }

  /** Marks the edges from the end of a chain that lie on a path to `high`, and tells whether there is one. */
  private leadsOn(last: number, missing: number, high: number): boolean {
    const { open, network } = this.state;
    const { start, far } = network.forward;
    let leads = false;
    for (let edge = start[last], end = start[last + 1]; edge < end; edge++) {
      if (open[edge] === 0 || !this.arrives(far[edge], missing, high)) continue;
      this.used[edge] = 1;
      leads = true;
    }
    return leads;
  }

  /** Tells whether a path through the chain that starts here arrives on time, and counts that numbering. */
  private arrives(first: number, missing: number, high: number): boolean {
    const { number, chainLength, otherEnd } = this.state;
    if (number[first] !== 0) return missing === 0 && number[first] === high;
    const left = missing - chainLength[first];
    if (left < 0) return false;
    const key = first * LONGEST_SPAN + left;
    if (Math.abs(this.known[key]) === this.stamp) return this.known[key] > 0;
    const arrives = this.leadsOn(otherEnd[first], left, high);
    this.known[key] = arrives ? this.stamp : -this.stamp;
    if (!arrives) return false;
    this.numberings[first]++;
    this.lastNumbering[first] = high - missing;
    for (let held = high - missing; held < high - left; held++) {
      this.holders[held]++;
      this.lastHolder[held] = first;
      this.lastHolderNumber[held] = high - missing;
    }
    return true;
  }

  /** Closes a square's open edges that no path used, and tells whether there was one. */
  private closeUnused({ start, edge }: Adjacency, square: number): boolean {
    let closed = false;
    for (let entry = start[square]; entry < start[square + 1]; entry++) {
      if (this.state.open[edge[entry]] === 0 || this.used[edge[entry]] === 1) continue;
      this.state.ruleOut(edge[entry]);
      closed = true;
    }
    return closed;
  }

  /** Places what has only one way left. A chain's count can be trusted only if every gap was walked. */
  private placeForced(complete: boolean): boolean {
    let placed = false;
    for (let index = 0; index < this.numberings.length; index++) {
      if (complete && this.numberings[index] === 1)
        placed = this.insist(index, this.lastNumbering[index]) || placed;
      if (this.holders[index] === 1)
        placed = this.insist(this.lastHolder[index], this.lastHolderNumber[index]) || placed;
    }
    return placed;
  }

  /** Numbers a chain from `lowest`, or sets the dead end if an earlier placing forbids that. */
  private insist(first: number, lowest: number): boolean {
    const { state } = this;
    if (state.number[first] === lowest) return false;
    let free = state.number[first] === 0;
    for (let held = lowest; held < lowest + state.chainLength[first]; held++)
      free &&= state.squareOf[held] === NONE;
    if (free) state.place(first, lowest);
    else state.deadEnd = { kind: 'no-bridge', square: first };
    return true;
  }
}
