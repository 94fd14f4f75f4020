import { areaOf } from '../grid.ts';
import { type Puzzle, targetsOf } from '../puzzle.ts';

/** The edges at each square, in one direction. A square's entries run from `start[square]` to `start[square + 1]`. */
export interface Adjacency {
  readonly start: Int32Array;
  readonly edge: Int32Array;
  /** The square at the edge's other end. */
  readonly far: Int16Array;
}

/** Every link that the arrows allow, as numbered edges in flat arrays. */
export interface Network {
  readonly squares: number;
  readonly source: Int16Array;
  readonly target: Int16Array;
  /** Here an entry's index is also its edge. */
  readonly forward: Adjacency;
  readonly backward: Adjacency;
}

/** Sorts the edges by their `near` end, by counting. */
function adjacencyOf(squares: number, near: Int16Array, other: Int16Array): Adjacency {
  const start = new Int32Array(squares + 1);
  for (let edge = 0; edge < near.length; edge++) start[near[edge] + 1]++;
  for (let square = 0; square < squares; square++) start[square + 1] += start[square];
  const free = start.slice();
  const adjacency = { start, edge: new Int32Array(near.length), far: new Int16Array(near.length) };
  for (let edge = 0; edge < near.length; edge++) {
    const entry = free[near[edge]]++;
    adjacency.edge[entry] = edge;
    adjacency.far[entry] = other[edge];
  }
  return adjacency;
}

/** Builds a puzzle's network. No edge leads into the square that holds 1. */
export function networkOf(puzzle: Puzzle): Network {
  const squares = areaOf(puzzle);
  const [sources, targets]: number[][] = [[], []];
  for (let from = 0; from < squares; from++) {
    for (const to of targetsOf(puzzle, from)) {
      if (puzzle.givens[to] === 1) continue;
      sources.push(from);
      targets.push(to);
    }
  }
  const [source, target] = [new Int16Array(sources), new Int16Array(targets)];
  const [forward, backward] = [adjacencyOf(squares, source, target), adjacencyOf(squares, target, source)];
  return { squares, source, target, forward, backward };
}
