import type { Result } from '../../../common/core/result.ts';
import { newHistory, record, redo, undo } from '../../../common/document/core/history.ts';
import { type Board, cellOf, type Shape, sameShape, squareAt } from '../../board/core/board.ts';
import { type Game, squaresNeverReached, withRules } from '../../board/core/game.ts';
import { DIE_FACES, type Rules, sameRules } from '../../board/core/rules.ts';
import { withSumsInReach } from '../../board/core/sums-in-reach.ts';
import type { Tuned } from '../../generator/index.ts';
import {
  type CarriedEnd,
  carriedJump,
  drawable,
  endAt,
  homeOf,
  isDrawable,
  onBoard,
  pickUp,
  putDown,
  withoutJumps,
} from './edits.ts';
import type { EditorEvent, EditorIntent } from './intents.ts';
import { cancel, clearWords, openNextSquare, openSquare, setAction, typeText } from './square-edits.ts';
import { type EditorState, editedGame, isLegal } from './state.ts';
import {
  andThen,
  type EditorUpdate,
  edit,
  setCursor,
  stopCarrying,
  switchHistory,
  withoutEvents,
} from './steps.ts';

/** Moves the cursor by columns and rows, as far as the edge. */
function moveCursor(state: EditorState, right: number, up: number): EditorUpdate {
  const shape = editedGame(state);
  const { column, row } = cellOf(shape, state.cursor);
  /** Keeps a column or row on the board. */
  const within = (index: number, count: number): number => Math.max(0, Math.min(count - 1, index));
  return setCursor(
    state,
    squareAt(shape, { column: within(column + right, shape.columns), row: within(row + up, shape.rows) }),
  );
}

/** Picks up the end under the cursor, or starts a new jump there. */
function startCarrying(state: EditorState): EditorUpdate {
  const board = editedGame(state);
  const carried = pickUp(board, state.cursor);
  const jump = board.jumps.at(carried.index);
  if (jump && !isDrawable(board, jump)) return { state, events: [{ kind: 'cannot-move' }] };
  const event: EditorEvent = jump ? { kind: 'picked-up', jump } : { kind: 'jump-started' };
  return { state: { ...state, carried, refusal: null, typing: null }, events: [event] };
}

/** Puts the carried end on the cursor's square, unless it came from there or would break a rule. */
function place(state: EditorState, carried: CarriedEnd): EditorUpdate {
  const [board, { cursor }] = [editedGame(state), state];
  if (board.jumps.at(carried.index)?.[carried.end] === cursor)
    return stopCarrying(state, { kind: 'cancelled' });
  const result = putDown(board, carried, cursor);
  return result.ok
    ? edit(state, result.value, { kind: 'placed', jump: carriedJump(carried, cursor) })
    : stopCarrying(state, { kind: 'refused', refusal: result.error });
}

/** Lets a carried end follow the pointer. With the pointer off the board, it waits where it came from. */
function hover(state: EditorState, square: number | null): EditorUpdate {
  if (!state.carried || state.pointerDown) return withoutEvents(state);
  const cursor = square ?? homeOf(editedGame(state), state.carried);
  return cursor === state.cursor ? withoutEvents(state) : setCursor(state, cursor);
}

/** Puts the cursor under the pointer. A press off the board starts no drag, and puts a carried end back. */
function press(state: EditorState, square: number | null): EditorUpdate {
  if (square !== null) return setCursor({ ...state, pointerDown: true }, square);
  return state.carried
    ? stopCarrying(state, { kind: 'cancelled' })
    : withoutEvents({ ...state, pointerDown: false });
}

/** Follows the pointer. Leaving the pressed square picks up what is there. */
function drag(state: EditorState, square: number | null): EditorUpdate {
  if (!state.pointerDown || square === null || square === state.cursor) return withoutEvents(state);
  return andThen(state.carried ? withoutEvents(state) : startCarrying(state), (next) =>
    setCursor(next, square),
  );
}

/** Ends a click or a drag: opens the square that was clicked, or puts the carried end down, or back if it went nowhere. */
function release(state: EditorState, square: number | null): EditorUpdate {
  if (!state.pointerDown) return withoutEvents(state);
  return andThen(drag(state, square), (dragged) => {
    const next = { ...dragged, pointerDown: false };
    if (!next.carried) return square === null ? withoutEvents(next) : openSquare(next, square);
    return square === null || square === homeOf(editedGame(next), next.carried)
      ? stopCarrying(next, { kind: 'cancelled' })
      : place(next, next.carried);
  });
}

/** Puts a carried end back, or else removes the jump with an end under the pointer. */
function secondaryPress(state: EditorState, square: number | null): EditorUpdate {
  if (state.carried) return stopCarrying(state, { kind: 'cancelled' });
  return square === null ? withoutEvents(state) : andThen(setCursor(state, square), remove);
}

/** Removes the jump being moved, or else the one with an end under the cursor. */
function remove(state: EditorState): EditorUpdate {
  const board = editedGame(state);
  const end = state.carried ?? endAt(board, state.cursor);
  const jump = end && board.jumps.at(end.index);
  return jump
    ? edit(state, withoutJumps(board, [end.index]), { kind: 'removed', jump })
    : stopCarrying(state, { kind: 'nothing-to-remove' });
}

