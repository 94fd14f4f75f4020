import type { Random } from '../../common/core/random.ts';
import { type Board, goalOf, type Jump, jumpFrom } from './board.ts';

export const DIE_FACES = 6;

/** The path of one move: square by square from `from` to `landing`, then along the jump, if any. */
export interface Route {
  readonly roll: number;
  readonly from: number;
  readonly landing: number;
  readonly jump: Jump | undefined;
}

/** One player's way round a board. */
export interface Game {
  readonly board: Board;
  readonly square: number;
  readonly moves: number;
  /** The route of the last move; null before the first. */
  readonly route: Route | null;
}

/** Starts a game, off the board. */
export function newGame(board: Board): Game {
  return { board, square: 0, moves: 0, route: null };
}

/** Tells whether the player has reached the goal. */
export function hasWon({ board, square }: Game): boolean {
  return square === goalOf(board);
}

/** Throws a fair die. */
export function rollDie(random: Random): number {
  return random(1, DIE_FACES);
}

/** Moves forward by `roll` and takes any jump there. Passing the goal stops on it; a won game stays as it is. */
export function move(game: Game, roll: number): Game {
  if (hasWon(game)) return game;
  const { board, square: from } = game;
  const landing = Math.min(from + roll, goalOf(board));
  const jump = jumpFrom(board, landing);
  return { board, square: jump?.to ?? landing, moves: game.moves + 1, route: { roll, from, landing, jump } };
}
