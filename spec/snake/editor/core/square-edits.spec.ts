import { success } from '../../../../src/common/core/result.ts';
import { squareShape } from '../../../../src/snake/board/core/board.ts';
import { plainGame, withSquares, wordsOf } from '../../../../src/snake/board/core/game.ts';
import { Editor } from '../../../../src/snake/editor/core/editor.ts';
import { freeMove, withoutPicture, withPicture } from '../../../../src/snake/editor/core/square-edits.ts';
import { canRedo, canUndo, editedGame, isSaved } from '../../../../src/snake/editor/core/state.ts';
import { describeCursor, describeEditorEvent } from '../../../../src/snake/editor/view/editor-wording.ts';
import { boardOf } from '../../arbitrary-board.ts';

const GAME = plainGame(boardOf(3, [2, 8]));
const [CANCEL, CLEAR, UNDO, REDO] = ['cancel', 'clear-words', 'undo', 'redo'].map((kind) => ({ kind }));
const [NEXT, BACK] = [1, -1].map((step) => ({ kind: 'open-next-square', step }));

const type = (text, field = 'text') =>
  [...text].map((_, last) => ({ kind: 'type', field, text: text.slice(0, last + 1) }));
const click = (square) => ['press', 'release'].map((kind) => ({ kind, square }));
const resize = (side) => ({ kind: 'resize', shape: squareShape(side) });
const move = (square, by) => [...click(square), { kind: 'set-action', action: { kind: 'move', by } }];

/** Opens the game with some texts, sends intents, and returns the state, its game, its texts and the last message. */
function after(texts, ...intents) {
  const editor = new Editor(
    withSquares(
      GAME,
      Object.entries(texts).map(([square, text]) => [Number(square), { text }]),
    ),
  );
  const events = [];
  editor.listen((update) => events.push(...update.events));
  for (const intent of intents.flat()) editor.send(intent);
  const [{ state }, messages] = [editor, events.map(describeEditorEvent).filter((each) => each !== null)];
  const game = editedGame(state);
  return { state, game, texts: Object.fromEntries(wordsOf(game, 'text')), message: messages.at(-1) };
}

describe('The editor’s words', () => {
  it('are typed square after square, each as one step', () => {
    const typing = [...type('ice cream '), NEXT, NEXT, ...type('dog')];
    expect(after({}, typing).texts).toEqual({ 1: 'ice cream', 3: 'dog' });
    expect(isSaved(after({}, typing, UNDO, UNDO).state)).toBeTrue();
    expect(after({}, typing, UNDO, UNDO, REDO).texts).toEqual({ 1: 'ice cream' });
  });

  it('are a step for each field', () => {
    const { game } = after({}, type('Farm', 'title'), type('Moo?'), type('Cow', 'answer'), UNDO);
    expect([game.title, game.squares.get(1)]).toEqual(['Farm', { text: 'Moo?' }]);
  });

  it('count as unsaved from the first letter, unless they end as they were', () => {
    expect(isSaved(after({}, type('c')).state)).toBeFalse();
    const { state } = after({ 1: 'cat' }, type('cat'));
    expect([isSaved(state), canUndo(state)]).toEqual([true, false]);
  });

  it('go back on Escape, on that square only, and leave nothing to redo', () => {
    const { state, texts } = after({ 2: 'old' }, type('cat'), NEXT, type('new'), CANCEL);
    expect([texts, canRedo(state)]).toEqual([{ 1: 'cat', 2: 'old' }, false]);
  });

  it('go with empty words, or all at once', () => {
    expect(after({ 1: 'a', 2: 'b' }, type(' ')).texts).toEqual({ 2: 'b' });
    expect(after({ 1: 'a' }, CLEAR).texts).toEqual({});
    expect(after({ 1: 'a' }, CLEAR, UNDO).texts).toEqual({ 1: 'a' });
  });

  it('follow a click, which starts no jump, and stop after the last square', () => {
    const { state, texts } = after({}, BACK, type('a'), click(9), type('z'), NEXT);
    expect([texts, state.carried, state.cursor]).toEqual([{ 1: 'a', 9: 'z' }, null, 9]);
  });

  it('that a smaller board drops are told of, and come back by undo or by growing', () => {
    const texts = { 4: 'in', 5: 'out', 9: 'far' };
    expect(after(texts, resize(2)).texts).toEqual({ 4: 'in' });
    expect(after(texts, resize(2)).message).toMatch(/^1 jump no .* on 2 squares no longer fits/);
    for (const way of [UNDO, resize(3)]) expect(after(texts, resize(2), way).texts).toEqual(texts);
  });

  it('outlast a generated board', () => {
    expect(after({ 1: 'a' }, { kind: 'use-generated', result: success(boardOf(3)) }).texts).toEqual({
      1: 'a',
    });
  });

  it('make way for generated jumps if they are sums, and go where the old jumps started', () => {
    const generated = { kind: 'use-generated', result: success(boardOf(3, [1, 6], [3, 4], [7, 5])) };
    expect(after({ 1: '2 × 3', 3: 'cat', 4: '4 + 4', 7: '9 − 1' }, generated).texts).toEqual({
      2: '2 × 3',
      3: 'cat',
      4: '4 + 4',
    });
  });

  it('make way for a generated jump without taking the place of other words', () => {
    const generated = { kind: 'use-generated', result: success(boardOf(3, [1, 6])) };
    expect(after({ 1: '2 × 3', 2: 'cat' }, generated).texts).toEqual({ 2: 'cat' });
  });

  it('are counted when generated jumps start on them', () => {
    const generated = { kind: 'use-generated', result: success(boardOf(3, [1, 6], [3, 4])) };
    expect(after({ 1: 'cat', 3: 'dog', 4: 'cow' }, generated).message).toMatch(/start on 2 filled squares/);
  });

  it('are spoken with their square, and called never reached at the start of a jump', () => {
    const { game } = after({ 2: 'cat', 8: 'dog' });
    expect([2, 8].map((square) => describeCursor(game, square, null))).toEqual([
      'Square 2 of 9, cat, ladder from 2 to 8, never reached',
      'Square 8 of 9, dog, ladder from 2 to 8',
    ]);
  });
});

describe('A move that is written on a square', () => {
  it('obeys the rules of jumps, and jumps obey it', () => {
    expect(after({}, move(4, 2)).game.squares.get(4)).toEqual({ action: { kind: 'move', by: 2 } });
    for (const refused of [move(4, -2), move(2, 1), move(4, 9), move(8, -1), move(9, -1)])
      expect(after({}, refused).game.squares.size).toBe(0);
    const drawn = [
      { kind: 'press', square: 7 },
      { kind: 'release', square: 4 },
    ];
    expect(after({}, move(4, 2), drawn).game.jumps).toEqual(GAME.jumps);
  });

  it('goes when it would leave a smaller board, or stand on its goal', () => {
    expect(after({}, move(3, 2), move(4, -3), resize(2)).game.squares.size).toBe(0);
  });

  it('steps over a square on which it may not end', () => {
    expect([freeMove(GAME, 3, -1).by, freeMove(GAME, 3, 1).by]).toEqual([-2, 1]);
  });
});

describe('A picture', () => {
  it('is stored once, keeps clear of another’s name, and goes with its last square', () => {
    const game = withPicture(withPicture(withPicture(GAME, 1, 'cow', 'A'), 3, 'cow', 'B'), 4, 'other', 'A');
    expect([...game.pictures]).toEqual([
      ['cow', 'A'],
      ['cow 2', 'B'],
    ]);
    expect([...withoutPicture(withoutPicture(game, 1), 3).pictures]).toEqual([['cow', 'A']]);
  });
});
