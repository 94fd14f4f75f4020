/** The words on a board, by square. A bare square has no entry. */
export type Labels = ReadonlyMap<number, string>;

/** The most characters in a label. */
export const MAX_LABEL_LENGTH = 200;
/** The most lines in a file: several for each square of the largest board. */
export const MAX_LINES = 50_000;

/** Why a labels file is refused, and on which line. */
export type LabelFault = { readonly line: number } & (
  | { readonly kind: 'not-text' | 'long-file' | 'broken-quote' }
  | { readonly kind: 'not-square' | 'not-unicode'; readonly text: string }
  | { readonly kind: 'off-board'; readonly square: string; readonly text: string; readonly goal: number }
  /** A list goes on past the last square. */
  | { readonly kind: 'too-many'; readonly text: string; readonly goal: number }
  | { readonly kind: 'twice'; readonly square: number; readonly otherLine: number }
  | { readonly kind: 'too-long'; readonly square: number; readonly text: string }
);
