import { type Help, NO_HELP } from '../help.ts';
import { History } from '../history.ts';
import type { Level } from '../levels.ts';
import { type Move, startingPosition } from '../moves.ts';
import type { Puzzle } from '../puzzle.ts';

/** A game as a file holds it: the puzzle and the moves, of which the first `played` are in force. */
export interface GameRecord extends Help {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
  readonly played: number;
  readonly seconds: number;
  /** Known only for a puzzle that was generated or graded here. */
  readonly level: Level | null;
  /** The date of a daily puzzle, as `YYYY-MM-DD`. */
  readonly daily?: string;
  /** The least size of a square in pixels, once the player has zoomed. */
  readonly zoom?: number;
}

/** The record has no moves, time or help yet. */
export function freshRecord(puzzle: Puzzle, level: Level | null = null): GameRecord {
  return { puzzle, moves: [], played: 0, seconds: 0, ...NO_HELP, level };
}

/** Plays a record from the starting position. A move that the rules refuse, or that changes nothing, drops out. */
export function replay({ puzzle, moves, played }: GameRecord): History {
  const history = new History(puzzle, startingPosition(puzzle));
  for (const move of moves.slice(0, played)) history.play(move);
  const inForce = history.played;
  for (const move of moves.slice(played)) history.play(move);
  history.goTo(inForce);
  return history;
}
