import { formatId } from '../../puzzle/core/formats/game-id.ts';
import { type Help, isHelped } from '../../puzzle/core/help.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import type { Puzzle } from '../../puzzle/core/puzzle.ts';
import type { NewRecord, Win } from './records.ts';

/** What the records need to know of a game. */
export interface WonGame {
  readonly puzzle: Puzzle;
  readonly help: Help;
  readonly daily: string | undefined;
}

/** Finds the levels of games, which may take a while. */
export interface Grading<Game> {
  readonly withLevel: (game: Game, use: (level: Level | null) => void) => void;
  readonly keepOnly: (games: ReadonlySet<Game>) => void;
}

/** Stores each win under its level, once that is known. */
export class Results<Game extends WonGame> {
  /** The games whose win waits for its level. */
  readonly #waiting = new Set<Game>();
  readonly #grading: Grading<Game>;
  readonly #store: (win: Win) => NewRecord | null;

  /** `store` keeps a win, and returns the record that it sets. */
  constructor(grading: Grading<Game>, store: (win: Win) => NewRecord | null) {
    this.#grading = grading;
    this.#store = store;
  }

  /** Stores a win, and reports any record. */
  addWin(game: Game, seconds: number, onRecord: (record: NewRecord) => void): void {
    const { puzzle, help, daily = null } = game;
    const { width, height } = puzzle;
    const helped = isHelped(help);
    this.#waiting.add(game);
    this.#grading.withLevel(game, (level) => {
      this.#waiting.delete(game);
      const record = this.#store({ id: formatId(puzzle), width, height, level, seconds, helped, daily });
      if (record) onRecord(record);
    });
  }

  /** Stops grading every game that was not won. */
  gradeOnlyWins(): void {
    this.#grading.keepOnly(this.#waiting);
  }
}
