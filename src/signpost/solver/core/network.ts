import { type Puzzle, targetsOf } from '../../puzzle/core/puzzle.ts';

/** The edges at each square, in one direction. A square's entries run from `start[square]` to `start[square + 1]`. */
export interface Adjacency {
  readonly start: Int32Array;
  readonly edge: Int32Array;
  /** The square at the edge's other end. */
  readonly neighbour: Int16Array;
}

/** A puzzle as a graph: every link that the arrows allow is a numbered edge. It never changes, so solvers share it. */
export interface Network {
  readonly squares: number;
  readonly givens: readonly number[];
  readonly source: Int16Array;
  readonly target: Int16Array;
  /** Here an entry's index is also its edge. */
  readonly forward: Adjacency;
  readonly backward: Adjacency;
}

/** Groups the edges by their `near` end, with a counting sort. */
function adjacencyOf(squares: number, near: Int16Array, far: Int16Array): Adjacency {
  const start = new Int32Array(squares + 1);
  for (let edge = 0; edge < near.length; edge++) start[near[edge] + 1]++;
  for (let square = 0; square < squares; square++) start[square + 1] += start[square];
  const free = start.slice();
  const adjacency = { start, edge: new Int32Array(near.length), neighbour: new Int16Array(near.length) };
  for (let edge = 0; edge < near.length; edge++) {
    const entry = free[near[edge]]++;
    adjacency.edge[entry] = edge;
    adjacency.neighbour[entry] = far[edge];
  }
  return adjacency;
}

/** Builds a network from the givens and each square's targets. No edge leads into the square that holds 1. */
export function networkFrom(
  givens: readonly number[],
  targetsAt: (from: number) => Iterable<number>,
): Network {
  const squares = givens.length;
  const sources: number[] = [];
  const targets: number[] = [];
  for (let from = 0; from < squares; from++) {
    for (const to of targetsAt(from)) {
      if (givens[to] === 1) continue;
      sources.push(from);
      targets.push(to);
    }
  }
  const [source, target] = [new Int16Array(sources), new Int16Array(targets)];
  const [forward, backward] = [adjacencyOf(squares, source, target), adjacencyOf(squares, target, source)];
  return { squares, givens, source, target, forward, backward };
}

/** Builds the network of a puzzle that has no layout fault. */
export function networkOf(puzzle: Puzzle): Network {
  return networkFrom(puzzle.givens, (from) => targetsOf(puzzle, from));
}
