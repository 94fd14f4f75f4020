import type { Random } from '../../../common/core/random.ts';
import { type Board, goalOf, type Jump, jumpFrom } from './board.ts';
import type { Finish } from './odds/chain.ts';

export const DIE_FACES = 6;

/** The path of one move: square by square from `from` to `landing`, then along the jump, if any. */
export interface Route {
  readonly roll: number;
  readonly from: number;
  /** The squares hopped on, in order; none if the roll was too high to use. */
  readonly steps: readonly number[];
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

/** Lists the squares that a roll hops on. A bounce walks back from the goal, at most to the start. */
function stepsOf({ board, square }: Game, roll: number, finish: Finish): number[] {
  const goal = goalOf(board);
  const steps: number[] = [];
  if (finish === 'exact' && square + roll > goal) return steps;
  const last = Math.min(square + roll, finish === 'bounce' ? 2 * goal : goal);
  for (let step = square + 1; step <= last; step++) steps.push(Math.min(step, 2 * goal - step));
  return steps;
}

/** Moves by `roll` and takes any jump there. `finish` says what a roll past the goal does; a won game stays as it is. */
export function move(game: Game, roll: number, finish: Finish = 'pass'): Game {
  if (hasWon(game)) return game;
  const { board, square: from } = game;
  const steps = stepsOf(game, roll, finish);
  const landing = steps.at(-1) ?? from;
  const jump = steps.length > 0 ? jumpFrom(board, landing) : undefined;
  const route = { roll, from, steps, landing, jump };
  return { board, square: jump?.to ?? landing, moves: game.moves + 1, route };
}
