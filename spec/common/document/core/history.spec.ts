import { newHistory, record, redo, undo } from '../../../../src/common/document/core/history.ts';

describe('A history', () => {
  const history = record(record(newHistory('a'), 'b'), 'c');

  it('goes back to its start and forward to its end, and no further', () => {
    const start = undo(undo(history));
    expect([start.present, undo(start), redo(history)]).toEqual(['a', null, null]);
    expect(redo(redo(start))).toEqual(history);
  });

  it('drops what was undone at the next edit', () => {
    const edited = record(undo(history), 'd');
    expect([redo(edited), undo(edited).present]).toEqual([null, 'b']);
  });
});
