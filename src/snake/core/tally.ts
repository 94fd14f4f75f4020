import { DIE_FACES, type Game } from './game.ts';

const LOGGED_MOVES = 200;

/** The record of one player's game: how often each face was rolled, and the latest moves. */
export interface Tally {
  readonly faces: readonly number[];
  readonly cheated: boolean;
  /** The game as it stood after each of the latest moves, newest first. */
  readonly log: readonly Game[];
}

export const EMPTY_TALLY: Tally = { faces: new Array<number>(DIE_FACES).fill(0), cheated: false, log: [] };

/** Adds a game's last move. One made with a cheat key is logged, but not counted as a roll. */
export function addToTally({ faces, cheated, log }: Tally, game: Game, byDie: boolean): Tally {
  return {
    faces: faces.map((count, index) => count + (byDie && index + 1 === game.route?.roll ? 1 : 0)),
    cheated: cheated || !byDie,
    log: [game, ...log.slice(0, LOGGED_MOVES - 1)],
  };
}
