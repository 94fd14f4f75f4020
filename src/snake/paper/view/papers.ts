import { MAX_POSTER_SIDE, type PosterGrid } from '../../../common/view/paper.ts';
import type { Shape } from '../../board/core/board.ts';

/** The sizes of paper on which a board can be printed. */
export const BOARD_PAPERS = ['a4', 'a3', 'letter'] as const;

/** The posters that suit a square board, from the smallest. */
export const SQUARE_POSTERS: readonly PosterGrid[] = Array.from(
  { length: MAX_POSTER_SIDE - 1 },
  (_, index) => ({ columns: index + 2, rows: index + 2 }),
);

/** Tells whether a poster gains nothing over one sheet: a single column of sheets helps only a tall board. */
export function fitsOneSheet(shape: Shape, { columns, rows }: PosterGrid): boolean {
  return columns === 1 && (rows === 1 || shape.rows <= shape.columns);
}
