import { coordinatesOf, type Grid } from '../../puzzle/core/grid.ts';
import type { Move } from '../../puzzle/core/moves.ts';
import type { Link } from '../../puzzle/core/position.ts';

/** Measures how far a link is from where the player is working. Only the order of the values matters. */
export type Distance = (link: Link) => number;

/** Lists the squares that a move names. */
function squaresOf(move: Move | undefined): number[] {
  if (move && 'from' in move) return [move.from, move.to];
  return move && 'square' in move ? [move.square] : [];
}

/** Measures between the nearest ends of a link and a move. With no move on a square, all links are equally near. */
export function distanceFrom(grid: Grid, move: Move | undefined): Distance {
  const places = squaresOf(move).map((square) => coordinatesOf(grid, square));
  /** Measures to the nearer square of the move. The distance is left squared. */
  const squared = (square: number): number => {
    const { x, y } = coordinatesOf(grid, square);
    return Math.min(...places.map((place) => (place.x - x) ** 2 + (place.y - y) ** 2));
  };
  return ({ from, to }) => (places.length === 0 ? 0 : Math.min(squared(from), squared(to)));
}
