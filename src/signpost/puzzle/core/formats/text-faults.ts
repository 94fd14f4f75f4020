import type { Place } from '../../../../common/core/text.ts';
import type { PuzzleFault } from './faults.ts';

/** What can be wrong with a text that a user gives. A window starts without these, as its own saves cannot have them. */
export type TextFault =
  | PuzzleFault
  | ({ readonly at: Place } & (
      | { readonly kind: 'no-problem' | 'unfinished' | 'second-goal' | 'too-deep' | 'too-much-text' }
      | { readonly kind: 'other-link' | 'other-puzzle' | 'bad-label'; readonly text: string }
      | { readonly kind: 'row-width' | 'row-count'; readonly found: number; readonly expected: number }
    ));

export const MAX_FILE_MEBIBYTES = 8;
/** The most lines with text from the end of one puzzle to the end of the next. */
export const MAX_LINES = 50_000;
/** The deepest that brackets may nest in one of our saves, which needs four levels. */
export const MAX_DEPTH = 32;
