import { NONE } from '../grid.ts';
import type { SolverState } from './state.ts';

/**
 * Every square but the goal needs a successor of its own, so a solution is a perfect matching of sources to targets.
 * This keeps one such matching, and closes the edges that are in none (Régin's method).
 */
export class Matching {
  /** Each source's matched edge, and each target's matched source. */
  readonly edgeOf: Int32Array;
  private readonly sourceOf: Int16Array;
  private readonly state: SolverState;
  private readonly visited: Int32Array;
  private stamp = 0;
  /** The state of Tarjan's search for strongly connected components. */
  private readonly order: Int32Array;
  private readonly component: Int32Array;
  private readonly stack: number[] = [];
  private seen = 0;

  /** Starts with nothing matched. */
  constructor(state: SolverState) {
    const { squares } = state.network;
    this.state = state;
    this.edgeOf = new Int32Array(squares).fill(NONE);
    this.sourceOf = new Int16Array(squares).fill(NONE);
    this.visited = new Int32Array(squares);
    this.order = new Int32Array(squares);
    this.component = new Int32Array(squares);
  }

  /** Closes every edge that no perfect matching uses, and tells whether there was one. */
  prune(): boolean {
    const { state, component, sourceOf } = this;
    const { squares, forward } = state.network;
    if (!this.repair()) return false;
    this.order.fill(0);
    component.fill(0);
    this.seen = 0;
    let pruned = false;
    for (let from = 0; from < squares; from++) {
      if (state.next[from] !== NONE) continue;
      if (this.order[from] === 0) this.explore(from);
      for (let edge = forward.start[from]; edge < forward.start[from + 1]; edge++) {
        if (state.open[edge] === 0 || component[from] === component[sourceOf[forward.far[edge]]]) continue;
        state.ruleOut(edge);
        pruned = true;
      }
    }
    return pruned;
  }

  /** Drops matched edges that have closed, and matches their sources again; failing that, sets the dead end. */
  private repair(): boolean {
    const { state, edgeOf } = this;
    const { squares, target } = state.network;
    for (let from = 0; from < squares; from++) {
      if (edgeOf[from] === NONE || state.open[edgeOf[from]] === 1) continue;
      this.sourceOf[target[edgeOf[from]]] = NONE;
      edgeOf[from] = NONE;
    }
    for (let square = 0; square < squares; square++) {
      if (edgeOf[square] !== NONE || state.number[square] === squares) continue;
      this.stamp++;
      if (this.augment(square)) continue;
      state.deadEnd = { kind: 'no-target', square };
      return false;
    }
    return true;
  }

  /** Finds a source a free target, or else one whose holder can move on to another. */
  private augment(from: number): boolean {
    const { open, network } = this.state;
    const { start, far } = network.forward;
    this.visited[from] = this.stamp;
    for (let displacing = 0; displacing < 2; displacing++) {
      for (let edge = start[from]; edge < start[from + 1]; edge++) {
        if (open[edge] === 0) continue;
        const holder = this.sourceOf[far[edge]];
        if (holder !== NONE && !(displacing && this.visited[holder] !== this.stamp && this.augment(holder)))
          continue;
        this.edgeOf[from] = edge;
        this.sourceOf[far[edge]] = from;
        return true;
      }
    }
    return false;
  }

  /** Finds the groups of sources that can swap targets round a cycle. Gives the earliest visit reached. */
  private explore(from: number): number {
    const { order, component, stack } = this;
    const { open, network } = this.state;
    const { start, far } = network.forward;
    order[from] = ++this.seen;
    let earliest = order[from];
    stack.push(from);
    for (let edge = start[from]; edge < start[from + 1]; edge++) {
      if (open[edge] === 0) continue;
      const rival = this.sourceOf[far[edge]];
      if (order[rival] === 0) earliest = Math.min(earliest, this.explore(rival));
      else if (component[rival] === 0) earliest = Math.min(earliest, order[rival]);
    }
    while (earliest === order[from] && component[from] === 0) component[stack.pop() ?? from] = earliest;
    return earliest;
  }
}
