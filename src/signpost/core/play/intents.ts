import type { Move } from '../moves.ts';
import type { AdviceIntent } from './advice.ts';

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
  /** Picks the cursor's square, as a key does. On the chosen square it makes the link, if only one is possible. */
  | { readonly kind: 'enter'; readonly backward: boolean }
  /** Puts the cursor on the chosen square's next possible partner, or the one before. */
  | { readonly kind: 'next-partner'; readonly reverse: boolean }
  /** Rules out the link between the chosen square and this one, or else the cursor's; or erases that mark. */
  | { readonly kind: 'pencil'; readonly square?: number }
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'clear-choice' | 'undo' | 'redo' }
  | AdviceIntent;
