import { success } from '../../../../src/common/core/result.ts';
import { plainGame, withSquares } from '../../../../src/snake/board/core/game.ts';
import { formatDraftFile, parseDraftFile } from '../../../../src/snake/editor/core/draft-file.ts';
import { boardOf } from '../../arbitrary-board.ts';

describe('A draft file', () => {
  const game = withSquares(plainGame(boardOf(3, [2, 99])), [[4, { text: 'Zoë' }]]);

  it('holds a whole game, faults and all', () => {
    const whole = withSquares({ ...game, rows: 4, title: 'Farm' }, [[5, { action: { kind: 'miss' } }]]);
    expect(parseDraftFile(formatDraftFile(whole))).toEqual(success(whole));
  });

  it('of version 2 opens with its labels as the squares’ text', () => {
    const text = '{"version":2,"side":3,"jumps":[{"from":2,"to":99}],"labels":[[4,"Zoë"]]}\n';
    expect(parseDraftFile(text)).toEqual(success(game));
  });

  it('is the same in whatever order the words were typed', () => {
    const textOf = (squares) =>
      formatDraftFile(
        withSquares(
          game,
          squares.map((square) => [square, { text: 'a' }]),
        ),
      );
    expect(textOf([7, 2])).toBe(textOf([2, 7]));
  });

  it('is refused if it is newer or damaged', () => {
    expect(parseDraftFile('{"version":4}').error).toEqual({ kind: 'newer-save' });
    expect(parseDraftFile('{"version":2,"side":101,"jumps":[]}').error).toEqual({
      kind: 'bad-record',
      text: 'side',
    });
  });
});
