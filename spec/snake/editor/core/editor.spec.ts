import fc from 'fast-check';
import { failure, success } from '../../../../src/common/core/result.ts';
import { goalOf, squareShape } from '../../../../src/snake/board/core/board.ts';
import { findJumpFaults } from '../../../../src/snake/board/core/board-rules.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { Editor } from '../../../../src/snake/editor/core/editor.ts';
import {
  canRedo,
  canRemove,
  canUndo,
  editedGame,
  isLegal,
  isSaved,
  newEditorState,
  previewBoard,
  visibleBoard,
} from '../../../../src/snake/editor/core/state.ts';
import { updateEditor } from '../../../../src/snake/editor/core/update.ts';
import { describeEditorEvent } from '../../../../src/snake/editor/view/editor-wording.ts';
import { arbitraryBoard, boardOf as bareBoardOf } from '../../arbitrary-board.ts';

const boardOf = (...parts) => plainGame(bareBoardOf(...parts));

const BOARD = boardOf(5, [3, 12]);
const FAULTY = boardOf(5, [2, 8], [2, 9], [4, 99], [7, 7]);
const [RETURN, CANCEL, REMOVE, REMOVE_FAULTY, UNDO, REDO] = [
  'pick-up-or-put-down',
  'cancel',
  'remove',
  'remove-faulty',
  'undo',
  'redo',
].map((kind) => ({ kind }));
const SAVE = { kind: 'mark-saved', name: 'b.txt' };

const press = (square) => ({ kind: 'press', square });
const drag = (square) => ({ kind: 'drag', square });
const release = (square) => ({ kind: 'release', square });
const click = (square) => [press(square), release(square)];
const pick = (square) => [...click(square), RETURN];
const cursorTo = (square) => [press(square), release(null)];
const hover = (square) => ({ kind: 'hover', square });
const rightClick = (square) => [{ kind: 'secondary-press', square }, release(square)];
const dragged = (from, to) => [press(from), drag(to), release(to)];
const step = (right, up) => ({ kind: 'move-cursor', right, up });
const resize = (side) => ({ kind: 'resize', shape: squareShape(side) });

/** Sends intents to a new editor, and returns its state, its board, its events and its last message. */
function after(board, ...intents) {
  const editor = new Editor(board);
  const events = [];
  editor.listen((update) => events.push(...update.events));
  for (const intent of intents.flat()) editor.send(intent);
  const messages = events.map(describeEditorEvent).filter((message) => message !== null);
  return { state: editor.state, board: editedGame(editor.state), events, message: messages.at(-1) };
}

describe('The editor’s cursor', () => {
  it('follows the grid, not the numbers, and stops at the edge', () => {
    expect(after(BOARD, step(0, 1), step(1, 0)).state.cursor).toBe(9);
    expect(after(BOARD, step(-1, 0), step(0, -1)).state.cursor).toBe(1);
    expect(after(BOARD, cursorTo(25), step(1, 0), step(0, 1)).state.cursor).toBe(25);
  });

  it('stays on a board that shrinks', () => {
    expect(after(BOARD, cursorTo(25), resize(4)).state.cursor).toBe(16);
  });
});

describe('An edit by keyboard', () => {
  it('adds a jump, and reports each step', () => {
    const { board, events, message } = after(BOARD, RETURN, step(0, 1), RETURN);
    expect(board).toEqual(boardOf(5, [3, 12], [1, 10]));
    expect(events.map(({ kind }) => kind)).toEqual(['jump-started', 'cursor-moved', 'placed']);
    expect(message).toBe('Placed the ladder from 1 to 10.');
  });

  it('hides the jump being moved, and previews only a legal place', () => {
    const { state, board, message } = after(BOARD, cursorTo(12), RETURN, step(1, 0));
    expect([board, visibleBoard(state), previewBoard(state)]).toEqual([
      BOARD,
      boardOf(5),
      boardOf(5, [3, 13]),
    ]);
    expect(message).toBe('Moving an end of the ladder from 3 to 12.');
    expect(previewBoard(after(BOARD, cursorTo(12), RETURN, press(3)).state)).toBeNull();
    expect(previewBoard(after(FAULTY, cursorTo(20), RETURN, press(21)).state)).toBeNull();
  });

  it('is no edit if it is cancelled, or the end is put back', () => {
    for (const ending of [[step(1, 0), CANCEL], [RETURN]]) {
      const { state, message } = after(BOARD, cursorTo(12), RETURN, ending);
      expect([state.carried, canUndo(state), message]).toEqual([null, false, '']);
    }
  });

  it('removes the jump at either end, or the one being moved', () => {
    for (const before of [cursorTo(3), cursorTo(12), [...cursorTo(3), RETURN, step(1, 0)]]) {
      const { board, message } = after(BOARD, before, REMOVE);
      expect([board, message]).toEqual([boardOf(5), 'Removed the ladder from 3 to 12.']);
    }
  });

  it('removes nothing from an empty square, or while a new jump is carried', () => {
    for (const before of [[], [RETURN, press(3)]]) {
      const { board, state, message } = after(BOARD, before, REMOVE);
      expect([board, state.carried, message]).toEqual([
        BOARD,
        null,
        'No snake or ladder starts or ends on this square.',
      ]);
    }
  });
});

