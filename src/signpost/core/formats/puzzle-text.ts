import { failure, type Result, success } from '../../../common/core/result.ts';
import { splitLines } from '../../../common/core/text.ts';
import type { Puzzle } from '../puzzle.ts';
import { type PuzzleFault, TEXT_START } from './faults.ts';
import { looksLikeId, parseId } from './game-id.ts';
import { freshRecord, type GameRecord } from './record.ts';
import { parseSave } from './save.ts';
import { looksLikeTathamSave, parseTathamSave } from './tatham-save.ts';
import { parseTypedGrid } from './typed-grid.ts';

export const MAX_FILE_MEBIBYTES = 8;

/** A game from a list of IDs knows its line. */
export type ParsedGame = Result<GameRecord, PuzzleFault> & { readonly line?: number };

/** Wraps a puzzle as a game with no moves. */
function asGame(puzzle: Result<Puzzle, PuzzleFault>): ParsedGame {
  return puzzle.ok ? success(freshRecord(puzzle.value)) : puzzle;
}

/** Tells whether a line is blank or a `#` comment, quotes aside. */
function isSkipped(line: string): boolean {
  return /^[\s"']*(#|$)/.test(line);
}

/** Reads a line that should hold one ID, perhaps in quotes. A blank line or a `#` comment gives null. */
export function parseIdLine(text: string, line: number): ParsedGame | null {
  if (isSkipped(text)) return null;
  const id = text.replace(/["']/g, ' ').trim();
  return { ...asGame(parseId(id, { line, column: text.indexOf(id[0]) + 1 })), line };
}

/** Tells a list of IDs from a typed grid, whose title may start as an ID does. */
function listsIds(text: string): boolean {
  const bare = text.replace(/["']/g, '').trim();
  const lastLine = bare.slice(Math.max(bare.lastIndexOf('\n'), bare.lastIndexOf('\r')) + 1);
  return looksLikeId(lastLine.trim()) || /^[^\S\r\n]*\d+(x\d+)?c?:[\da-h]{4,}[^\S\r\n]*$/im.test(bare);
}

/** Gives the parser for a text that can hold only one game, or null for a list of IDs. */
function soleGameParser(text: string): ((text: string) => ParsedGame) | null {
  if (text.includes('\0')) return () => failure({ kind: 'not-text', at: TEXT_START });
  if (!/[^\s"']/.test(text)) return () => failure({ kind: 'empty', at: TEXT_START });
  if (/^\s*\{\s*("|$)/.test(text)) return parseSave;
  if (looksLikeTathamSave(text)) return parseTathamSave;
  return listsIds(text) ? null : () => asGame(parseTypedGrid(text));
}

/** Reads whatever a text holds: our save, Tatham's, a typed grid, or IDs one to a line. There is at least one result. */
export function* parsePuzzleText(text: string): Generator<ParsedGame> {
  const parse = soleGameParser(text);
  if (parse) return yield parse(text);
  for (const [index, line] of splitLines(text).entries()) {
    const game = parseIdLine(line, index + 1);
    if (game) yield game;
  }
}

/** Counts the results of `parsePuzzleText`, without the time that parsing a long list takes. */
export function countGames(text: string): number {
  return soleGameParser(text) ? 1 : splitLines(text).filter((line) => !isSkipped(line)).length;
}
