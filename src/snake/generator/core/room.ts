import type { Jump } from '../../board/core/board.ts';
import { allJumps, type Game } from '../../board/core/game.ts';

/** Tells whether a jump may be added to a game's squares. */
export type Room = (jump: Jump) => boolean;

/** No jump may hide an action, or make a chain with a `move`. One that `sparesWords` also starts only on a bare square. */
export function roomIn(game: Game, sparesWords: boolean): Room {
  const moves = allJumps({ ...game, jumps: [] });
  const [starts, ends] = [new Set(moves.map(({ from }) => from)), new Set(moves.map(({ to }) => to))];
  return ({ from, to }) => {
    const square = game.squares.get(from);
    return !(sparesWords ? square : square?.action) && !ends.has(from) && !starts.has(to);
  };
}

/** Lists the values of `sparesWords` to try in turn: words and pictures are covered only where nothing else will do. */
export function sparingFirst({ squares }: Game): boolean[] {
  return [...squares.values()].some(({ action }) => !action) ? [true, false] : [true];
}
