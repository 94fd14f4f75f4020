import { NONE } from '../../puzzle/core/grid.ts';
import { LEVEL_RULES } from '../../puzzle/core/levels.ts';
import type { Adjacency } from './network.ts';
import { PATHS, PathCache } from './path-cache.ts';
import type { SolverState } from './state.ts';

/** The most missing numbers that any level bridges. */
const LONGEST_BRIDGE = Math.max(
  ...Object.values(LEVEL_RULES).flatMap(({ bridgeSpan, trialSpans }) => [bridgeSpan, ...trialSpans]),
);
/** Stands where one edge is expected but there are more. */
export const SEVERAL = -2;

/** The working memory of the search across a gap. It is a plain object because `#` members are slow in GJS. */
interface GapSearch {
  readonly state: SolverState;
  /** By a chain's far end and a count of numbers still to fill: `stamp` if a path arrives, `-stamp` if none does. */
  readonly memo: Int32Array;
  /** Goes up with each search, so that `memo` needs no clearing. */
  stamp: number;
  direction: Adjacency;
  destination: number;
  /** `memo` is filled in from the destination for counts of numbers up to this. */
  marked: number;
  /** The edges of the paths found in this gap. */
  readonly pathEdges: Int32Array;
  pathEdgeCount: number;
}

/** Tells whether a path through this square's chain can arrive after `missing` squares. It may repeat squares. */
function arrives(search: GapSearch, square: number, missing: number): boolean {
  if (missing === 0) return square === search.destination;
  const { number, chainLength, otherEnd, open } = search.state;
  const left = missing - chainLength[square];
  if (left < 0 || number[square] !== 0) return false;
  const { memo, stamp } = search;
  const end = otherEnd[square];
  const key = end * LONGEST_BRIDGE + left;
  if (memo[key] === stamp) return true;
  if (left <= search.marked || memo[key] === -stamp) return false;
  const { start, edge, neighbour } = search.direction;
  let found = false;
  for (let entry = start[end], stop = start[end + 1]; entry < stop && !found; entry++) {
    found = open[edge[entry]] === 1 && arrives(search, neighbour[entry], left);
  }
  memo[key] = found ? stamp : -stamp;
  return found;
}

/** Records one path that arrives, given its first entry in the search's direction. */
function recordPath(search: GapSearch, firstEntry: number, missing: number): void {
  const { start, edge, neighbour } = search.direction;
  const { open, next, previous, network } = search.state;
  const onward = search.direction === network.forward ? next : previous;
  for (let entry = firstEntry, left = missing; ; ) {
    search.pathEdges[search.pathEdgeCount++] = edge[entry];
    if (left-- === 0) return;
    const square = neighbour[entry];
    entry = start[square];
    while (open[edge[entry]] === 0 || (onward[square] === NONE && !arrives(search, neighbour[entry], left)))
      entry++;
  }
}

/** Marks the squares that lead into one that is `left` squares from the destination, and so on up to `marked`. */
function markWaysIn(search: GapSearch, reverse: Adjacency, square: number, left: number): void {
  const { start, edge, neighbour } = reverse;
  const { memo, stamp, marked } = search;
  const { open, number, chainLength } = search.state;
  for (let entry = start[square], end = start[square + 1]; entry < end; entry++) {
    if (open[edge[entry]] === 0) continue;
    const other = neighbour[entry];
    memo[other * LONGEST_BRIDGE + left] = stamp;
    if (left < marked && number[other] === 0 && chainLength[other] === 1)
      markWaysIn(search, reverse, other, left + 1);
  }
}

/**
 * Finds the only edge by which a path can leave `origin` and arrive after `missing` squares, or `NONE` or
 * `SEVERAL`.
 */
function onlyFirstEdge(
  search: GapSearch,
  direction: Adjacency,
  origin: number,
  destination: number,
  missing: number,
): number {
  const { start, edge, neighbour } = direction;
  const { open, network } = search.state;
  search.direction = direction;
  search.destination = destination;
  search.stamp++;
  // Marking the ways into the destination first saves the widest layers of the search.
  search.marked = missing > 2 ? 1 : 0;
  markWaysIn(search, direction === network.forward ? network.backward : network.forward, destination, 0);
  let found = NONE;
  for (let entry = start[origin], end = start[origin + 1]; entry < end; entry++) {
    if (open[edge[entry]] === 0 || !arrives(search, neighbour[entry], missing)) continue;
    recordPath(search, entry, missing);
    if (found !== NONE) return SEVERAL;
    found = edge[entry];
  }
  return found;
}

