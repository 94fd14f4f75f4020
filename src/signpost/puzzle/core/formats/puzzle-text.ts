import { failure } from '../../../../common/core/result.ts';
import { splitLines } from '../../../../common/core/text.ts';
import { asGame, OUR_SAVE, type ParsedGame, TATHAM_SAVE } from './blocks.ts';
import { TEXT_START } from './faults.ts';
import { BARE_ID, type FoundGame, findGames } from './game-finder.ts';
import { findIds, startsWithId } from './id-line.ts';
import { isLink } from './link.ts';
import { unwrapped } from './shared-line.ts';
import { parseTypedGrid } from './typed-grid.ts';

/** Reads a text that is one game and nothing else, whatever its length and its titles. Any other gives null. */
function parseSoleGame(text: string): ParsedGame | null {
  if (text.includes('\0')) return failure({ kind: 'not-text', at: TEXT_START });
  if (!/[^\s"']/.test(text)) return failure({ kind: 'empty', at: TEXT_START });
  if (BARE_ID.test(text.replace(/["']/g, ''))) return null;
  const kind = [OUR_SAVE, TATHAM_SAVE].find(({ opens }) => opens(text));
  const game = kind ? kind.parse(text) : asGame(parseTypedGrid(text));
  // With none of these marks there is no ID, block, fence, quote or comment to look for.
  return game.ok || !/[:#%{>`~]|begin|setup/i.test(text) ? game : null;
}

/** Finds the games in a whole text. */
function findGamesInText(text: string): Iterable<FoundGame> {
  const sole = parseSoleGame(text);
  if (sole) return [() => sole];
  return findGames(splitLines(unwrapped(text)), false);
}

/** Reads whatever a text holds: IDs, typed grids, the Jankos' files and saves. There is at least one result. */
export function* parsePuzzleText(text: string): Generator<ParsedGame> {
  for (const game of findGamesInText(text)) yield game();
}

/** Reads the same from lines as they arrive. An ID is given before the next line is asked for. */
export function* parsePuzzleLines(lines: Iterable<string>): Generator<ParsedGame> {
  for (const game of findGames(lines, true)) yield game();
}

/** Counts the results of `parsePuzzleText`, without the time that parsing a long list takes. */
export function countGames(text: string): number {
  if (parseSoleGame(text)) return 1;
  let count = 0;
  /** Counts and leaves out each bare ID that follows another: it is one game, and has no bearing on the rest. */
  function* otherLines(): Generator<string> {
    let followsId = false;
    for (const line of splitLines(unwrapped(text))) {
      if (line === '') continue;
      const isId = BARE_ID.exec(line)?.[0] === line;
      if (isId && followsId) count++;
      else yield line;
      followsId = isId;
    }
  }
  for (const _ of findGames(otherLines(), false)) count++;
  return count;
}

/** Tells whether an argument that names no file is meant as a puzzle's text, and not as a file that is missing. */
export function isPuzzleText(argument: string): boolean {
  if (/^(file:|\.{0,2}\/)/.test(argument)) return false;
  if (startsWithId(argument) || isLink(argument) || /\S[^\S\r\n]*[\r\n]\s*\S/.test(argument)) return true;
  return findIds(argument, 1).length > 0 && !/^\S+\.[a-z]{3,4}$/i.test(argument);
}
