// Rules out the links that would make a loop or use a number twice.
import { NONE } from '../../puzzle/core/grid.ts';
import type { Network } from './network.ts';

/** The part of the solver's state that says which links are possible. */
interface Links {
  readonly network: Network;
  readonly next: Int16Array;
  readonly previous: Int16Array;
  readonly open: Uint8Array;
  readonly number: Int16Array;
  readonly squareOf: Int16Array;
  readonly chainLength: Int16Array;
  readonly otherEnd: Int16Array;
  readonly ruleOut: (edge: number) => void;
}

/** Tells whether the `length` numbers after `number` (`step` 1) or before it (-1) are all free. */
function hasRoom(squareOf: Int16Array, number: number, step: number, length: number): boolean {
  for (let count = 1; count <= length; count++) if (squareOf[number + count * step] !== NONE) return false;
  return true;
}

/**
 * Rules out the impossible links at one end of a chain: those from its last square if `step` is 1, or those into its
 * first square if `step` is -1.
 */
export function ruleOutImpossible(state: Links, square: number, step: 1 | -1): void {
  if ((step > 0 ? state.next : state.previous)[square] !== NONE) return;
  const { open, number, chainLength, squareOf } = state;
  const { start, edge, neighbour } = step > 0 ? state.network.forward : state.network.backward;
  const own = number[square];
  const length = chainLength[square];
  const otherEnd = state.otherEnd[square];
  for (let entry = start[square], end = start[square + 1]; entry < end; entry++) {
    if (open[edge[entry]] === 0) continue;
    const other = neighbour[entry];
    const theirs = number[other];
    let possible: boolean;
    if (own !== 0)
      possible = theirs === 0 ? hasRoom(squareOf, own, step, chainLength[other]) : theirs === own + step;
    else possible = theirs === 0 ? other !== otherEnd : hasRoom(squareOf, theirs, -step, length);
    if (!possible) state.ruleOut(edge[entry]);
  }
}
