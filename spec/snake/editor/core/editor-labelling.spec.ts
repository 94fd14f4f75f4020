import { success } from '../../../../src/common/core/result.ts';
import { squareShape } from '../../../../src/snake/board/core/board.ts';
import { Editor } from '../../../../src/snake/editor/core/editor.ts';
import { canRedo, canUndo, isSaved, labelsOf } from '../../../../src/snake/editor/core/state.ts';
import { describeCursor, describeEditorEvent } from '../../../../src/snake/editor/view/editor-wording.ts';
import { boardOf } from '../../arbitrary-board.ts';

const BOARD = boardOf(3, [2, 8]);
const [START, STOP, CANCEL, CLEAR, UNDO, REDO] = [
  'start-labelling',
  'stop-labelling',
  'cancel',
  'clear-labels',
  'undo',
  'redo',
].map((kind) => ({ kind }));
const [NEXT, BACK] = [1, -1].map((step) => ({ kind: 'label-next', step }));

const mapOf = (labels) => new Map(Object.entries(labels).map(([square, text]) => [Number(square), text]));
const type = (text) => [...text].map((_, last) => ({ kind: 'type-label', text: text.slice(0, last + 1) }));
const click = (square) => ['press', 'release'].map((kind) => ({ kind, square }));
const resize = (side) => ({ kind: 'resize', shape: squareShape(side) });

/** Opens the board with labels, sends intents, and returns the state, its labels and the last message. */
function after(labels, ...intents) {
  const editor = new Editor(BOARD);
  const events = [];
  editor.listen((update) => events.push(...update.events));
  for (const intent of [{ kind: 'open', board: BOARD, labels: mapOf(labels) }, ...intents.flat()])
    editor.send(intent);
  const { state } = editor;
  const message = events
    .map(describeEditorEvent)
    .filter((each) => each !== null)
    .at(-1);
  return { state, labels: Object.fromEntries(labelsOf(state)), message };
}

describe('The editor’s labels', () => {
  it('are typed square after square, each as one step', () => {
    const typing = [START, ...type('ice cream '), NEXT, NEXT, ...type('dog'), STOP];
    expect(after({}, typing).labels).toEqual({ 1: 'ice cream', 3: 'dog' });
    expect(after({}, typing, UNDO).labels).toEqual({ 1: 'ice cream' });
    expect(isSaved(after({}, typing, UNDO, UNDO).state)).toBeTrue();
    expect(after({}, typing, UNDO, UNDO, REDO).labels).toEqual({ 1: 'ice cream' });
  });

  it('count as unsaved from the first letter, unless they end as they were', () => {
    expect(isSaved(after({}, START, type('c')).state)).toBeFalse();
    const { state } = after({ 1: 'cat' }, START, type('cat'), STOP);
    expect([isSaved(state), canUndo(state)]).toEqual([true, false]);
  });

  it('go back on Escape, on that square only, and leave nothing to redo', () => {
    const { state, labels } = after({ 2: 'old' }, START, type('cat'), NEXT, type('new'), CANCEL);
    expect([labels, state.labelling, canRedo(state)]).toEqual([{ 1: 'cat', 2: 'old' }, null, false]);
  });

  it('go with empty words, or all at once', () => {
    expect(after({ 1: 'a', 2: 'b' }, START, type(' ')).labels).toEqual({ 2: 'b' });
    expect(after({ 1: 'a' }, CLEAR).labels).toEqual({});
    expect(after({ 1: 'a' }, CLEAR, UNDO).labels).toEqual({ 1: 'a' });
  });

  it('follow a click, which starts no jump, and stop after the last square', () => {
    const { state, labels } = after({}, START, BACK, type('a'), click(9), type('z'), NEXT);
    expect([labels, state.carried, state.labelling, state.cursor]).toEqual([
      { 1: 'a', 9: 'z' },
      null,
      null,
      9,
    ]);
  });

  it('that a smaller side drops are told of, and come back by undo or by growing', () => {
    const labels = { 4: 'in', 5: 'out', 9: 'far' };
    const shrunk = after(labels, resize(2));
    expect(shrunk.labels).toEqual({ 4: 'in' });
    expect(shrunk.message).toMatch(/^1 jump no .* 2 labels no longer fit\. Undo brings them back\.$/);
    for (const way of [UNDO, resize(3)]) expect(after(labels, resize(2), way).labels).toEqual(labels);
  });

  it('outlast a new board, but not a recovered draft', () => {
    const board = boardOf(3);
    expect(after({ 1: 'a' }, { kind: 'use-generated', result: success(board) }).labels).toEqual({ 1: 'a' });
    expect(after({ 1: 'a' }, { kind: 'recover', board, labels: mapOf({ 2: 'b' }) }).labels).toEqual({
      2: 'b',
    });
  });

  it('are spoken with their square', () => {
    expect(describeCursor({ board: BOARD, labels: mapOf({ 2: 'cat' }) }, 2, null)).toBe(
      'Square 2 of 9, cat, ladder from 2 to 8',
    );
  });
});
