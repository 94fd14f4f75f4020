import { failure, type Result, success } from '../../../common/core/result.ts';
import { decodeText, groupByLine, type Token, tokenize } from '../../../common/core/text.ts';
import { type Board, type Jump, MAX_SIDE, squareShape } from './board.ts';
import { findJumpFaults, type JumpEnd, type JumpFault } from './board-rules.ts';

export const MAX_FILE_MEBIBYTES = 1;

const FILE_START: Token = { text: '', line: 1, column: 1 };

/** Something wrong in a board file, with the token where it stands. */
export type BoardFault =
  | JumpFault<Token>
  | { readonly kind: 'not-text' | 'empty' | 'not-integer' | 'bad-side' | 'unpaired'; readonly at: Token };

/** All that a file says, legal or not. Without a usable side there is no board; an unreadable square is NaN. */
export interface Draft {
  readonly board: Board | null;
  /** The token with which each jump starts. */
  readonly starts: readonly Token[];
  readonly faults: readonly BoardFault[];
}

/** Reads decimal digits with an optional sign; anything else is NaN. */
function integerOf({ text }: Token): number {
  return /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
}

/** Chooses a line's tokens to pair up: its whole pairs without any stray words, or else all of it or none. */
function pairableInLine(line: readonly Token[]): readonly Token[] {
  const integers = line.filter((token) => !Number.isNaN(integerOf(token)));
  if (integers.length === line.length || integers.length % 2 === 0) return integers;
  return line.length % 2 === 0 ? line : [];
}

/**
 * Chooses the tokens to pair up. A typing mistake such as `4,14`, or a word after a pair, would shift every later pair and so
 * blame squares that are not at fault. Lines show where the pairs were meant to be, unless that leaves one over.
 */
function pairableTokens(squares: readonly Token[]): readonly Token[] {
  const byLine = groupByLine(squares).flatMap(pairableInLine);
  return byLine.length % 2 === 1 && squares.length % 2 === 0 ? squares : byLine;
}

/** Replaces a fault's jump ends with the tokens that they were read from. */
function locate(fault: JumpFault, squares: readonly Token[]): JumpFault<Token> {
  /** Finds the token of one end. */
  const tokenOf = ({ index, end }: JumpEnd): Token => squares[2 * index + (end === 'from' ? 0 : 1)];
  if ('other' in fault) return { ...fault, at: tokenOf(fault.at), other: tokenOf(fault.other) };
  return { ...fault, at: tokenOf(fault.at) };
}

/** Reads as much of a board file as can be read, and lists all its faults in the order of the file. */
export function parseDraft(bytes: Uint8Array): Draft {
  const tokens = tokenize(decodeText(bytes));
  if (tokens.some(({ text }) => text.includes('\0')))
    return { board: null, starts: [], faults: [{ kind: 'not-text', at: FILE_START }] };
  if (tokens.length === 0) return { board: null, starts: [], faults: [{ kind: 'empty', at: FILE_START }] };

  const faults = tokens
    .filter((token) => Number.isNaN(integerOf(token)))
    .map((at): BoardFault => ({ kind: 'not-integer', at }));
  const side = integerOf(tokens[0]);
  if (side < 1 || side > MAX_SIDE) faults.push({ kind: 'bad-side', at: tokens[0] });

  const squares = pairableTokens(tokens.slice(1));
  if (squares.length % 2 === 1) faults.push({ kind: 'unpaired', at: squares[squares.length - 1] });
  const jumps: Jump[] = [];
  for (let at = 0; at + 1 < squares.length; at += 2) {
    jumps.push({ from: integerOf(squares[at]), to: integerOf(squares[at + 1]) });
  }

  const board = side >= 1 && side <= MAX_SIDE ? { ...squareShape(side), jumps } : null;
  for (const fault of board ? findJumpFaults(board) : []) faults.push(locate(fault, squares));
  const starts = squares.filter((_, index) => index % 2 === 0);
  return {
    board,
    starts,
    faults: faults.sort(({ at: a }, { at: b }) => a.line - b.line || a.column - b.column),
  };
}

/** Takes the board from a draft that must be free of faults. */
export function legalBoard({ board, faults }: Draft): Result<Board, readonly BoardFault[]> {
  return board && faults.length === 0 ? success(board) : failure(faults);
}

/** Writes a board file: the side, then one jump a line. */
export function formatBoard({ columns: side, jumps }: Board): string {
  return `${side}\n${jumps.map(({ from, to }) => `${from} ${to}\n`).join('')}`;
}
