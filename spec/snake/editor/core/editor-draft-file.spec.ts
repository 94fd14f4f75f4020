import { success } from '../../../../src/common/core/result.ts';
import { formatDraftFile, parseDraftFile } from '../../../../src/snake/editor/core/draft-file.ts';
import { boardOf } from '../../arbitrary-board.ts';

describe('A draft file', () => {
  it('holds a board, faults and all, and its labels', () => {
    const draft = { board: boardOf(3, [2, 99]), labels: new Map([[4, 'Zoë']]) };
    const text = '{"version":2,"side":3,"jumps":[{"from":2,"to":99}],"labels":[[4,"Zoë"]]}\n';
    expect(formatDraftFile(draft)).toBe(text);
    expect(parseDraftFile(text)).toEqual(success(draft));
  });

  it('is the same in whatever order the labels were typed', () => {
    const textOf = (squares) =>
      formatDraftFile({ board: boardOf(4), labels: new Map(squares.map((square) => [square, 'a'])) });
    expect(textOf([10, 2])).toBe(textOf([2, 10]));
  });

  it('is refused if it is newer or damaged', () => {
    expect(parseDraftFile('{"version":3}').error).toEqual({ kind: 'newer-save' });
    expect(parseDraftFile('{"version":2,"side":101,"jumps":[]}').error).toEqual({
      kind: 'bad-record',
      text: 'side',
    });
  });
});
