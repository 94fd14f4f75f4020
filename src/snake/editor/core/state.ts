import { type History, newHistory } from '../../../common/document/core/history.ts';
import type { Board } from '../../board/core/board.ts';
import { findJumpFaults, type JumpFault } from '../../board/core/board-rules.ts';
import type { Game } from '../../board/core/game.ts';
import {
  type CarriedEnd,
  drawable,
  endAt,
  faultySquares,
  putDown,
  type Refusal,
  withoutJumps,
} from './edits.ts';
import type { TextField } from './intents.ts';

/** All that the editor knows. A board opened from a file may break the rules. */
export interface EditorState {
  readonly history: History<Game>;
  /** The faults of the present board. */
  readonly faults: readonly JumpFault[];
  /** The squares to mark for those faults. */
  readonly faultySquares: readonly number[];
  /** The game that was last opened or saved. */
  readonly saved: Game;
  /** How many players the figures are for. It is no part of the game. */
  readonly players: number;
  /** The squares to which tuning has just moved ends; kept until the board changes. */
  readonly tunedSquares: readonly number[];
  readonly cursor: number;
  readonly carried: CarriedEnd | null;
  /** The field that was last typed in, and the history from before that, which Escape goes back to. */
  readonly typing: { readonly field: TextField; readonly before: History<Game> } | null;
  /** Why the end could not be put on the cursor's square; kept until the cursor moves or the board changes. */
  readonly refusal: Refusal | null;
  /** True from a press on the board until its release, or until the drag is cancelled. */
  readonly pointerDown: boolean;
  /** The game before the latest run of resizes, and after it, so that growing again restores what was lost. */
  readonly lastResize: { readonly original: Game; readonly result: Game } | null;
}

/** Finds a board's faults, which the state keeps so that no frame has to look for them. */
export function findFaults(board: Board): Pick<EditorState, 'faults' | 'faultySquares'> {
  const faults = findJumpFaults(board);
  return { faults, faultySquares: faultySquares(board, faults) };
}

/** Starts on a game that counts as saved, with the cursor on square 1. */
export function newEditorState(saved: Game): EditorState {
  return {
    history: newHistory(saved),
    ...findFaults(saved),
    saved,
    players: 1,
    tunedSquares: [],
    cursor: 1,
    carried: null,
    typing: null,
    refusal: null,
    pointerDown: false,
    lastResize: null,
  };
}

/** The game at the current step of the undo history. */
export function editedGame({ history }: EditorState): Game {
  return history.present;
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
  const end = state.carried ?? endAt(editedGame(state), state.cursor);
  return end !== null && end.index < editedGame(state).jumps.length;
}

/** Hides the jump being moved and any that cannot be drawn. With nothing to hide, the draft itself is returned. */
export function visibleBoard(state: EditorState): Game {
  const [board, { carried }] = [editedGame(state), state];
  if (carried && carried.index < board.jumps.length) return drawable(withoutJumps(board, [carried.index]));
  return isLegal(state) ? board : drawable(board);
}

/** Tries the carried end on the cursor's square. The result is null unless that board is legal. */
export function previewBoard(state: EditorState): Game | null {
  const result = state.carried && putDown(editedGame(state), state.carried, state.cursor);
  return result?.ok && findJumpFaults(result.value).length === 0 ? result.value : null;
}