describe('An edit by pointer', () => {
  it('adds a jump from a free square, and moves either end of another', () => {
    expect(
      [dragged(20, 5), dragged(3, 4), dragged(12, 1)].map((intents) => after(BOARD, intents).board),
    ).toEqual([boardOf(5, [3, 12], [20, 5]), boardOf(5, [4, 12]), boardOf(5, [3, 1])]);
  });

  it('adds a jump, or moves an end, by Return and a click', () => {
    expect(after(BOARD, pick(20), hover(6), click(5)).board).toEqual(boardOf(5, [3, 12], [20, 5]));
    expect(after(BOARD, pick(12), click(14)).board).toEqual(boardOf(5, [3, 14]));
  });

  it('carries a picked end with the pointer, and leaves it at home while the pointer is away', () => {
    expect(previewBoard(after(BOARD, pick(12), hover(14)).state)).toEqual(boardOf(5, [3, 14]));
    expect(previewBoard(after(BOARD, pick(12), hover(14), hover(null)).state)).toEqual(BOARD);
    expect(after(BOARD, hover(14)).events).toEqual([]);
  });

  it('removes a jump by a right click on either end, or once it is clicked', () => {
    for (const intents of [rightClick(3), rightClick(12), [...pick(3), hover(null), REMOVE]]) {
      const { board, state } = after(BOARD, intents);
      expect([board, state.carried]).toEqual([boardOf(5), null]);
    }
    const removable = [pick(3), pick(20), cursorTo(12), []].map((some) =>
      canRemove(after(BOARD, some).state),
    );
    expect(removable).toEqual([true, false, true, false]);
  });

  it('needs no motion between the press and the release', () => {
    expect(after(BOARD, press(3), release(4)).board).toEqual(boardOf(5, [4, 12]));
  });

  it('finishes with a click what Return started', () => {
    expect(after(BOARD, RETURN, click(7)).board).toEqual(boardOf(5, [3, 12], [1, 7]));
  });

  for (const [name, intents] of Object.entries({
    'two clicks on one end': [...click(3), ...click(3), drag(4)],
    'two clicks on one free square': [click(20), click(20)].flat(),
    'a jump that is started and then a click off the board': [pick(20), hover(5), click(null)].flat(),
    'a jump that is started and then a right click': [pick(20), rightClick(3)].flat(),
    'a right click on a free square or off the board': [rightClick(20), rightClick(null)].flat(),
    'a drag from off the board': [press(null), drag(4), drag(5), release(5)],
    'a drag that ends off the board': [press(3), drag(4), drag(null), release(null)],
    'a drag that Escape cancels': [press(3), drag(4), CANCEL, drag(5), release(6)],
  })) {
    it(`is not made by ${name}`, () => {
      const { state } = after(BOARD, intents);
      expect([state.carried, canUndo(state)]).toEqual([null, false]);
    });
  }

  for (const [from, to, reason] of [
    [20, 3, 'A snake or ladder cannot end on square 3, where another starts.'],
    [12, 3, 'A snake or ladder cannot start and end on the same square, 3.'],
    [15, 3, 'Two snakes or ladders cannot start on square 3.'],
  ]) {
    it(`from ${from} to ${to} is refused, with a reason that stays until the cursor moves`, () => {
      const start = boardOf(5, [3, 12], [15, 9]);
      const { board, state, message } = after(start, dragged(from, to));
      expect([board, state.carried, message]).toEqual([start, null, reason]);
      expect(state.refusal).not.toBeNull();
      expect(updateEditor(state, step(1, 0)).state.refusal).toBeNull();
    });
  }
});

