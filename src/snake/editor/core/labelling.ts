import { record } from '../../../common/document/core/history.ts';
import { goalOf } from '../../board/core/board.ts';
import { NO_LABELS } from '../../board/core/labels/labels.ts';
import type { EditorIntent } from './intents.ts';
import { withLabel } from './labelled-board.ts';
import { type EditorState, editedBoard, labelsOf } from './state.ts';
import { type EditorUpdate, edit, setCursor, stopCarrying, switchHistory, withoutEvents } from './steps.ts';

/** Keeps what has been typed, and labels another square. */
function labelSquare(state: EditorState, square: number): EditorUpdate {
  return setCursor({ ...state, labelling: state.history }, square);
}

/** Starts to label the cursor's square. A carried end goes back. */
export function startLabelling(state: EditorState): EditorUpdate {
  const { state: free, events } = stopCarrying(state, { kind: 'labelling-started' });
  return { state: { ...free, labelling: state.history }, events };
}

/** Puts the words on the square at once. All that is typed for one square is one step to undo. */
export function typeLabel(state: EditorState, typed: string): EditorUpdate {
  const { labelling: before, cursor } = state;
  const text = typed.trim();
  if (!before || text === (labelsOf(state).get(cursor) ?? '')) return withoutEvents(state);
  const { board, labels } = before.present;
  const unchanged = text === (labels.get(cursor) ?? '');
  const history = unchanged ? before : record(before, { board, labels: withLabel(labels, cursor, text) });
  return { state: { ...state, history }, events: [{ kind: 'label-typed' }] };
}

/** Keeps what has been typed, and stops. */
export function stopLabelling(state: EditorState): EditorUpdate {
  return state.labelling ? stopCarrying(state, { kind: 'labelling-stopped' }) : withoutEvents(state);
}

/** Goes on to the next square by number, or back. It stops after the last. */
export function labelNext(state: EditorState, step: 1 | -1): EditorUpdate {
  if (!state.labelling) return withoutEvents(state);
  const square = Math.max(1, state.cursor + step);
  return square > goalOf(editedBoard(state)) ? stopLabelling(state) : labelSquare(state, square);
}

/** Removes every label, as one step. */
export function clearLabels(state: EditorState): EditorUpdate {
  return labelsOf(state).size > 0
    ? edit(state, { labels: NO_LABELS }, { kind: 'labels-cleared' })
    : withoutEvents(state);
}

/** Answers the intents that mean something else while a square is being labelled; null for all others. */
export function interceptForLabelling(state: EditorState, intent: EditorIntent): EditorUpdate | null {
  if (!state.labelling) return null;
  switch (intent.kind) {
    case 'cancel':
      return switchHistory(state, state.labelling, { kind: 'cancelled' });
    case 'press':
      return intent.square === null ? stopLabelling(state) : labelSquare(state, intent.square);
    case 'secondary-press':
    case 'move-cursor':
    case 'pick-up-or-put-down':
      return stopLabelling(state);
    default:
      return null;
  }
}
