import type { Jump } from '../../board/core/board.ts';

/** Finds the highest square that the jumps touch, at least 1, and the smallest side that holds it. */
export function extentOf(jumps: readonly Jump[]): { highest: number; smallest: number } {
  const highest = jumps.reduce((most, { from, to }) => Math.max(most, from, to), 1);
  return { highest, smallest: Math.ceil(Math.sqrt(highest)) };
}
