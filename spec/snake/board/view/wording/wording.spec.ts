import { shownPlayer } from '../../../../../src/snake/board/core/match.ts';
import {
  describeDeadEnd,
  describeMove,
  describePosition,
} from '../../../../../src/snake/board/view/wording/wording.ts';
import { boardOf } from '../../../arbitrary-board.ts';
import { cheat, play } from '../../../play-match.ts';

const after = (board, ...steps) => play(board, 1, steps.map(cheat)).match;

describe('The wording', () => {
  it('says what a move did and where it ended', () => {
    const board = boardOf(4, [4, 10], [12, 6]);
    const games = [[], [3], [4], [4, 2], [4, 9]].map((steps) => shownPlayer(after(board, ...steps)).pawn);
    expect(games.map((pawn) => [describeMove(pawn), describePosition(pawn)])).toEqual([
      ['Press Move to roll the die', 'Off the board'],
      ['Rolled 3, moved to 3', 'Square 3 of 16'],
      ['Rolled 4, climbed the ladder from 4 to 10', 'Square 10 of 16'],
      ['Rolled 2, slid down the snake from 12 to 6', 'Square 6 of 16'],
      ['Rolled 9, reached the goal', 'Square 16 of 16'],
    ]);
  });

  it('warns of a trap and of a board that dice cannot win, until a cheat gets past', () => {
    const wall = [10, 11, 12, 13, 14, 15].map((from) => [from, 5]);
    const [walled, trap] = [boardOf(5, ...wall), boardOf(5, [2, 20], ...wall)];
    expect(describeDeadEnd(after(walled))).toMatch(/^This board cannot be won/);
    expect(describeDeadEnd(after(trap, 3))).toMatch(/^You are trapped/);
    expect([after(trap), after(walled, 9, 9)].map(describeDeadEnd)).toEqual(['', '']);
  });
});
