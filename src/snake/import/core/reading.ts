import type { Place } from '../../../common/core/text.ts';
import type { Jump, Shape } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';

/** The kinds of file that can be imported. */
export type ImportKind = 'text' | 'spreadsheet' | 'json' | 'yaml' | 'matrix';

/** A line, a cell, a key or a value, with its place. */
export interface Cell {
  readonly text: string;
  readonly at: Place;
}

/** What a file calls a jump. */
export type Label = 'ladder' | 'snake';

/** A jump as the file has it. Its squares are integers, but may break any rule. */
export interface ReadJump extends Jump {
  readonly label?: Label;
  readonly at: Place;
}

/** Something other than a jump that a square does, by the file's name for it. */
export interface ReadAction {
  readonly square: number;
  readonly name: string;
  readonly at: Place;
}

/**
 * A number that tells the size of the board. A `size` is a side or a count of squares; a `bare` number, which has no name,
 * may also count the jumps; a `usual` side is not in the file, but goes with its kind.
 */
export interface SizeClaim {
  readonly meaning: 'side' | 'rows' | 'columns' | 'squares' | 'size' | 'bare' | 'usual';
  readonly value: number;
  readonly at?: Place;
  /** Set for columns and rows that are written just as the jumps after them are: whether they open the file. */
  readonly mayBeJump?: 'first-line' | 'later-line';
}

/** A part of the file that is not read. */
export interface Ignored extends Cell {
  readonly what: 'comment' | 'title' | 'column' | 'setting' | 'text';
  /** A number in it that nothing explains. The file is refused if the board has that square. */
  readonly number?: number;
}

/** All that a reader found, in the order of the file, before any rule is checked. */
export interface Reading {
  readonly kind: ImportKind;
  readonly sizes: readonly SizeClaim[];
  readonly jumps: readonly ReadJump[];
  readonly actions: readonly ReadAction[];
  readonly ignored: readonly Ignored[];
}

/** A side that the board may have: by what `value` is taken to be, or as the smallest or usual one if the file has none. */
export interface PossibleSide {
  readonly meaning: 'side' | 'squares' | 'jumps' | 'smallest' | 'usual';
  readonly value: number;
  readonly side: number;
}

/** Why a text cannot be imported. */
export type ImportFault = { readonly at?: Place } & (
  | { readonly kind: 'empty' | 'not-text' | 'unknown' | 'open-comment' }
  | { readonly kind: 'too-large'; readonly mebibytes: number }
  | {
      readonly kind:
        | 'not-integer'
        | 'not-jump'
        | 'unpaired'
        | 'unused'
        | 'not-list'
        | 'coordinates'
        | 'signed';
      readonly text: string;
    }
  | ({ readonly kind: 'action' | 'action-on-goal' } & ReadAction)
  | { readonly kind: 'too-deep' | 'too-many-parts' | 'too-many-aliases'; readonly limit: number }
  | { readonly kind: 'bad-syntax'; readonly format: 'JSON' | 'YAML' | 'CSV' }
  | { readonly kind: 'several-boards' }
  | { readonly kind: 'uneven-row'; readonly found: number; readonly columns: number }
  | { readonly kind: 'wrong-count'; readonly stated: number; readonly found: number }
  | { readonly kind: 'ambiguous'; readonly readings: readonly PossibleSide[] }
  | ({ readonly kind: 'not-square' | 'shape-or-jump' } & Shape)
  | ({ readonly kind: 'other-shape'; readonly value: number } & Shape)
  | { readonly kind: 'not-square-count' | 'not-square-size' | 'bad-side'; readonly value: number }
  | { readonly kind: 'two-sizes' | 'other-side'; readonly value: number; readonly side: number }
  | { readonly kind: 'off-board'; readonly square: number; readonly goal: number }
  | { readonly kind: 'wrong-label'; readonly jump: Jump; readonly label: Label }
  | { readonly kind: 'shared-start'; readonly jump: Jump; readonly other: Jump }
  | { readonly kind: 'loop'; readonly squares: readonly number[] }
);

/** Something that was decided or changed on the way to a legal board. */
export type ImportNote = { readonly at?: Place } & (
  | { readonly kind: 'as-squares' | 'as-jumps' | 'size-as-squares'; readonly value: number }
  | ({ readonly kind: 'as-shape' } & Shape)
  | { readonly kind: 'maybe-jumps'; readonly value: number }
  | { readonly kind: 'usual-side' | 'given-side'; readonly side: number }
  | { readonly kind: 'chain'; readonly jump: Jump; readonly end: number }
  | { readonly kind: 'repeat' | 'as-jump'; readonly jump: Jump }
  | ({ readonly kind: 'ignored' } & Ignored)
);

/** A legal game, and how it was read. */
export interface Imported {
  readonly board: Game;
  readonly kind: ImportKind;
  readonly notes: readonly ImportNote[];
}