describe('A draft with faults', () => {
  it('has them marked, and shows the jumps that can be drawn', () => {
    const { state } = after(FAULTY);
    expect([isLegal(state), state.faultySquares]).toEqual([false, [2, 4, 7]]);
    expect(visibleBoard(state)).toEqual(boardOf(5, [2, 8], [2, 9]));
  });

  it('takes a legal jump, but a jump that cannot be drawn cannot be moved', () => {
    expect(after(FAULTY, dragged(20, 5)).board.jumps.at(-1)).toEqual({ from: 20, to: 5 });
    const { state, events } = after(FAULTY, cursorTo(4), RETURN);
    expect([state.carried, events.at(-1).kind]).toEqual([null, 'cannot-move']);
  });

  it('loses its faulty jumps in one step', () => {
    const { board, state } = after(FAULTY, REMOVE_FAULTY);
    expect([board, isLegal(state), state.faultySquares]).toEqual([boardOf(5, [2, 8]), true, []]);
    expect(after(FAULTY, REMOVE_FAULTY, REMOVE_FAULTY, UNDO).board).toBe(FAULTY);
  });
});

describe('Resizing', () => {
  it('drops the jumps that no longer fit, until the board grows again', () => {
    const { board, message } = after(BOARD, resize(4), resize(3));
    expect([board, message]).toEqual([boardOf(3), '1 jump no longer fits. Undo brings it back.']);
    expect(after(BOARD, resize(3), resize(2), resize(6)).board).toEqual(boardOf(6, [3, 12]));
  });

  it('keeps an edit made in between', () => {
    expect(after(BOARD, resize(3), dragged(1, 5), resize(5)).board).toEqual(boardOf(5, [1, 5]));
  });
});

