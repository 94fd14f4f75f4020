import { success } from '../../../src/common/core/result.ts';
import { formatDraftFile, parseDraftFile } from '../../../src/snake/core/editor/draft-file.ts';
import { boardOf } from '../arbitrary-board.ts';

describe('A draft file', () => {
  it('holds a board in version 1, faults and all', () => {
    const [board, text] = [boardOf(3, [2, 99]), '{"version":1,"side":3,"jumps":[{"from":2,"to":99}]}\n'];
    expect(formatDraftFile(board)).toBe(text);
    expect(parseDraftFile(text)).toEqual(success(board));
  });

  it('is refused if it is newer or damaged', () => {
    expect(parseDraftFile('{"version":2}').error).toEqual({ kind: 'newer-save' });
    expect(parseDraftFile('{"version":1,"side":101,"jumps":[]}').error).toEqual({
      kind: 'bad-record',
      text: 'side',
    });
  });
});
