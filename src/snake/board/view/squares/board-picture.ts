import type { Colour } from '../../../../common/view/colour.ts';
import type { Board } from '../../core/board.ts';
import type { Grid } from '../layout.ts';

/** A board, and where and how it is drawn. */
export interface BoardPicture {
  readonly board: Board;
  readonly grid: Grid;
  /** Replaces the squares' usual colours. */
  readonly shade?: Shading;
}

/** Picks the colour of a square. */
export type Shading = (square: number) => Colour;
