/** The most puzzles in one book. */
export const MAX_BOOK_PUZZLES = 500;

/** Adds up the puzzles of a book's parts. */
export function totalOf(parts: readonly { readonly count: number }[]): number {
  return parts.reduce((sum, { count }) => sum + count, 0);
}

/** Tells whether a book can hold so many puzzles. */
export function isBookLength(count: number): boolean {
  return count >= 1 && count <= MAX_BOOK_PUZZLES;
}

/** How many puzzles a page may be asked to hold. */
export const PER_PAGE = [1, 2, 4, 6] as const;

export type PerPage = (typeof PER_PAGE)[number];

/** The widest gutter, in millimetres. */
export const MAX_GUTTER = 50;
