import type { Grid } from '../../puzzle/core/grid.ts';
import type { DrawFault } from './drawing.ts';
import type { Sketch } from './sketch.ts';

/** The two ways to work: copying arrows and numbers in, and drawing a path. */
export type Way = 'copy' | 'draw';

/** What the setter asks for, whichever key, button or gesture said it. Most act on the cursor's square. */
export type Intent =
  | { readonly kind: 'way'; readonly way: Way }
  | { readonly kind: 'step'; readonly right: number; readonly up: number }
  | { readonly kind: 'point'; readonly square: number }
  /** `arrow` is typed: it turns the arrow and moves on, or while drawing seeks the next open square that way. `turn` is dragged, and stays. */
  | { readonly kind: 'arrow' | 'turn'; readonly direction: number }
  | { readonly kind: 'digit'; readonly digit: number }
  /** `skip` moves on in reading order. `pick` is a click or Return, which draws. `lift` takes the pen off the path. */
  | { readonly kind: 'goal' | 'skip' | 'pick' | 'lift' | 'erase' | 'backspace' | 'undo' | 'redo' }
  /** These give or take the square's number, and lock or unlock it. `number` is the one that the path has there, or 0. */
  | { readonly kind: 'give' | 'lock'; readonly number: number }
  | { readonly kind: 'resize'; readonly grid: Grid }
  /** Puts another sketch in, as one step to undo. */
  | { readonly kind: 'replace'; readonly sketch: Sketch };

/** Why an intent did nothing. */
export type Refusal = DrawFault | { readonly kind: 'too-large' | 'no-number' | 'nothing-open' };

/** What came of an intent. */
export type EditorEvent =
  | {
      readonly kind:
        | 'opened'
        | 'saved'
        | 'moved'
        | 'switched'
        | 'lifted'
        | 'undone'
        | 'redone'
        | 'resized'
        | 'replaced';
    }
  | { readonly kind: 'edited'; readonly square: number }
  /** The pen is on a new square. So many givens have changed to follow the path. */
  | { readonly kind: 'drawn'; readonly renumbered: number }
  | { readonly kind: 'refused'; readonly refusal: Refusal };
