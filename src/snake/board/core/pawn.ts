import type { Random } from '../../../common/core/random.ts';
import { type Board, goalOf, type Jump, jumpFrom } from './board.ts';
import { plainGame } from './game.ts';
import { changeRules, DIE_FACES, type Rules } from './rules.ts';
import { squareAfter, step, type Track, trackOf } from './step.ts';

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
export interface Pawn {
  readonly board: Board;
  readonly track: Track;
  readonly square: number;
  readonly moves: number;
  /** The route of the last move; null before the first. */
  readonly route: Route | null;
}

/** Makes a pawn that is still off the board. */
export function newPawn(board: Board): Pawn {
  return { board, track: trackOf(plainGame(board)), square: 0, moves: 0, route: null };
}

/** Tells whether the player has reached the goal. */
export function hasWon({ board, square }: Pawn): boolean {
  return square === goalOf(board);
}

/** Throws a fair die. */
export function rollDie(random: Random): number {
  return random(1, DIE_FACES);
}

/** Moves by `roll`, takes any jump there, and notes the route. A pawn that has won stays as it is. */
export function move(pawn: Pawn, roll: number, chosen: Partial<Rules> = {}): Pawn {
  if (hasWon(pawn)) return pawn;
  const { board, track, square: from } = pawn;
  const { hops, landing, square } = step({ ...track, rules: changeRules(track.rules, chosen) }, from, roll);
  const steps = Array.from({ length: hops }, (_, hop) => squareAfter(track.goal, from, hop + 1));
  const jump = square === landing ? undefined : jumpFrom(board, landing);
  return { board, track, square, moves: pawn.moves + 1, route: { roll, from, steps, landing, jump } };
}
