import type Gio from 'gi://Gio';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { decodeText } from '../../../common/core/text.ts';
import { fileFor, readFile } from '../../../common/platform/files.ts';
import type { Complaint } from '../../../common/view/complaint.ts';
import { shorten } from '../../../common/view/quote.ts';
import type { Day } from '../core/dates.ts';
import type { ParsedGame } from '../core/formats/blocks.ts';
import { TEXT_START } from '../core/formats/faults.ts';
import { countGames, isPuzzleText, parsePuzzleText } from '../core/formats/puzzle-text.ts';
import type { GameRecord } from '../core/formats/record.ts';
import { daysNamedIn } from '../core/formats/shared-line.ts';
import { MAX_FILE_MEBIBYTES } from '../core/formats/text-faults.ts';
import { describeTextFault } from '../view/text-fault-wording.ts';

export type LoadedGame = Result<GameRecord, Complaint>;

/** The games of a source. There is at least one result. */
export interface LoadedGames extends Iterable<LoadedGame> {
  readonly count: () => number;
  readonly days: () => FirstGame['days'];
}

/** The first game of a source, and how many come after it. */
export interface FirstGame {
  readonly record: GameRecord;
  readonly leftOut: number;
  /** The days that a shared line names, one of whose puzzles it may be. It is null for any other source. */
  readonly days: readonly Day[] | null;
}

/** Puts a parser's fault into words. */
export function withComplaint(game: ParsedGame): LoadedGame {
  return game.ok ? game : failure(describeTextFault(game.error));
}

/** Reads each game in a text. */
export function gamesInText(text: string): LoadedGames {
  return {
    count: () => countGames(text),
    days: () => daysNamedIn(text),
    /** Parses each game only when it is reached. */
    *[Symbol.iterator](): Generator<LoadedGame> {
      for (const game of parsePuzzleText(text)) yield withComplaint(game);
    },
  };
}

/** Reads each game in a file. */
export function gamesInFile(file: Gio.File): LoadedGames {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  if (bytes.ok) return gamesInText(decodeText(bytes.value));
  return Object.assign([failure({ message: bytes.error })], { count: () => 1, days: () => null });
}

/** Reads the games in an `ID|FILE` argument, and gives the name for complaints. A file of that name wins. */
export function gamesInArgument(argument: string): { name: string; games: LoadedGames } {
  const file = fileFor(argument);
  if (file.query_exists(null) || !isPuzzleText(argument)) return { name: argument, games: gamesInFile(file) };
  return { name: shorten(argument), games: gamesInText(argument) };
}

/** Takes the first game of a source, which is all that a window can show. */
export function firstOf(games: LoadedGames): Result<FirstGame, Complaint> {
  const [first = failure(describeTextFault({ kind: 'empty', at: TEXT_START }))] = games;
  return first.ok ? success({ record: first.value, leftOut: games.count() - 1, days: games.days() }) : first;
}
