import type { Box, Point } from '../../../../common/view/geometry.ts';
import { type Board, isLadder, jumpFrom } from '../../core/board.ts';
import type { Game } from '../../core/game.ts';
import { anchorOf, cornerOf } from '../layout.ts';

// On a board with contents, each square is shared out alike, in board units from its top left corner. A lane along
// its edges is for passing jumps. The top is for the number, a tag, and the spot. The rest is for words and pictures.

/** A number keeps this far from the edges, clear of the lanes. */
export const LANE = 0.11;
/** Jumps end here, and pawns stand here. */
const SPOT: Point = { x: 0.8, y: 0.2 };
export const ROOM: Box = { x: 0.1, y: 0.34, width: 0.8, height: 0.57 };

const known = new WeakMap<Board, Game | null>();

/** Tells whether a board is a whole game. */
function isGame(board: Board): board is Game {
  return 'squares' in board;
}

/** Finds the game whose words, pictures or actions show on a board. It is null if all squares look bare. */
export function gameShownOn(board: Board): Game | null {
  if (!isGame(board)) return null;
  if (!known.has(board)) known.set(board, filledSquares(board).size > 0 ? board : null);
  return known.get(board) ?? null;
}

/** Lists the squares on which something shows. An answer does not. */
export function filledSquares({ squares }: Game): Set<number> {
  const filled = [...squares].filter(([, { text, picture, action }]) => text || picture || action);
  return new Set(filled.map(([square]) => square));
}

/** Tells whether a square's spot is in its corner: to make room for contents, or for the length of a snake. */
function hasCornerSpot(game: Game, square: number): boolean {
  const jump = jumpFrom(game, square);
  return game.squares.has(square) || (jump !== undefined && !isLadder(jump));
}

/** Finds where jumps end and pawns stand on a square of any board, in board units. */
export function spotOf(board: Board, square: number): Point {
  const game = gameShownOn(board);
  if (!game || !hasCornerSpot(game, square)) return anchorOf(board, square);
  const { x, y } = cornerOf(board, square);
  return { x: x + SPOT.x, y: y + SPOT.y };
}
