import type { Point, Size } from '../../../common/view/geometry.ts';
import type { Game, Square } from '../../board/core/game.ts';
import type { Grid } from '../../board/view/layout.ts';

/** Where things stand in the board's picture. */
export interface Stage extends Size {
  readonly grid: Grid;
  /** The first pawn's place off the board. The others queue to its right. */
  readonly start: Point;
  /** A pawn is painted for a square this wide. */
  readonly pawnSize: number;
}

/** All that the desktop hands to the page's script, as JSON. */
export interface PageData {
  /** Names this game among those that a browser has saved. */
  readonly key: string;
  readonly game: Omit<Game, 'squares' | 'pictures'>;
  readonly squares: readonly (readonly [number, Square])[];
  readonly pictures: readonly (readonly [string, string])[];
  readonly stage: Stage;
  /** SVG documents. The dice run from the one that is not yet thrown to the highest face. */
  readonly art: {
    readonly board: string;
    readonly pawns: readonly string[];
    readonly dice: readonly string[];
  };
  /** Each pawn's colour, as CSS. */
  readonly colours: readonly string[];
  /** The translation of each message, by its English text and then by plural category. */
  readonly messages: Readonly<Record<string, Readonly<Record<string, string>>>>;
}
