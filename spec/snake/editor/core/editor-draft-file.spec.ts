import { success } from '../../../../src/common/core/result.ts';
import { formatDraftFile, parseDraftFile } from '../../../../src/snake/editor/core/draft-file.ts';
import { boardOf } from '../../arbitrary-board.ts';

describe('A draft file', () => {
  it('holds a board, faults and all, and its labels', () => {
    const version = { board: boardOf(3, [2, 99]), labels: new Map([[4, 'Zoë']]) };
    const text = '{"version":2,"side":3,"jumps":[{"from":2,"to":99}],"labels":[[4,"Zoë"]]}\n';
    expect(formatDraftFile(version)).toBe(text);
    expect(parseDraftFile(text)).toEqual(success(version));
  });

  it('of version 1 still opens, and says nothing about labels', () => {
    const text = '{"version":1,"side":3,"jumps":[{"from":2,"to":99}]}\n';
    expect(parseDraftFile(text)).toEqual(success({ board: boardOf(3, [2, 99]) }));
  });

  it('is refused if it is newer or damaged', () => {
    expect(parseDraftFile('{"version":3}').error).toEqual({ kind: 'newer-save' });
    expect(parseDraftFile('{"version":1,"side":101,"jumps":[]}').error).toEqual({
      kind: 'bad-record',
      text: 'side',
    });
  });
});
