/** The sizes of paper on which a board can be printed. */
export const BOARD_PAPERS = ['a4', 'a3', 'letter'] as const;
