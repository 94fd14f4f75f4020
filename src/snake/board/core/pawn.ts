import type { Random } from '../../../common/core/random.ts';
import { goalOf, type Jump, jumpFrom } from './board.ts';
import type { Game } from './game.ts';
import { DIE_FACES } from './rules.ts';
import { squareAfter, step, type Track, trackOf } from './step.ts';

/** The path of one move: square by square from `from` to `landing`, then along the jump, if any. */
export interface Route {
  readonly roll: number;
  readonly from: number;
  /** The squares hopped on, in order; none if the roll could not be used. */
  readonly steps: readonly number[];
  readonly landing: number;
  /** A snake or a ladder. For a move that is written on the square, see `writtenMove`. */
  readonly jump: Jump | undefined;
}

/** One player's way round a board. */
export interface Pawn {
  readonly board: Game;
  readonly track: Track;
  readonly square: number;
  readonly moves: number;
  /** The route of the last move; null before the first. */
  readonly route: Route | null;
}

/** Makes a pawn that is still off the board. */
export function newPawn(board: Game): Pawn {
  return { board, track: trackOf(board), square: 0, moves: 0, route: null };
}

/** Tells whether the player has reached the goal. */
export function hasWon({ board, square }: Pawn): boolean {
  return square === goalOf(board);
}

/** Counts the squares by which a written `move` took the pawn on after its last hops: negative if back, and 0 if none did. */
export function writtenMove({ route, square }: Pawn): number {
  return route && !route.jump ? square - route.landing : 0;
}

/** Throws a fair die. */
export function rollDie(random: Random): number {
  return random(1, DIE_FACES);
}

/** Moves by `roll`, takes any jump there, and notes the route. A pawn that has won stays as it is. */
export function move(pawn: Pawn, roll: number): Pawn {
  if (hasWon(pawn)) return pawn;
  const { board, track, square: from } = pawn;
  const { hops, landing, square } = step(track, from, roll);
  const steps = Array.from({ length: hops }, (_, hop) => squareAfter(track.goal, from, hop + 1));
  const jump = square === landing ? undefined : jumpFrom(board, landing);
  return { board, track, square, moves: pawn.moves + 1, route: { roll, from, steps, landing, jump } };
}
