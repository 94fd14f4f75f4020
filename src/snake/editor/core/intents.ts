import type { Result } from '../../../common/core/result.ts';
import type { Board, Jump, Shape } from '../../board/core/board.ts';
import type { Action, Game } from '../../board/core/game.ts';
import type { Rules } from '../../board/core/rules.ts';
import type { Tuned } from '../../generator/index.ts';
import type { Refusal } from './edits.ts';

/** A jump before and after tuning. */
export interface MovedJump {
  readonly before: Jump;
  readonly after: Jump;
}

/** A text of the game, or of the cursor's square. */
export type TextField = 'title' | 'printedRules' | 'text' | 'answer';

/** What the user asks of the editor. A `square` is null if the pointer is off the board. */
export type EditorIntent =
  | { readonly kind: 'open' | 'import' | 'recover'; readonly game: Game }
  /** Replaces the game as one step to undo, and says `message`. */
  | { readonly kind: 'use-game'; readonly game: Game; readonly message: string }
  | { readonly kind: 'move-cursor'; readonly right: number; readonly up: number }
  | {
      readonly kind: 'hover' | 'press' | 'drag' | 'release' | 'secondary-press';
      readonly square: number | null;
    }
  | { readonly kind: 'pick-up-or-put-down' | 'cancel' | 'remove' | 'remove-faulty' | 'undo' | 'redo' }
  | { readonly kind: 'clear-words' }
  | { readonly kind: 'open-square'; readonly square?: number }
  | { readonly kind: 'open-next-square'; readonly step: 1 | -1 }
  | { readonly kind: 'type'; readonly field: TextField; readonly text: string }
  | { readonly kind: 'set-action'; readonly action: Action | undefined }
  | { readonly kind: 'resize'; readonly shape: Shape }
  | { readonly kind: 'use-generated'; readonly result: Result<Board, string> }
  | { readonly kind: 'use-tuned'; readonly original: Board; readonly result: Result<Tuned, string> }
  | { readonly kind: 'set-rules'; readonly rules: Partial<Rules> }
  | { readonly kind: 'set-players'; readonly players: number }
  | { readonly kind: 'mark-saved'; readonly name: string };

/** What happened as a result. */
export type EditorEvent =
  | { readonly kind: 'opened' | 'cursor-moved' | 'jump-started' | 'cancelled' | 'undone' | 'redone' }
  | { readonly kind: 'picked-up' | 'placed' | 'removed'; readonly jump: Jump }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'cannot-move' | 'nothing-to-remove' | 'faulty-removed' | 'recovered' }
  | { readonly kind: 'generated'; readonly covered: number }
  | { readonly kind: 'imported' }
  | { readonly kind: 'square-opened'; readonly inARow: boolean }
  | { readonly kind: 'last-square-done' | 'typed' | 'action-set' | 'words-cleared' }
  | { readonly kind: 'game-used'; readonly message: string }
  | { readonly kind: 'resized'; readonly jumpsLost: number; readonly squaresLost: number }
  | { readonly kind: 'not-made'; readonly reason: string }
  | { readonly kind: 'rules-changed' | 'already-tuned' | 'changed-while-tuning' }
  | { readonly kind: 'tuned'; readonly ends: number; readonly jumps: readonly MovedJump[] }
  | { readonly kind: 'saved'; readonly name: string };