describe('The editor’s history', () => {
  /** Lists whether the board is saved, and whether undo and redo are possible. */
  const flagsAfter = (...intents) =>
    [isSaved, canUndo, canRedo].map((flag) => flag(after(BOARD, ...intents).state));

  it('is unsaved whenever the version is not the one in the file', () => {
    expect(flagsAfter(resize(6))).toEqual([false, true, false]);
    expect(flagsAfter(resize(6), UNDO)).toEqual([true, false, true]);
    expect(flagsAfter(resize(6), SAVE)).toEqual([true, true, false]);
    expect(flagsAfter(resize(6), SAVE, UNDO)).toEqual([false, false, true]);
  });

  it('drops what was undone at the next edit, and everything when a board is opened', () => {
    expect(flagsAfter(resize(6), UNDO, resize(7))).toEqual([false, true, false]);
    expect(flagsAfter(resize(6), resize(7), UNDO, { kind: 'open', game: FAULTY })).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('takes a generated board as one step, and a failure as none', () => {
    const generated = { kind: 'use-generated', result: success(boardOf(8)) };
    expect([after(BOARD, generated).board, after(BOARD, generated, UNDO).board]).toEqual([boardOf(8), BOARD]);
    const { state, message } = after(BOARD, { kind: 'use-generated', result: failure('no room') });
    expect([canUndo(state), message]).toEqual([false, jasmine.stringMatching(/^The board is unchanged: \w/)]);
  });

  it('reports nothing for an intent with nothing to do', () => {
    expect(after(BOARD, UNDO, REDO, resize(5), REMOVE_FAULTY, drag(4), release(4)).events).toEqual([]);
  });
});

describe('Tuning', () => {
  const original = boardOf(5, [3, 12], [20, 5], [6, 15], [23, 8]);
  const tuned = (board, ...ends) => ({
    kind: 'use-tuned',
    original,
    result: success({ board, length: 9, moved: ends.map(([index, end]) => ({ index, end })) }),
  });
  const board = boardOf(5, [3, 14], [19, 5], [7, 16], [23, 9]);
  const all = tuned(board, [0, 'to'], [1, 'from'], [2, 'from'], [2, 'to'], [3, 'to']);

  it('names and marks the ends that it moved, and is one step to undo', () => {
    const { state, message } = after(original, all);
    expect([editedGame(state), state.tunedSquares]).toEqual([board, [14, 19, 7, 16, 9]]);
    expect(message).toBe(
      'Moved 5 ends. The ladder from 3 to 12 now ends on 14. The snake from 20 to 5 now starts on 19. ' +
        'The ladder from 6 to 15 now leads from 7 to 16. The others are marked on the board.',
    );
    const undone = after(original, all, UNDO).state;
    expect([editedGame(undone), undone.tunedSquares, canUndo(undone)]).toEqual([original, [], false]);
  });

  it('is no edit if it fails or has nothing to move', () => {
    for (const [intent, words] of [
      [tuned(original), /already has that length/],
      [{ ...all, result: failure('too long') }, /unchanged: too long/],
    ]) {
      const { state, message } = after(original, intent);
      expect([canUndo(state), message]).toEqual([false, jasmine.stringMatching(words)]);
    }
  });

  it('never overwrites an edit made meanwhile', () => {
    expect(after(original, resize(6), all).board).toEqual({ ...original, columns: 6, rows: 6 });
  });
});

describe('The editor’s rules', () => {
  const rules = (changes) => ({ kind: 'set-rules', rules: changes });

  it('are an edit, and outlast a generated board', () => {
    const generated = { kind: 'use-generated', result: success(boardOf(8)) };
    expect(isSaved(after(BOARD, rules({ finish: 'exact' })).state)).toBeFalse();
    expect(after(BOARD, rules({ finish: 'exact' }), generated).board.rules.finish).toBe('exact');
  });

  it('lose those about sixes along with the usual die', () => {
    const { board } = after(BOARD, rules({ sixAgain: true, bump: true }), rules({ dice: [6, 6] }));
    expect(board.rules).toEqual({ ...BOARD.rules, dice: [6, 6], bump: true });
  });

  it('do not include the number of players', () => {
    expect(isSaved(after(BOARD, { kind: 'set-players', players: 4 }).state)).toBeTrue();
  });
});

describe('Any sequence of intents', () => {
  const square = fc.option(fc.nat(35), { freq: 8 });
  const offset = fc.integer({ min: -1, max: 1 });
  const intents = fc.array(
    fc.oneof(
      fc.constantFrom(RETURN, RETURN, CANCEL, REMOVE, UNDO, REDO, SAVE).map((intent) => [intent]),
      fc.tuple(offset, offset).map(([right, up]) => [step(right, up)]),
      fc.tuple(fc.constantFrom(hover, press, drag, release), square).map(([make, at]) => [make(at)]),
      square.map(click),
      square.map(rightClick),
      fc.tuple(square, square).map(([from, to]) => dragged(from, to)),
      fc.integer({ min: 1, max: 6 }).map((side) => [resize(side)]),
    ),
    { maxLength: 40, size: 'max' },
  );

  /** Checks a property of each update along random sequences, with the pointer's squares wrapped onto the board. */
  function forEachUpdate(check) {
    fc.assert(
      fc.property(arbitraryBoard(6, 8), intents, (board, sequence) => {
        let state = newEditorState(plainGame(board));
        for (const intent of sequence.flat()) {
          const wrapped =
            typeof intent.square === 'number'
              ? { ...intent, square: (intent.square % goalOf(editedGame(state))) + 1 }
              : intent;
          const update = updateEditor(state, wrapped);
          check(state, update, intent);
          state = update.state;
        }
      }),
    );
  }

  it('keeps a legal board legal, and the cursor on it', () => {
    forEachUpdate((_, { state }) => {
      throwUnless(findJumpFaults(editedGame(state))).toEqual([]);
      throwUnless(state.cursor >= 1 && state.cursor <= goalOf(editedGame(state))).toBeTrue();
    });
  });

  it('makes each edit one step that undo takes back and redo repeats', () => {
    forEachUpdate((before, { state }, intent) => {
      if (editedGame(state) === editedGame(before) || intent === UNDO) return;
      const undone = updateEditor(state, UNDO).state;
      throwUnless(editedGame(undone)).toBe(editedGame(before));
      throwUnless(editedGame(updateEditor(undone, REDO).state)).toBe(editedGame(state));
    });
  });

  it('changes nothing visible without an event', () => {
    forEachUpdate((before, { state, events }) => {
      if (events.length === 0) throwUnless({ ...state, pointerDown: before.pointerDown }).toEqual(before);
    });
  });
});
