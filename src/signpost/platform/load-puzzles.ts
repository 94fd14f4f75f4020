import type Gio from 'gi://Gio';
import { failure, type Result } from '../../common/core/result.ts';
import { decodeText } from '../../common/core/text.ts';
import { fileFor, readFile } from '../../common/platform/files.ts';
import type { Complaint } from '../../common/view/complaint.ts';
import { shorten } from '../../common/view/quote.ts';
import { TEXT_START } from '../core/formats/faults.ts';
import { looksLikeId } from '../core/formats/game-id.ts';
import { MAX_FILE_MEBIBYTES, type ParsedGame, parsePuzzleText } from '../core/formats/puzzle-text.ts';
import type { GameRecord } from '../core/formats/record.ts';
import { describeFault } from '../view/fault-wording.ts';

export type LoadedGame = Result<GameRecord, Complaint>;

/** Puts a parser's fault into words. */
export function withComplaint(game: ParsedGame): LoadedGame {
  return game.ok ? game : failure(describeFault(game.error));
}

/** Reads each game in a text; there is at least one result. */
export function* gamesInText(text: string): Generator<LoadedGame> {
  for (const game of parsePuzzleText(text)) yield withComplaint(game);
}

/** Reads each game in a file; there is at least one result. */
export function gamesInFile(file: Gio.File): Iterable<LoadedGame> {
  const bytes = readFile(file, MAX_FILE_MEBIBYTES);
  return bytes.ok ? gamesInText(decodeText(bytes.value)) : [failure({ message: bytes.error })];
}

/** Reads the games in an `ID|FILE` argument, and gives the name for complaints. A file of that name wins. */
export function gamesInArgument(argument: string): { name: string; games: Iterable<LoadedGame> } {
  const file = fileFor(argument);
  if (file.query_exists(null) || !looksLikeId(argument.trim()))
    return { name: argument, games: gamesInFile(file) };
  return { name: shorten(argument), games: gamesInText(argument) };
}

/** Takes the first game of a source, which is all that a window or a picture can show. */
export function firstOf(games: Iterable<LoadedGame>): LoadedGame {
  const [first] = games;
  return first ?? failure(describeFault({ kind: 'empty', at: TEXT_START }));
}
