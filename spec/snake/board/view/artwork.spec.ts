import fc from 'fast-check';
import { contains, distance, inset } from '../../../../src/common/view/geometry.ts';
import { cellOf, jumpsInPlay, squareShape } from '../../../../src/snake/board/core/board.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { move, newPawn } from '../../../../src/snake/board/core/pawn.ts';
import { courseOf } from '../../../../src/snake/board/view/jumps/course.ts';
import { anchorOf, frameOf, layOut } from '../../../../src/snake/board/view/layout.ts';
import { motionTime, poseAt } from '../../../../src/snake/board/view/play/motion.ts';
import { aimLens } from '../../../../src/snake/board/view/squares/lens-art.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';

/** The middle of a square, in board units. */
function wellInside(side, square) {
  const { column, row } = cellOf(squareShape(side), square);
  return inset({ x: column, y: side - 1 - row, width: 1, height: 1 }, 0.3);
}

describe('The artwork', () => {
  it('starts and ends each jump well inside its squares, and keeps it on the board', () => {
    fc.assert(
      fc.property(arbitraryBoard(), ({ columns: side, jumps }) => {
        for (const jump of jumpsInPlay({ columns: side, rows: side, jumps })) {
          const { length, pointAt } = courseOf({ columns: side, rows: side, jumps }, jump);
          throwUnless(contains(wellInside(side, jump.from), pointAt(0))).toBeTrue();
          throwUnless(contains(wellInside(side, jump.to), pointAt(length))).toBeTrue();
          const points = Array.from({ length: 40 }, (_, step) => pointAt((length * step) / 40));
          throwUnless(
            points.every((point) => contains({ x: 0, y: 0, width: side, height: side }, point)),
          ).toBeTrue();
        }
      }),
    );
  });

  it('fits any window, with the start off the board', () => {
    const length = fc.integer({ min: 280, max: 2000 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 100 }), length, length, (side, width, height) => {
        const { grid, startPad, magnifier } = layOut(squareShape(side), { width, height });
        for (const box of [frameOf(grid), startPad, magnifier ?? startPad]) {
          throwUnless(
            Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
          ).toBeGreaterThan(-1);
        }
        throwUnless(startPad.x + startPad.width).toBeLessThan(frameOf(grid).x);
        throwUnless(magnifier !== null).toBe(side > 20);
      }),
    );
  });

  it('keeps the pawn under the magnifier, in the corners too', () => {
    for (const square of [1, 30, 455, 871, 900]) {
      const { view } = aimLens({ x: 0, y: 0, width: 200, height: 200 }, { columns: 30, rows: 30 }, square);
      expect(contains(view, anchorOf(squareShape(30), square))).toBeTrue();
      expect(Math.min(view.x, view.y, 30 - view.x - view.width, 30 - view.y - view.height)).toBeGreaterThan(
        -1,
      );
    }
  });
});

describe('The motion', () => {
  it('visits each square on the way, then follows the snake to its tail without a leap', () => {
    const pawn = move({ ...newPawn(plainGame(boardOf(10, [23, 4]))), square: 19 }, 4);
    const trail = Array.from({ length: motionTime(pawn) + 2 }, (_, time) => poseAt(pawn, time).at);
    for (const square of [19, 20, 21, 22, 23]) {
      expect(trail.some((point) => distance(point, anchorOf(squareShape(10), square)) < 0.01)).toBeTrue();
    }
    expect(Math.max(...trail.slice(1).map((point, time) => distance(point, trail[time])))).toBeLessThan(0.05);
    expect(trail.at(-1)).toEqual(anchorOf(squareShape(10), 4));
  });
});
