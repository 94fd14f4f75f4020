import fc from 'fast-check';
import { cellOf, squareAt, squareShape } from '../../../../src/snake/board/core/board.ts';

const squares = fc
  .integer({ min: 2, max: 100 })
  .chain((side) => fc.tuple(fc.constant(side), fc.integer({ min: 1, max: side * side - 1 })));

describe('The numbering', () => {
  it('starts at the bottom left and turns at the end of each row', () => {
    const rows = [0, 1, 2].map((row) => [0, 1, 2].map((column) => squareAt(squareShape(3), { column, row })));
    expect(rows).toEqual([
      [1, 2, 3],
      [6, 5, 4],
      [7, 8, 9],
    ]);
  });

  it('ends top left on an even side and top right on an odd one', () => {
    expect(cellOf(squareShape(10), 100)).toEqual({ column: 0, row: 9 });
    expect(cellOf(squareShape(7), 49)).toEqual({ column: 6, row: 6 });
    expect(cellOf(squareShape(1), 1)).toEqual({ column: 0, row: 0 });
  });

  it('puts each square next to the following one, and can be reversed', () => {
    fc.assert(
      fc.property(squares, ([side, square]) => {
        const [here, next] = [cellOf(squareShape(side), square), cellOf(squareShape(side), square + 1)];
        throwUnless(Math.abs(here.row - next.row) + Math.abs(here.column - next.column)).toBe(1);
        throwUnless(squareAt(squareShape(side), here)).toBe(square);
      }),
    );
  });
});
