import { NONE } from '../../puzzle/core/grid.ts';
import type { Adjacency } from './network.ts';
import type { SolverState } from './state.ts';

/** A longer gap says little about where its numbers go, and costs much to walk. */
const LONGEST_GAP = 48;

/** What the walks across the gaps have found. It is a plain object because `#` members are slow in GJS. */
interface Tables {
  readonly state: SolverState;
  /** By a chain and a count of numbers still to fill: `stamp` if a path arrives, `-stamp` if none does. */
  readonly memo: Int32Array;
  /** Goes up with each gap, so that `memo` needs no clearing. */
  stamp: number;
  /** 1 for an edge that lies on some path. */
  readonly used: Uint8Array;
  /** In how many ways each chain can be numbered, and the last found: the number of its first square. */
  readonly numberings: Int32Array;
  readonly lastNumbering: Int16Array;
  /** In how many ways each number can be held, and the last found: a chain's first square and that one's number. */
  readonly holders: Int32Array;
  readonly lastHolder: Int16Array;
  readonly lastHolderNumber: Int16Array;
  /** The first and last square of each gap that was walked. */
  readonly gapEnds: Int16Array;
}

/** Marks the edges from the end of a chain that lie on a path to `high`, and tells whether there is one. */
function markPaths(tables: Tables, last: number, missing: number, high: number): boolean {
  const { open, network } = tables.state;
  const { start, neighbour } = network.forward;
  let found = false;
  for (let edge = start[last], end = start[last + 1]; edge < end; edge++) {
    if (open[edge] === 0 || !arrives(tables, neighbour[edge], missing, high)) continue;
    tables.used[edge] = 1;
    found = true;
  }
  return found;
}

/** Tells whether a path through the chain that starts here reaches `high` after `missing` squares, and counts it. */
function arrives(tables: Tables, first: number, missing: number, high: number): boolean {
  const { number, chainLength, otherEnd } = tables.state;
  if (number[first] !== 0) return missing === 0 && number[first] === high;
  const left = missing - chainLength[first];
  if (left < 0) return false;
  const { memo, stamp } = tables;
  const key = first * LONGEST_GAP + left;
  if (Math.abs(memo[key]) === stamp) return memo[key] > 0;
  const found = markPaths(tables, otherEnd[first], left, high);
  memo[key] = found ? stamp : -stamp;
  if (!found) return false;
  tables.numberings[first]++;
  tables.lastNumbering[first] = high - missing;
  for (let held = high - missing; held < high - left; held++) {
    tables.holders[held]++;
    tables.lastHolder[held] = first;
    tables.lastHolderNumber[held] = high - missing;
  }
  return true;
}

/** Rules out a square's open edges that no path used, and tells whether there was one. */
function ruleOutUnused({ state, used }: Tables, { start, edge }: Adjacency, square: number): boolean {
  let changed = false;
  for (let entry = start[square]; entry < start[square + 1]; entry++) {
    if (state.open[edge[entry]] === 0 || used[edge[entry]] === 1) continue;
    state.ruleOut(edge[entry]);
    changed = true;
  }
  return changed;
}

/** Numbers a chain from `lowest`, or sets the dead end if those numbers are taken. Tells whether it did either. */
function placeChain(state: SolverState, first: number, lowest: number): boolean {
  if (state.number[first] === lowest) return false;
  let free = state.number[first] === 0;
  for (let held = lowest; held < lowest + state.chainLength[first]; held++)
    free &&= state.squareOf[held] === NONE;
  if (free) state.place(first, lowest);
  else state.deadEnd = { kind: 'no-bridge', square: first };
  return true;
}

/** Places what has only one way left. A chain's count can be trusted only if every gap was walked. */
function placeForced(tables: Tables, walkedAll: boolean): boolean {
  const { state, numberings, lastNumbering, holders, lastHolder, lastHolderNumber } = tables;
  let placed = false;
  for (let index = 0; index < numberings.length; index++) {
    if (walkedAll && numberings[index] === 1)
      placed = placeChain(state, index, lastNumbering[index]) || placed;
    if (holders[index] === 1)
      placed = placeChain(state, lastHolder[index], lastHolderNumber[index]) || placed;
  }
  return placed;
}

/**
 * Walks every path of the right length across every gap. An edge on none of them is ruled out, and a number that only
 * one chain can hold, or a chain that can hold only one number, is placed.
 */
export class PathLengths {
  readonly #tables: Tables;

  /** Allocates all the memory that it will need for this state. */
  constructor(state: SolverState) {
    const { squares } = state.network;
    this.#tables = {
      state,
      memo: new Int32Array(squares * LONGEST_GAP),
      stamp: 0,
      used: new Uint8Array(state.open.length),
      numberings: new Int32Array(squares),
      lastNumbering: new Int16Array(squares),
      holders: new Int32Array(squares + 1),
      lastHolder: new Int16Array(squares + 1),
      lastHolderNumber: new Int16Array(squares + 1),
      gapEnds: new Int16Array(squares),
    };
  }

  /** Prunes once a state whose forced links are made, and tells whether that changed it. */
  prune(): boolean {
    const tables = this.#tables;
    const { state, gapEnds } = tables;
    const { squareOf, network } = state;
    tables.used.fill(0);
    tables.numberings.fill(0);
    tables.holders.fill(0);
    let gapEndCount = 0;
    let walkedAll = true;
    for (let low = 1, high = 2; low < network.squares; low = high++) {
      while (squareOf[high] === NONE) high++;
      if (high - low - 1 > LONGEST_GAP) walkedAll = false;
      else if (high - low > 1) {
        tables.stamp++;
        markPaths(tables, squareOf[low], high - low - 1, high);
        gapEnds[gapEndCount++] = squareOf[low];
        gapEnds[gapEndCount++] = squareOf[high];
      }
    }
    let changed = false;
    if (walkedAll) {
      for (let square = 0; square < network.squares; square++) {
        if (state.next[square] === NONE) changed = ruleOutUnused(tables, network.forward, square) || changed;
      }
    } else {
      for (let at = 0; at < gapEndCount; at += 2) {
        changed = ruleOutUnused(tables, network.forward, gapEnds[at]) || changed;
        changed = ruleOutUnused(tables, network.backward, gapEnds[at + 1]) || changed;
      }
    }
    return placeForced(tables, walkedAll) || changed;
  }
}
