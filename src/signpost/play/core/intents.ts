import type { Move } from '../../puzzle/core/moves.ts';
import type { AdviceIntent } from './advice.ts';

/** What the player asks for, whichever key, button or gesture said it. */
export type Intent =
  /** Moves the cursor by some squares; it stops at the edges. */
  | { readonly kind: 'step'; readonly right: number; readonly up: number }
  /** Puts the cursor on a square. */
  | { readonly kind: 'point'; readonly square: number }
  /**
   * `choose` makes a square the first of a link. So does `pick`, a click or Return, except that it links a possible
   * partner of the chosen square. On the chosen square itself it makes the link if only one is possible, and otherwise
   * clears the choice. It never cuts a link. With no square, both take the cursor's.
   */
  | { readonly kind: 'choose' | 'pick'; readonly square?: number; readonly backward: boolean }
  /**
   * `drop` ends a drag from the chosen square, on this square or else the cursor's: it links them, and cuts the links in
   * the way. Off the board, on `NONE`, it unlinks the chosen square. `aim` only shows what that would do.
   */
  | { readonly kind: 'aim' | 'drop'; readonly square?: number }
  /** Shows what a click on a square would link. */
  | { readonly kind: 'hover'; readonly square: number }
  /** Puts the cursor on the chosen square's next possible partner, or the one before. */
  | { readonly kind: 'next-partner'; readonly reverse: boolean }
  /** Rules out the link between the chosen square and this one, or else the cursor's; or erases that mark. */
  | { readonly kind: 'pencil'; readonly square?: number }
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'clear-choice' | 'undo' | 'redo' }
  /** Pauses the game, or goes on with it. A paused game takes no other intent. */
  | { readonly kind: 'toggle-pause' }
  | AdviceIntent;
