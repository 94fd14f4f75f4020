import { isLadder } from './board.ts';
import type { Pawn } from './pawn.ts';

const LOGGED_MOVES = 3;

/** The record of one player's game: the jumps taken, whether a cheat key was used, and the latest moves. */
export interface Tally {
  readonly ladders: number;
  readonly snakes: number;
  readonly cheated: boolean;
  /** The game as it stood after each of the latest moves, newest first. */
  readonly log: readonly Pawn[];
}

export const EMPTY_TALLY: Tally = { ladders: 0, snakes: 0, cheated: false, log: [] };

/** Adds a game's last move. One that was not made by the die marks the game as cheated. */
export function addToTally({ ladders, snakes, cheated, log }: Tally, pawn: Pawn, byDie: boolean): Tally {
  const jump = pawn.route?.jump;
  return {
    ladders: ladders + (jump && isLadder(jump) ? 1 : 0),
    snakes: snakes + (jump && !isLadder(jump) ? 1 : 0),
    cheated: cheated || !byDie,
    log: [pawn, ...log.slice(0, LOGGED_MOVES - 1)],
  };
}
