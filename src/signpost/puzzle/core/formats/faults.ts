import type { Place } from '../../../../common/core/text.ts';

/** What can be wrong with a puzzle's text. A `square` is counted in reading order, from 1. */
export type FaultCause =
  | { readonly kind: 'empty' | 'not-text' | 'not-a-puzzle' | 'too-many-words' | 'random-seed' | 'newer-save' }
  | { readonly kind: 'bad-size' | 'bad-record' | 'other-game' | 'bad-move'; readonly text: string }
  | { readonly kind: 'bad-square'; readonly square: number; readonly text: string }
  | {
      readonly kind: 'given-too-large';
      readonly square: number;
      readonly text: string;
      readonly limit: number;
    }
  | { readonly kind: 'square-count' | 'row-length'; readonly found: number; readonly expected: number }
  | { readonly kind: 'no-arrow'; readonly square: number }
  | { readonly kind: 'missing-end'; readonly number: number }
  | { readonly kind: 'missing-record'; readonly key: string };

export type PuzzleFault = FaultCause & { readonly at: Place };

export const TEXT_START: Place = { line: 1, column: 1 };

/** The most words in a typed grid: several times the squares of the largest grid, which leaves room for titles. */
export const MAX_WORDS = 10_000;
