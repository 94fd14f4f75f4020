import { NONE } from '../../puzzle/core/grid.ts';
import type { SolverState } from './state.ts';

/** The working memory of a matching. It is a plain object because `#` members are slow in GJS. */
interface Tables {
  readonly state: SolverState;
  /** Each source's matched edge, and each target's matched source. */
  readonly edgeOf: Int32Array;
  readonly sourceOf: Int16Array;
  /** Holds `stamp` for the sources that this search for an augmenting path has visited. */
  readonly visited: Int32Array;
  stamp: number;
  /** The rest serve Tarjan's search for strongly connected components. */
  readonly visitOrder: Int32Array;
  readonly component: Int32Array;
  readonly stack: Int16Array;
  stackSize: number;
  visitCount: number;
}

/** Matches a source to a free target, or else to one whose source can be matched to another. */
function augment(tables: Tables, from: number): boolean {
  const { state, visited, stamp, sourceOf } = tables;
  const { start, neighbour } = state.network.forward;
  visited[from] = stamp;
  for (let pass = 0; pass < 2; pass++) {
    for (let edge = start[from]; edge < start[from + 1]; edge++) {
      if (state.open[edge] === 0) continue;
      const holder = sourceOf[neighbour[edge]];
      if (holder !== NONE && (pass === 0 || visited[holder] === stamp || !augment(tables, holder))) continue;
      tables.edgeOf[from] = edge;
      sourceOf[neighbour[edge]] = from;
      return true;
    }
  }
  return false;
}

/** Drops matched edges that were ruled out, and matches their sources again; failing that, sets the dead end. */
function repair(tables: Tables): boolean {
  const { state, edgeOf, sourceOf } = tables;
  const { squares, target } = state.network;
  for (let from = 0; from < squares; from++) {
    if (edgeOf[from] === NONE || state.open[edgeOf[from]] === 1) continue;
    sourceOf[target[edgeOf[from]]] = NONE;
    edgeOf[from] = NONE;
  }
  for (let square = 0; square < squares; square++) {
    if (edgeOf[square] !== NONE || state.number[square] === squares) continue;
    tables.stamp++;
    if (augment(tables, square)) continue;
    state.deadEnd = { kind: 'no-target', square };
    return false;
  }
  return true;
}

/** Finds the groups of sources that can swap targets round a cycle. Returns the earliest visit reached. */
function findComponents(tables: Tables, from: number): number {
  const { visitOrder, component, stack, sourceOf } = tables;
  const { open, network } = tables.state;
  const { start, neighbour } = network.forward;
  visitOrder[from] = ++tables.visitCount;
  let earliest = visitOrder[from];
  stack[tables.stackSize++] = from;
  for (let edge = start[from], end = start[from + 1]; edge < end; edge++) {
    if (open[edge] === 0) continue;
    const holder = sourceOf[neighbour[edge]];
    if (visitOrder[holder] === 0) earliest = Math.min(earliest, findComponents(tables, holder));
    else if (component[holder] === 0) earliest = Math.min(earliest, visitOrder[holder]);
  }
  while (earliest === visitOrder[from] && component[from] === 0)
    component[stack[--tables.stackSize]] = earliest;
  return earliest;
}

/**
 * Every square but the goal needs a successor of its own, so a solution is a perfect matching of sources to targets.
 * This keeps one such matching, and rules out the edges that are in none (Régin's method).
 */
export class Matching {
  readonly #tables: Tables;

  /** Starts with nothing matched. */
  constructor(state: SolverState) {
    const { squares } = state.network;
    this.#tables = {
      state,
      edgeOf: new Int32Array(squares).fill(NONE),
      sourceOf: new Int16Array(squares).fill(NONE),
      visited: new Int32Array(squares),
      stamp: 0,
      visitOrder: new Int32Array(squares),
      component: new Int32Array(squares),
      stack: new Int16Array(squares),
      stackSize: 0,
      visitCount: 0,
    };
  }

  /** Rules out every edge that no perfect matching uses, and tells whether there was one. */
  prune(): boolean {
    const tables = this.#tables;
    const { state, visitOrder, component, sourceOf } = tables;
    const { start, neighbour } = state.network.forward;
    if (!repair(tables)) return false;
    visitOrder.fill(0);
    component.fill(0);
    tables.visitCount = 0;
    let pruned = false;
    for (let from = 0; from < state.network.squares; from++) {
      if (state.next[from] !== NONE) continue;
      if (visitOrder[from] === 0) findComponents(tables, from);
      for (let edge = start[from], end = start[from + 1]; edge < end; edge++) {
        if (state.open[edge] === 0 || component[from] === component[sourceOf[neighbour[edge]]]) continue;
        state.ruleOut(edge);
        pruned = true;
      }
    }
    return pruned;
  }
}
