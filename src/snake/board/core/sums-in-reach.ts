import { type Board, goalOf } from './board.ts';
import type { Game } from './game.ts';
import { isSum } from './is-sum.ts';

/**
 * Takes the sums off the squares where a jump starts that did not `before`, since no pawn rests there. Each goes to the nearest
 * bare square that a jump has left, while there is one. Other words may belong to their square, and stay.
 */
export function withSumsInReach(game: Game, before: Board): Game {
  const [starts, oldStarts] = [game, before].map(({ jumps }) => new Set(jumps.map(({ from }) => from)));
  const squares = new Map(game.squares);
  const freed = [...oldStarts].filter(
    (from) => !starts.has(from) && !squares.has(from) && from < goalOf(game),
  );
  for (const [from, square] of game.squares) {
    if (!starts.has(from) || oldStarts.has(from) || !isSum(square.text ?? '') || square.picture) continue;
    squares.delete(from);
    const to = freed.sort((a, b) => Math.abs(a - from) - Math.abs(b - from)).shift();
    if (to !== undefined) squares.set(to, square);
  }
  return { ...game, squares };
}
