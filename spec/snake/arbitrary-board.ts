import fc from 'fast-check';
import { findJumpFaults } from '../../src/snake/board/core/board-rules.ts';

/** Generates legal boards, by keeping each random jump that breaks no rule. */
export function arbitraryBoard(largestSide = 12, mostJumps = 20) {
  return fc.integer({ min: 1, max: largestSide }).chain((side) => {
    const square = fc.integer({ min: 1, max: side * side });
    return fc.array(fc.tuple(square, square), { maxLength: mostJumps }).map((pairs) => {
      const jumps = [];
      for (const [from, to] of pairs) {
        if (findJumpFaults({ columns: side, rows: side, jumps: [...jumps, { from, to }] }).length === 0)
          jumps.push({ from, to });
      }
      return { columns: side, rows: side, jumps };
    });
  });
}

/** Makes a board from a side and pairs of squares. */
export function boardOf(side, ...pairs) {
  return { columns: side, rows: side, jumps: pairs.map(([from, to]) => ({ from, to })) };
}
