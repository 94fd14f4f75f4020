// Works out which numbers each square can hold, if only the lengths of paths count. A set of numbers is the bits of an
// integer, so one step along an edge is one shift, for all the gaps in that range at once.
import { NONE } from '../../puzzle/core/grid.ts';
import type { SolverState } from './state.ts';

/** A longer gap says little about where its numbers go, and costs much to walk. */
const LONGEST_GAP = 48;
/** In range `r`, bit `b` stands for the number `r * RANGE + b`. Its highest bit is the next range's lowest. */
const RANGE = 30;

/** The working memory. It is a plain object because `#` members are slow in GJS. */
interface Tables {
  readonly state: SolverState;
  /** By range: the free numbers in the gaps that are walked. */
  readonly free: Int32Array;
  /** The open edges that touch a square with no number, with their ends, and whether each lies on some path. */
  readonly edges: Int32Array;
  readonly sources: Int16Array;
  readonly targets: Int16Array;
  readonly used: Int32Array;
  edgeCount: number;
  /** By range and square: the numbers with which a path arrives there. */
  readonly reached: readonly Int32Array[];
  /** By square, for the range at hand: the numbers that may be added, and those on a whole path. */
  readonly allowed: Int32Array;
  readonly held: Int32Array;
  /** By square: its only possible number; 0 for none yet, or `NONE` for several. */
  readonly onlyNumber: Int16Array;
  /** By number: its only possible square, or `NONE`. */
  readonly onlySquare: Int16Array;
}

/** Notes the free numbers of the gaps that are short enough, and tells whether all are. */
function listFreeNumbers({ state, free }: Tables): boolean {
  let all = true;
  free.fill(0);
  for (let low = 1, high = 2; low < state.network.squares; low = high++) {
    while (state.squareOf[high] === NONE) high++;
    if (high - low - 1 > LONGEST_GAP) all = false;
    else {
      for (let number = low + 1; number < high; number++) {
        const range = (number / RANGE) | 0;
        free[range] |= 1 << (number % RANGE);
        if (number % RANGE === 0) free[range - 1] |= 1 << RANGE;
      }
    }
  }
  return all;
}

/** Gathers the edges that a path across a gap might take. */
function listEdges(tables: Tables): void {
  const { edges, sources, targets, used } = tables;
  const { open, number, network } = tables.state;
  const { source, target } = network;
  let count = 0;
  for (let edge = 0; edge < open.length; edge++) {
    if (open[edge] === 0 || (number[source[edge]] !== 0 && number[target[edge]] !== 0)) continue;
    edges[count] = edge;
    sources[count] = source[edge];
    targets[count] = target[edge];
    used[count++] = 0;
  }
  tables.edgeCount = count;
}

/** Adds the placed numbers of a range to their squares' sets. */
function addPlaced({ squareOf, network }: SolverState, sets: Int32Array, range: number): void {
  const lowest = range * RANGE;
  for (let number = Math.max(1, lowest); number <= Math.min(network.squares, lowest + RANGE); number++) {
    if (squareOf[number] !== NONE) sets[squareOf[number]] = 1 << (number - lowest);
  }
}

/** Passes numbers along the edges, rising, or against them, falling, until no set grows. */
function spread(tables: Tables, sets: Int32Array, allowed: Int32Array, rising: boolean): void {
  const from = rising ? tables.sources : tables.targets;
  const to = rising ? tables.targets : tables.sources;
  const up = rising ? 1 : 0;
  const last = tables.edgeCount - 1;
  for (let grown = 1; grown !== 0; ) {
    grown = 0;
    for (let at = 0; at <= last; at++) {
      const square = to[at];
      const added = ((sets[from[at]] << up) >> (1 - up)) & allowed[square] & ~sets[square];
      sets[square] |= added;
      grown |= added;
    }
  }
}

/** Finds the numbers of a range with which a path arrives at each square. The range below must be done. */
function walkUp(tables: Tables, range: number): void {
  const { state, allowed, reached } = tables;
  const sets = reached[range];
  const below = reached[Math.max(0, range - 1)];
  const free = tables.free[range];
  for (let square = 0; square < sets.length; square++) {
    allowed[square] = state.number[square] === 0 ? free : 0;
    sets[square] = (below[square] >> RANGE) & allowed[square];
  }
  addPlaced(state, sets, range);
  spread(tables, sets, allowed, true);
}

