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

export type ParsedGame = Result<GameRecord, PuzzleFault>;

/** Wraps a puzzle as a game with no moves. */
function asGame(puzzle: Result<Puzzle, PuzzleFault>): ParsedGame {
  return puzzle.ok ? success(freshRecord(puzzle.value)) : puzzle;
}

/** Reads a line that should hold one ID, perhaps in quotes. A blank line or a `#` comment gives null. */
export function parseIdLine(text: string, line: number): ParsedGame | null {
  const id = text.replace(/["']/g, ' ').trim();
  if (id === '' || id.startsWith('#')) return null;
  return asGame(parseId(id, { line, column: text.indexOf(id[0]) + 1 }));
}

/** Tells a list of IDs from a typed grid, whose title may start as an ID does. */
function listsIds(text: string): boolean {
  const bare = text.replace(/["']/g, '').trim();
  const lastLine = bare.slice(Math.max(bare.lastIndexOf('\n'), bare.lastIndexOf('\r')) + 1);
  return looksLikeId(lastLine.trim()) || /^[^\S\r\n]*\d+(x\d+)?c?:[\da-h]{4,}[^\S\r\n]*$/im.test(bare);
}

/** Reads whatever a text holds: our save, Tatham's, a typed grid, or IDs one to a line. There is at least one result. */
export function* parsePuzzleText(text: string): Generator<ParsedGame> {
  if (text.includes('\0')) yield failure({ kind: 'not-text', at: TEXT_START });
  else if (!/[^\s"']/.test(text)) yield failure({ kind: 'empty', at: TEXT_START });
  else if (/^\s*\{\s*("|$)/.test(text)) yield parseSave(text);
  else if (looksLikeTathamSave(text)) yield parseTathamSave(text);
  else if (!listsIds(text)) yield asGame(parseTypedGrid(text));
  else {
    for (const [index, line] of splitLines(text).entries()) {
      const game = parseIdLine(line, index + 1);
      if (game) yield game;
    }
  }
}
