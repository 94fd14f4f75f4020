import { type History, newHistory } from '../../../common/document/core/history.ts';
import type { Board } from '../../board/core/board.ts';
import { findJumpFaults, type JumpFault } from '../../board/core/board-rules.ts';
import { type Labels, NO_LABELS } from '../../board/core/labels/labels.ts';
import {
  type CarriedEnd,
  drawable,
  endAt,
  faultySquares,
  putDown,
  type Refusal,
  withoutJumps,
} from './edits.ts';
import type { EditorRules } from './figures.ts';
import type { LabelledBoard } from './labelled-board.ts';

/** All that the editor knows. A board opened from a file may break the rules. */
export interface EditorState {
  readonly history: History<LabelledBoard>;
  /** The faults of the present board. */
  readonly faults: readonly JumpFault[];
  /** The squares to mark for those faults. */
  readonly faultySquares: readonly number[];
  /** The board that was last opened or saved. */
  readonly saved: LabelledBoard;
  readonly rules: EditorRules;
  /** The squares to which tuning has just moved ends; kept until the board changes. */
  readonly tunedSquares: readonly number[];
  readonly cursor: number;
  readonly carried: CarriedEnd | null;
  /** While the cursor's square is being labelled: the history from before that, which Escape goes back to. */
  readonly labelling: History<LabelledBoard> | null;
  /** Why the end could not be put on the cursor's square; kept until the cursor moves or the board changes. */
  readonly refusal: Refusal | null;
  /** True from a press on the board until its release, or until the drag is cancelled. */
  readonly pointerDown: boolean;
  /** The board before the latest run of resizes, and after it, so that growing again restores what was lost. */
  readonly lastResize: { readonly original: LabelledBoard; readonly result: LabelledBoard } | null;
}

/** Finds a board's faults, which the state keeps so that no frame has to look for them. */
export function findFaults(board: Board): Pick<EditorState, 'faults' | 'faultySquares'> {
  const faults = findJumpFaults(board);
  return { faults, faultySquares: faultySquares(board, faults) };
}

/** Starts on a board that counts as saved, with the cursor on square 1. */
export function newEditorState(board: Board): EditorState {
  const saved: LabelledBoard = { board, labels: NO_LABELS };
  return {
    history: newHistory(saved),
    ...findFaults(board),
    saved,
    rules: { players: 1, finish: 'pass' },
    tunedSquares: [],
    cursor: 1,
    carried: null,
    labelling: null,
    refusal: null,
    pointerDown: false,
    lastResize: null,
  };
}

/** The draft is the board at the current step of the undo history. */
export function editedBoard({ history }: EditorState): Board {
  return history.present.board;
}

/** The labels are undone and redone along with the board. */
export function labelsOf({ history }: EditorState): Labels {
  return history.present.labels;
}

/** Tells whether the board breaks no rule, and so can be played. */
export function isLegal({ faults }: EditorState): boolean {
  return faults.length === 0;
}

/** Tells whether closing now would lose nothing. */
export function isSaved(state: EditorState): boolean {
  return state.history.present === state.saved;
}

/** Tells whether there is a step to undo. */
export function canUndo({ history }: EditorState): boolean {
  return history.past !== null;
}

/** Tells whether there is a step to redo. */
export function canRedo({ history }: EditorState): boolean {
  return history.future !== null;
}

/** Tells whether a jump is being moved, or else has an end under the cursor. */
export function canRemove(state: EditorState): boolean {
  const end = state.carried ?? endAt(editedBoard(state), state.cursor);
  return end !== null && end.index < editedBoard(state).jumps.length;
}

/** Hides the jump being moved and any that cannot be drawn. With nothing to hide, the draft itself is returned. */
export function visibleBoard(state: EditorState): Board {
  const [board, { carried }] = [editedBoard(state), state];
  if (carried && carried.index < board.jumps.length) return drawable(withoutJumps(board, [carried.index]));
  return isLegal(state) ? board : drawable(board);
}

/** Tries the carried end on the cursor's square. The result is null unless that board is legal. */
export function previewBoard(state: EditorState): Board | null {
  const result = state.carried && putDown(editedBoard(state), state.carried, state.cursor);
  return result?.ok && findJumpFaults(result.value).length === 0 ? result.value : null;
}