/** Keeps those from which a path goes on to the end of the gap, and marks its edges. The range above must be done. */
function walkDown(tables: Tables, range: number): void {
  const { held, sources, targets, used, edgeCount } = tables;
  const reached = tables.reached[range];
  for (let square = 0; square < held.length; square++) {
    held[square] = ((held[square] & 1) << RANGE) & reached[square];
  }
  addPlaced(tables.state, held, range);
  spread(tables, held, reached, false);
  for (let at = 0; at < edgeCount; at++) used[at] |= (held[sources[at]] << 1) & held[targets[at]];
}

/** Notes the squares that have one number left, and the numbers of a range that have one square left. */
function countHolders({ held, free, onlyNumber, onlySquare }: Tables, range: number): void {
  const own = free[range] & ~(1 << RANGE);
  const highest = range * RANGE + 31;
  let once = 0;
  let twice = 0;
  for (let square = 0; square < held.length; square++) {
    const set = held[square] & own;
    if (set === 0) continue;
    twice |= once & set;
    once |= set;
    onlyNumber[square] =
      onlyNumber[square] === 0 && (set & (set - 1)) === 0 ? highest - Math.clz32(set) : NONE;
  }
  for (let square = 0; once !== twice && square < held.length; square++) {
    const alone = held[square] & once & ~twice;
    if (alone !== 0) onlySquare[highest - Math.clz32(alone)] = square;
  }
}

/** Rules out the edges that no path used. Unless all gaps were walked, only those at the ends of one can be judged. */
function ruleOutUnused(
  { state, edges, sources, targets, used, edgeCount, free }: Tables,
  all: boolean,
): void {
  /** Tells whether a number lies in a gap that was walked. */
  const walked = (number: number): boolean => ((free[(number / RANGE) | 0] >> (number % RANGE)) & 1) === 1;
  for (let at = 0; at < edgeCount; at++) {
    if (used[at] !== 0 || state.next[sources[at]] !== NONE) continue;
    const low = state.number[sources[at]];
    const high = state.number[targets[at]];
    if (all || (low > 0 && walked(low + 1)) || (high > 0 && walked(high - 1))) state.ruleOut(edges[at]);
  }
}

/** Gives a square a number, and so its whole chain, or sets the dead end if those numbers are taken. */
function place(state: SolverState, square: number, number: number): void {
  if (state.number[square] === number) return;
  let first = square;
  let lowest = number;
  for (; state.previous[first] !== NONE; lowest--) first = state.previous[first];
  let free = state.number[first] === 0;
  for (let held = lowest; held < lowest + state.chainLength[first]; held++)
    free &&= state.squareOf[held] === NONE;
  if (free) state.place(first, lowest);
  else state.deadEnd = { kind: 'no-bridge', square: first };
}

/**
 * Walks every path of the right length across every gap. An edge on none of them is ruled out, and a number that only
 * one square can hold, or a square that can hold only one number, is placed.
 */
export class PathLengths {
  readonly #tables: Tables;

  /** Allocates all the memory that it will need for this state. */
  constructor(state: SolverState) {
    const { squares } = state.network;
    const edges = state.open.length;
    const ranges = Math.floor(squares / RANGE) + 1;
    this.#tables = {
      state,
      free: new Int32Array(ranges),
      edges: new Int32Array(edges),
      sources: new Int16Array(edges),
      targets: new Int16Array(edges),
      used: new Int32Array(edges),
      edgeCount: 0,
      reached: Array.from({ length: ranges }, () => new Int32Array(squares)),
      allowed: new Int32Array(squares),
      held: new Int32Array(squares),
      onlyNumber: new Int16Array(squares),
      onlySquare: new Int16Array(squares + 1),
    };
  }

  /** Prunes once a state whose forced links are made, and tells whether that changed it. */
  prune(): boolean {
    const tables = this.#tables;
    const { state, free, onlyNumber, onlySquare } = tables;
    const all = listFreeNumbers(tables);
    if (free.every((numbers) => numbers === 0)) return false;
    const before = state.checkpoint();
    listEdges(tables);
    onlyNumber.fill(0);
    onlySquare.fill(NONE);
    for (let range = 0; range < free.length; range++) if (free[range] !== 0) walkUp(tables, range);
    for (let range = free.length - 1; range >= 0; range--) {
      if (free[range] === 0) continue;
      walkDown(tables, range);
      countHolders(tables, range);
    }
    ruleOutUnused(tables, all);
    for (let index = 0; index < onlyNumber.length; index++) {
      if (all && onlyNumber[index] > 0) place(state, index, onlyNumber[index]);
      if (onlySquare[index] !== NONE) place(state, onlySquare[index], index);
    }
    return state.deadEnd !== null || state.checkpoint() > before;
  }
}
