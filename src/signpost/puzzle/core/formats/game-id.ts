import { failure, type Result } from '../../../../common/core/result.ts';
import type { Place } from '../../../../common/core/text.ts';
import { type Grid, isLegalSize, readingOrder } from '../grid.ts';
import type { Puzzle } from '../puzzle.ts';
import { type PuzzleFault, TEXT_START } from './faults.ts';
import { assemblePuzzle, type WrittenSquare } from './squares.ts';

const ARROW_LETTERS = 'abcdefgh';
const HEAD = /^(\d+(?:x\d+)?)c?([:#])/i;

/** Tells whether a text starts as a game ID does, however it goes on. */
export function looksLikeId(text: string): boolean {
  return HEAD.test(text);
}

/** Reads `7x5`, or `7` for a square. The size may be out of bounds. */
export function parseSize(text: string): Grid | null {
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(text);
  return match && { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}

/** Reads the part of an ID after its colon, which starts `at` a place in some text. */
export function parseDescription(grid: Grid, text: string, at: Place): Result<Puzzle, PuzzleFault> {
  const written: WrittenSquare[] = [];
  for (const match of text.matchAll(/(\d*)(\D)|\d+$/gu)) {
    const place = { line: at.line, column: at.column + match.index };
    const arrow = match[2] ? ARROW_LETTERS.indexOf(match[2].toLowerCase()) : -1;
    if (arrow < 0)
      return failure({ kind: 'bad-square', square: written.length + 1, text: match[0], at: place });
    written.push({ given: match[1], arrow, at: place });
  }
  return assemblePuzzle(grid, written, at);
}

/** Reads a game ID such as `3x3:1ceeedgca9a`, which starts `at` a place in some text. */
export function parseId(text: string, at: Place = TEXT_START): Result<Puzzle, PuzzleFault> {
  const head = HEAD.exec(text);
  const grid = head && parseSize(head[1]);
  if (!head || !grid) return failure({ kind: 'not-a-puzzle', at });
  if (!isLegalSize(grid)) return failure({ kind: 'bad-size', text: head[1], at });
  if (head[2] === '#') return failure({ kind: 'random-seed', at });
  return parseDescription(grid, text.slice(head[0].length), {
    line: at.line,
    column: at.column + head[0].length,
  });
}

/** Writes a game ID. The goal, which has no arrow, is written with `a`. */
export function formatId(puzzle: Puzzle): string {
  const squares = readingOrder(puzzle).map(
    (square) => `${puzzle.givens[square] || ''}${ARROW_LETTERS[puzzle.arrows[square]] ?? 'a'}`,
  );
  return `${puzzle.width}x${puzzle.height}:${squares.join('')}`;
}
