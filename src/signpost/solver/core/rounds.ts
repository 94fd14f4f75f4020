import { NONE } from '../../puzzle/core/grid.ts';
import { LEVEL_RULES } from '../../puzzle/core/levels.ts';
import { type Bridges, SEVERAL } from './bridges.ts';
import type { DeadEnd, Refutation } from './deduction.ts';
import type { Adjacency } from './network.ts';
import type { SolverState } from './state.ts';

const { bridgeSpan: SPAN, shortTrialRounds: MOST_ROUNDS } = LEVEL_RULES.tricky;

/** The square must have an open edge, as the search does not stop otherwise. */
function firstOpenEdge({ open }: SolverState, { start, edge }: Adjacency, square: number): number {
  let entry = start[square];
  while (open[edge[entry]] === 0) entry++;
  return edge[entry];
}

/** Adds to `forced` each edge that is a square's only target or only source. Stops at a square that has none. */
function findSingleChoices(state: SolverState, forced: number[]): DeadEnd | null {
  const { next, previous, targetCount, sourceCount, number } = state;
  const { squares, forward, backward } = state.network;
  for (let square = 0; square < squares; square++) {
    if (targetCount[square] <= 1 && next[square] === NONE && number[square] !== squares) {
      if (targetCount[square] === 0) return { kind: 'no-target', square };
      forced.push(firstOpenEdge(state, forward, square));
    }
    if (sourceCount[square] <= 1 && previous[square] === NONE && number[square] !== 1) {
      if (sourceCount[square] === 0) return { kind: 'no-source', square };
      forced.push(firstOpenEdge(state, backward, square));
    }
  }
  return null;
}

/** Adds to `forced` each edge that starts or ends every path across a short gap. Stops at a gap that has no path. */
function findBridgeEnds(
  { squareOf, network }: SolverState,
  bridges: Bridges,
  forced: number[],
): DeadEnd | null {
  for (let low = 1, high = 2; high <= network.squares; high++) {
    if (squareOf[high] === NONE) continue;
    const missing = high - low - 1;
    const edge = missing > 0 && missing <= SPAN ? bridges.forcedEdge(low, high) : SEVERAL;
    if (edge === NONE) return { kind: 'no-bridge', square: squareOf[low] };
    if (edge !== SEVERAL) {
      const last = bridges.onlyEdge(low, high, true);
      forced.push(edge);
      if (last !== SEVERAL) forced.push(last);
    }
    low = high;
  }
  return null;
}

/**
 * Makes a link and goes on for the few rounds of a short trial, or until a dead end shows. A round makes the links
 * that easy and medium reasoning force at its start.
 */
export function followInRounds(state: SolverState, bridges: Bridges, edge: number): Refutation | null {
  let forced = [edge];
  for (let rounds = 0; rounds <= MOST_ROUNDS && forced.length > 0; rounds++) {
    // Of two forced links that clash, as two arrows into one square do, the second is left with a dead end.
    for (const link of forced) if (state.isUndecided(link)) state.link(link);
    forced = [];
    const deadEnd = findSingleChoices(state, forced) ?? findBridgeEnds(state, bridges, forced);
    if (deadEnd) return { deadEnd, rounds };
  }
  return null;
}
