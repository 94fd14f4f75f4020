import { type History, record } from '../../../common/document/core/history.ts';
import { goalOf } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import type { EditorEvent } from './intents.ts';
import { type EditorState, findFaults } from './state.ts';

/** The state after an intent, and what happened on the way. With no events, nothing visible has changed. */
export interface EditorUpdate {
  readonly state: EditorState;
  readonly events: readonly EditorEvent[];
}

/** The state changes, but nothing is announced. */
export function withoutEvents(state: EditorState): EditorUpdate {
  return { state, events: [] };
}

/** Follows one update with another, and keeps the events of both. */
export function andThen(first: EditorUpdate, next: (state: EditorState) => EditorUpdate): EditorUpdate {
  const { state, events } = next(first.state);
  return { state, events: [...first.events, ...events] };
}

/** Ends any carrying, dragging or typing, and leaves the board as it is. */
export function stopCarrying(state: EditorState, event: EditorEvent): EditorUpdate {
  const refusal = event.kind === 'refused' ? event.refusal : null;
  return {
    state: { ...state, carried: null, typing: null, pointerDown: false, refusal },
    events: [event],
  };
}

/** Switches to another point in the history, and keeps the cursor on the board. Does nothing for null. */
export function switchHistory(
  state: EditorState,
  history: History<Game> | null,
  event: EditorEvent,
): EditorUpdate {
  if (!history) return withoutEvents(state);
  const board = history.present;
  const cursor = Math.min(state.cursor, goalOf(board));
  return stopCarrying({ ...state, history, cursor, tunedSquares: [], ...findFaults(board) }, event);
}

/** Replaces the game as one step that can be undone. */
export function edit(state: EditorState, game: Game, event: EditorEvent): EditorUpdate {
  return switchHistory(state, record(state.history, game), event);
}

/** Puts the cursor, and with it the carried end, on a square. */
export function setCursor(state: EditorState, cursor: number): EditorUpdate {
  return { state: { ...state, cursor, refusal: null, typing: null }, events: [{ kind: 'cursor-moved' }] };
}
