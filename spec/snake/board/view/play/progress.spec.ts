import { plainGame } from '../../../../../src/snake/board/core/game.ts';
import { move, newPawn } from '../../../../../src/snake/board/core/pawn.ts';
import { progressAt } from '../../../../../src/snake/board/view/play/progress.ts';

describe('The telling of a move', () => {
  it('counts the steps, and gives neither the ladder nor its top away', () => {
    const jump = { from: 4, to: 14 };
    const pawn = move(move(newPawn(plainGame({ columns: 4, rows: 4, jumps: [jump] })), 1), 3);
    const cues = [
      { kind: 'die' },
      { kind: 'step', count: 2, square: 3 },
      { kind: 'ladder', jump },
      { kind: 'arrived' },
    ];
    expect(cues.map((cue) => progressAt(pawn, cue))).toEqual([
      { square: 1, counted: 0, commentary: 'Rolled 3…' },
      { square: 3, counted: 2, commentary: 'Rolled 3…' },
      { square: 4, counted: 3, commentary: 'A ladder! Up you go…' },
      { square: 14, counted: 3, commentary: '' },
    ]);
  });
});
