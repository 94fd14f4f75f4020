import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { Puzzle } from '../puzzle.ts';
import { TEXT_START } from './faults.ts';
import { closesJankoFile, opensJankoFile, parseJankoFile } from './janko-file.ts';
import { freshRecord, type GameRecord } from './record.ts';
import { parseSave } from './save.ts';
import { looksLikeTathamSave, parseTathamSave } from './tatham-save.ts';
import { MAX_DEPTH, type TextFault } from './text-faults.ts';

/** A game knows the line where it starts, if its text may hold others. */
export type ParsedGame = Result<GameRecord, TextFault> & { readonly line?: number };

/** A kind of game that takes several lines, and is known by its first. */
export interface BlockKind {
  readonly opens: (line: string) => boolean;
  readonly goesOn: (line: string, previous: string) => boolean;
  readonly parse: (text: string) => ParsedGame;
}

/** Wraps a puzzle as a game with no moves. */
export function asGame(puzzle: Result<Puzzle, TextFault>): ParsedGame {
  return puzzle.ok ? success(freshRecord(puzzle.value)) : puzzle;
}

/** Tells whether JSON nests deeper than a save can, without building any of it. */
function nestsTooDeep(json: string): boolean {
  let [depth, inString] = [0, false];
  for (let index = 0; index < json.length && depth <= MAX_DEPTH; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > MAX_DEPTH;
}

export const OUR_SAVE: BlockKind = {
  opens: (line) => /^\s*\{\s*("|$)/.test(line),
  goesOn: (line) => /^\s*(?!\{"version")["{}[\]\d]/.test(line),
  parse: (text) => (nestsTooDeep(text) ? failure({ kind: 'too-deep', at: TEXT_START }) : parseSave(text)),
};

export const TATHAM_SAVE: BlockKind = {
  opens: looksLikeTathamSave,
  // Whatever starts in capitals may be a damaged record.
  goesOn: (line) => /^\s*([A-Z]{3}|\w+\s*:\d+:)/.test(line) && !looksLikeTathamSave(line),
  parse: parseTathamSave,
};

const JANKO_FILE: BlockKind = {
  opens: opensJankoFile,
  goesOn: (line, previous) =>
    !closesJankoFile(previous) && (!opensJankoFile(line) || opensJankoFile(previous)),
  parse: (text) => asGame(parseJankoFile(text)),
};

export const BLOCK_KINDS: readonly BlockKind[] = [OUR_SAVE, TATHAM_SAVE, JANKO_FILE];
