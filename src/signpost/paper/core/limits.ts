/** The most puzzles in one book. */
export const MAX_BOOK_PUZZLES = 500;

/** How many puzzles a page may be asked to hold. */
export const PER_PAGE = [1, 2, 4, 6] as const;

export type PerPage = (typeof PER_PAGE)[number];
