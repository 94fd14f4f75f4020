import fc from 'fast-check';
import { contains, inset } from '../../../../src/common/view/geometry.ts';
import { goalOf } from '../../../../src/snake/board/core/board.ts';
import { plainGame, withSquares } from '../../../../src/snake/board/core/game.ts';
import { jumpLayoutOf } from '../../../../src/snake/board/view/jumps/course.ts';
import { stepsWithin } from '../../../../src/snake/board/view/jumps/curve.ts';
import { cornerOf, frameOf, layOut } from '../../../../src/snake/board/view/layout.ts';
import { PALETTES } from '../../../../src/snake/board/view/looks/palette.ts';
import { paintScreenContents } from '../../../../src/snake/board/view/squares/contents-art.ts';
import { ROOM, spotOf } from '../../../../src/snake/board/view/squares/square-plan.ts';
import { sizeWords, wordsTooLong } from '../../../../src/snake/board/view/squares/word-sizes.ts';
import { describeSquare } from '../../../../src/snake/board/view/wording/square-wording.ts';
import { pixelsOf, pointsOf } from '../../../support/pixels.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';

const SENTENCE = 'Name three animals that live in the sea, and hop on one foot until your next turn';

/** Puts texts on a board's squares, from 1 on. */
function gameOf(board, ...texts) {
  return withSquares(
    plainGame(board),
    texts.map((text, index) => [index + 1, { text }]),
  );
}

/** Tells whether two boxes share any room. */
function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

describe('Words on squares', () => {
  it('share one size, but for a text that is far longer than the rest', () => {
    const sizes = sizeWords(gameOf(boardOf(10), 'cat', 'dog', 'hen', 'donkeys', SENTENCE), 2);
    expect([1, 2, 3].map((square) => sizes.get(square).size)).toEqual(Array(3).fill(sizes.get(4).size));
    expect(sizes.get(5).size).toBeLessThan(sizes.get(1).size * 0.6);
  });

  it('take the lanes only where they would otherwise be too small', () => {
    const sizes = sizeWords(gameOf(boardOf(10), 'cat', SENTENCE), 2, 13);
    expect([1, 2].map((square) => sizes.get(square).room.width)).toEqual([80, 90]);
  });

  it('stay in their square, below its number', () => {
    const grid = { columns: 3, rows: 3, cell: 100, origin: { x: 0, y: 0 } };
    const size = { width: 300, height: 300 };
    for (const text of [SENTENCE, 'שלום עולם', 'W'.repeat(200)]) {
      const board = gameOf(boardOf(3), '', '', '', '', text);
      const at = pixelsOf(size, (cr) => paintScreenContents(cr, { board, grid }, PALETTES.dark));
      const painted = pointsOf({ x: 0, y: 0, ...size }).filter(([x, y]) => at(x, y) !== 0);
      expect(painted.length).toBeGreaterThan(0);
      expect(painted.filter(([x, y]) => x < 103 || x >= 197 || y < 130 || y >= 198)).toEqual([]);
    }
  });

  it('are too long for paper if they would be set below 6 points', () => {
    const texts = new Map(['cat', SENTENCE, 'Donaudampfschifffahrt', 'Жук и ёж'].entries());
    expect([50, 150].map((cell) => wordsTooLong(texts, cell))).toEqual([[1, 2], []]);
  });

  it('are read out with the picture and the action, but without the answer', () => {
    const square = { text: 'Moo?', answer: 'Yes', picture: 'cow', action: { kind: 'move', by: -2 } };
    const game = withSquares(plainGame(boardOf(3)), [[5, square]]);
    expect([5, 6].map((each) => describeSquare(game, each))).toEqual([
      'Moo?, picture: cow, Go back 2',
      undefined,
    ]);
  });
});

describe('Jumps among words', () => {
  it('join their squares, and never cross the room of a text', () => {
    const texts = fc.array(fc.constantFrom('word', 'word', ''), { minLength: 49, maxLength: 49 });
    const property = fc.property(arbitraryBoard(7, 8), texts, (board, words) => {
      const game = gameOf(board, 'word', ...words.slice(0, goalOf(board) - 1));
      const rooms = [...game.squares.keys()].map((square) => {
        const { x, y } = cornerOf(game, square);
        return inset({ ...ROOM, x: x + ROOM.x, y: y + ROOM.y }, -0.01);
      });
      for (const { jump, course } of jumpLayoutOf(game).jumps) {
        const points = stepsWithin([0, course.length], 0, 0.05).map(course.pointAt);
        expect(points.filter((point) => rooms.some((room) => contains(room, point)))).toEqual([]);
        expect(course.start).toEqual(spotOf(game, jump.from));
        expect(course.pointAt(course.length).x).toBeCloseTo(spotOf(game, jump.to).x);
        expect(course.pointAt(course.length).y).toBeCloseTo(spotOf(game, jump.to).y);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('An oblong board', () => {
  it('has its frame, its start and its magnifier in the window, and apart', () => {
    const area = { x: 0, y: 0, width: 740, height: 550 };
    const sides = [1, 3, 12, 21, 41, 60, 100];
    for (const shape of sides.flatMap((columns) => sides.map((rows) => ({ columns, rows })))) {
      const { grid, startPad, magnifier } = layOut(shape, area);
      const parts = [frameOf(grid), startPad, magnifier].filter(Boolean);
      const misplaced = parts.filter(
        (part) =>
          !contains(area, part) ||
          !contains(area, { x: part.x + part.width - 1, y: part.y + part.height - 1 }) ||
          parts.some((other) => other !== part && overlap(part, other)),
      );
      expect(misplaced).withContext(JSON.stringify(shape)).toEqual([]);
    }
  });
});
