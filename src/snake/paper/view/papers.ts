import { MAX_POSTER_SIDE, type PosterGrid } from '../../../common/view/paper.ts';

/** The sizes of paper on which a board can be printed. */
export const BOARD_PAPERS = ['a4', 'a3', 'letter'] as const;

/** The posters that suit a square board, from the smallest. */
export const SQUARE_POSTERS: readonly PosterGrid[] = Array.from(
  { length: MAX_POSTER_SIDE - 1 },
  (_, index) => ({ columns: index + 2, rows: index + 2 }),
);
