import { MAX_POSTER_SIDE, MM, type Paper, type PosterGrid } from '../../../common/view/paper.ts';
import type { Shape } from '../../board/core/board.ts';

/** A poster's sheets and the kit have instructions, which need sides of so many millimetres. */
export const SHORTEST_CRAFT_SIDE = 140;

/** Tells whether a paper is large enough to be cut and glued into a poster or a kit. */
export function suitsCrafts({ width, height }: Paper): boolean {
  return Math.round(Math.min(width, height) / MM) >= SHORTEST_CRAFT_SIDE;
}

/** The posters that suit a square board, from the smallest. */
export const SQUARE_POSTERS: readonly PosterGrid[] = Array.from(
  { length: MAX_POSTER_SIDE - 1 },
  (_, index) => ({ columns: index + 2, rows: index + 2 }),
);

/** Tells whether a poster gains nothing over one sheet: a single column of sheets helps only a tall board. */
export function fitsOneSheet(shape: Shape, { columns, rows }: PosterGrid): boolean {
  return columns === 1 && (rows === 1 || shape.rows <= shape.columns);
}
