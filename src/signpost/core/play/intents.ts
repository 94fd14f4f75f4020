import type { Move } from '../moves.ts';

/** What the player asks for, whichever key, button or gesture said it. */
export type Intent =
  /** Moves the cursor by some squares; it stops at the edges. */
  | { readonly kind: 'step'; readonly right: number; readonly up: number }
  /** Puts the cursor on a square. */
  | { readonly kind: 'point'; readonly square: number }
  /**
   * `choose` makes a square the first of a link. `pick` does so only if there is no first square yet; otherwise it
   * makes the link, or clears the choice if the square is the same.
   */
  | { readonly kind: 'choose' | 'pick'; readonly square: number; readonly backward: boolean }
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'clear-choice' | 'undo' | 'redo' | 'hint' | 'check' | 'solve' };