/** Finds the links that every path between two placed numbers must use. */
export class Bridges {
  readonly #search: GapSearch;
  readonly #cache: PathCache;

  /** Allocates all the memory that it will need for this state. */
  constructor(state: SolverState) {
    const { squares, forward } = state.network;
    this.#cache = new PathCache(squares, LONGEST_BRIDGE);
    this.#search = {
      state,
      memo: new Int32Array(squares * LONGEST_BRIDGE),
      stamp: 0,
      direction: forward,
      destination: NONE,
      marked: 0,
      pathEdges: new Int32Array(PATHS * (LONGEST_BRIDGE + 1)),
      pathEdgeCount: 0,
    };
  }

  /** Makes the forced links, then bridges gaps of up to `span` missing numbers until nothing more follows. */
  deduce(span: number): void {
    const { state } = this.#search;
    const cache = this.#cache;
    const { squareOf } = state;
    const { squares } = state.network;
    state.makeForcedLinks();
    // After a link, each gap is looked at once more: those above it in this pass, and the rest in the next.
    for (let lastLinked = squares - 1; span > 0 && lastLinked > 0 && state.unfinished; ) {
      let stop = lastLinked;
      lastLinked = 0;
      for (let low = 1; low <= stop; low++) {
        if (squareOf[low] === NONE || squareOf[low + 1] !== NONE) continue;
        let high = low + 2;
        while (squareOf[high] === NONE) high++;
        const missing = high - low - 1;
        if (missing > span || cache.hasOpenPaths(state, squareOf[low], squareOf[high], missing))
          low = high - 1;
        else if (this.#bridge(low, high)) {
          if (!state.unfinished) return;
          lastLinked = low;
          stop = squares - 1;
        }
      }
    }
  }

  /** Finds the edge that starts every path across a gap, or ends it if `backward`; or `NONE` or `SEVERAL`. */
  onlyEdge(low: number, high: number, backward: boolean): number {
    const search = this.#search;
    const { squareOf, network } = search.state;
    search.pathEdgeCount = 0;
    return backward
      ? onlyFirstEdge(search, network.backward, squareOf[high], squareOf[low], high - low - 1)
      : onlyFirstEdge(search, network.forward, squareOf[low], squareOf[high], high - low - 1);
  }

  /**
   * Finds a gap's first or last edge if it is forced. `NONE` means that no path crosses, and `SEVERAL` that
   * neither is forced.
   */
  forcedEdge(low: number, high: number): number {
    const { state } = this.#search;
    const { squareOf } = state;
    const known = this.#cache.hasOpenPaths(state, squareOf[low], squareOf[high], high - low - 1);
    return known ? SEVERAL : this.#searchGap(low, high);
  }

  /** Works out `forcedEdge`, and remembers the paths if nothing is forced. */
  #searchGap(low: number, high: number): number {
    const search = this.#search;
    const { squareOf, network } = search.state;
    const first = squareOf[low];
    const last = squareOf[high];
    const missing = high - low - 1;
    search.pathEdgeCount = 0;
    let edge = onlyFirstEdge(search, network.forward, first, last, missing);
    // If the two paths found also end differently, the last link is not forced either.
    if (edge === SEVERAL && search.pathEdges[missing] === search.pathEdges[2 * missing + 1])
      edge = onlyFirstEdge(search, network.backward, last, first, missing);
    if (edge === SEVERAL) this.#cache.store(first, last, missing, search.pathEdges, search.pathEdgeCount);
    return edge;
  }

  /** Makes a gap's first or last link if it is forced, or finds a dead end. Tells whether it did either. */
  #bridge(low: number, high: number): boolean {
    const { state } = this.#search;
    const edge = this.#searchGap(low, high);
    if (edge === NONE) state.deadEnd = { kind: 'no-bridge', square: state.squareOf[low] };
    else if (edge !== SEVERAL) {
      state.log?.push({ kind: 'bridge', link: state.linkOf(edge), gap: { low, high } });
      state.link(edge);
      state.makeForcedLinks();
    }
    return edge !== SEVERAL;
  }
}
