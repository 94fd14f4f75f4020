import { jumpsAt } from '../../../../../src/snake/board/core/cursor.ts';
import { plainGame } from '../../../../../src/snake/board/core/game.ts';
import { describeCursor, labelCursor } from '../../../../../src/snake/board/view/wording/cursor-wording.ts';
import { boardOf } from '../../../arbitrary-board.ts';

describe('The words for the cursor', () => {
  const board = boardOf(10, [3, 90], [95, 90], [96, 90], [97, 90]);

  for (const [square, label, spoken] of [
    [2, '2', 'Cursor on 2'],
    [3, '3 → 90', 'Cursor on 3, ladder 3 → 90'],
    [95, '95 → 90', 'Cursor on 95, snake 95 → 90'],
    [
      90,
      '3 → 90, 95 → 90, 96 → 90, …',
      'Cursor on 90, ladder 3 → 90, snake 95 → 90, snake 96 → 90, and 1 more',
    ],
  ]) {
    it(`read "${label}" on square ${square}`, () => {
      expect(labelCursor(square, jumpsAt(board, square))).toBe(label);
      expect(describeCursor(plainGame(board), square)).toBe(spoken);
    });
  }
});