/** Removes every jump that breaks a rule. */
function removeFaulty(state: EditorState): EditorUpdate {
  if (isLegal(state)) return withoutEvents(state);
  const indices = state.faults.map(({ at }) => at.index);
  return edit(state, withoutJumps(editedGame(state), indices), { kind: 'faulty-removed' });
}

/** Changes the shape. All keeps its square's number; what no longer fits goes, until it grows again. */
function resize(state: EditorState, shape: Shape): EditorUpdate {
  const { present } = state.history;
  if (sameShape(shape, present)) return withoutEvents(state);
  const original = state.lastResize?.result === present ? state.lastResize.original : present;
  const result = onBoard(original, drawable({ ...original, ...shape }));
  return switchHistory({ ...state, lastResize: { original, result } }, record(state.history, result), {
    kind: 'resized',
    jumpsLost: original.jumps.length - result.jumps.length,
    squaresLost: [...original.squares].filter(([square, { action }]) => {
      const kept = result.squares.get(square);
      return !kept || kept.action !== action;
    }).length,
  });
}

/** Changes some rules, as one step. The rules about sixes go with the one usual die that they need. */
function setRules(state: EditorState, changes: Partial<Rules>): EditorUpdate {
  const before = editedGame(state);
  const usualDie = `${changes.dice ?? before.rules.dice}` === `${DIE_FACES}`;
  const game = withRules(before, usualDie ? changes : { ...changes, sixAgain: false, sixToStart: false });
  return sameRules(game.rules, before.rules)
    ? withoutEvents(state)
    : edit(state, game, { kind: 'rules-changed' });
}

/** Starts a new history on a game that counts as saved. */
function open(state: EditorState, saved: Game): EditorUpdate {
  return switchHistory({ ...state, saved, lastResize: null }, newHistory(saved), { kind: 'opened' });
}

/** Puts the game on a board that the generator has made. Its sums make way for the new jumps. */
function withJumpsOf(state: EditorState, board: Board): Game {
  const before = editedGame(state);
  return withSumsInReach(onBoard(before, board), before);
}

/** Takes a generated board as one step, and counts the words and pictures that its jumps start on. */
function useGenerated(state: EditorState, result: Result<Board, string>): EditorUpdate {
  if (!result.ok) return { state, events: [{ kind: 'not-made', reason: result.error }] };
  const game = withJumpsOf(state, result.value);
  return edit(state, game, { kind: 'generated', covered: squaresNeverReached(game).length });
}

/** Takes a tuned board as one step, unless the `original` has been edited meanwhile. */
function useTuned(state: EditorState, original: Board, result: Result<Tuned, string>): EditorUpdate {
  if (original !== editedGame(state)) return { state, events: [{ kind: 'changed-while-tuning' }] };
  if (!result.ok) return { state, events: [{ kind: 'not-made', reason: result.error }] };
  const { board, moved } = result.value;
  if (moved.length === 0) return { state, events: [{ kind: 'already-tuned' }] };
  const indices = [...new Set(moved.map(({ index }) => index))];
  const jumps = indices.map((index) => ({ before: original.jumps[index], after: board.jumps[index] }));
  const tunedSquares = moved.map(({ index, end }) => board.jumps[index][end]);
  return andThen(
    edit(state, withJumpsOf(state, board), { kind: 'tuned', ends: moved.length, jumps }),
    (next) => withoutEvents({ ...next, tunedSquares }),
  );
}

/** Applies one intent. The given state is not changed. */
export function updateEditor(state: EditorState, intent: EditorIntent): EditorUpdate {
  switch (intent.kind) {
    case 'open':
      return open(state, intent.game);
    case 'import':
      return switchHistory(state, newHistory(intent.game), { kind: 'imported' });
    case 'recover':
      return edit(state, intent.game, { kind: 'recovered' });
    case 'use-game':
      return edit(state, intent.game, { kind: 'game-used', message: intent.message });
    case 'move-cursor':
      return moveCursor(state, intent.right, intent.up);
    case 'hover':
      return hover(state, intent.square);
    case 'secondary-press':
      return secondaryPress(state, intent.square);
    case 'press':
      return press(state, intent.square);
    case 'drag':
      return drag(state, intent.square);
    case 'release':
      return release(state, intent.square);
    case 'pick-up-or-put-down':
      return state.carried ? place(state, state.carried) : startCarrying(state);
    case 'cancel':
      return cancel(state);
    case 'remove':
      return remove(state);
    case 'remove-faulty':
      return removeFaulty(state);
    case 'undo':
      return switchHistory(state, undo(state.history), { kind: 'undone' });
    case 'redo':
      return switchHistory(state, redo(state.history), { kind: 'redone' });
    case 'open-square':
      return openSquare(state, intent.square ?? state.cursor);
    case 'open-next-square':
      return openNextSquare(state, intent.step);
    case 'type':
      return typeText(state, intent.field, intent.text);
    case 'set-action':
      return setAction(state, intent.action);
    case 'clear-words':
      return clearWords(state);
    case 'resize':
      return resize(state, intent.shape);
    case 'use-generated':
      return useGenerated(state, intent.result);
    case 'use-tuned':
      return useTuned(state, intent.original, intent.result);
    case 'set-rules':
      return setRules(state, intent.rules);
    case 'set-players':
      return { state: { ...state, players: intent.players }, events: [{ kind: 'rules-changed' }] };
    case 'mark-saved':
      return {
        state: { ...state, saved: state.history.present, typing: null },
        events: [{ kind: 'saved', name: intent.name }],
      };
  }
}
