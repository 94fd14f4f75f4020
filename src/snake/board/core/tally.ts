import { isLadder } from './board.ts';
import type { Pawn } from './pawn.ts';
import { DIE_FACES } from './step.ts';

const LOGGED_MOVES = 200;

/** The record of one player's game: how often each face was rolled, the jumps taken, and the latest moves. */
export interface Tally {
  readonly faces: readonly number[];
  readonly ladders: number;
  readonly snakes: number;
  readonly cheated: boolean;
  /** The game as it stood after each of the latest moves, newest first. */
  readonly log: readonly Pawn[];
}

export const EMPTY_TALLY: Tally = {
  faces: new Array<number>(DIE_FACES).fill(0),
  ladders: 0,
  snakes: 0,
  cheated: false,
  log: [],
};

/** Adds a game's last move. One made with a cheat key is logged, but not counted as a roll. */
export function addToTally(
  { faces, ladders, snakes, cheated, log }: Tally,
  pawn: Pawn,
  byDie: boolean,
): Tally {
  const jump = pawn.route?.jump;
  return {
    faces: faces.map((count, index) => count + (byDie && index + 1 === pawn.route?.roll ? 1 : 0)),
    ladders: ladders + (jump && isLadder(jump) ? 1 : 0),
    snakes: snakes + (jump && !isLadder(jump) ? 1 : 0),
    cheated: cheated || !byDie,
    log: [pawn, ...log.slice(0, LOGGED_MOVES - 1)],
  };
}
