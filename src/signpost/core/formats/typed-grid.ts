import { failure, type Result } from '../../../common/core/result.ts';
import { groupByLine, type Token, tokenize } from '../../../common/core/text.ts';
import { COMPASS, isLegalSize, NONE, readingOrder } from '../grid.ts';
import type { Puzzle } from '../puzzle.ts';
import { MAX_WORDS, type PuzzleFault, TEXT_START } from './faults.ts';
import { assemblePuzzle, type WrittenSquare } from './squares.ts';

const SQUARE = /^(\d*)([ns][ew]?|[ew])$|^(\d+)\*?$/i;

/** Tells whether a text has more words than any grid, without splitting it. */
function hasTooManyWords(text: string): boolean {
  let count = 0;
  for (const _ of text.matchAll(/[^\s,;"]+/g)) if (++count > MAX_WORDS) return true;
  return false;
}

/** Reads one square, such as `12se`, `w` or `25*`. */
function readSquare(token: Token): WrittenSquare | null {
  const match = SQUARE.exec(token.text);
  if (!match) return null;
  const point = match[2]?.toUpperCase();
  return {
    given: match[1] ?? match[3],
    arrow: point ? COMPASS.indexOf(point) : NONE,
    at: token,
  };
}

/** Splits a text into rows of words. What spreadsheets put between and round cells counts as space. */
function rowsOf(text: string): Token[][] {
  return groupByLine(tokenize(text.replace(/[,;"]/g, ' ')).filter((token) => token.text !== '*'));
}

/** Tells the grid's first row, even one with a typo in it, from a title above it. */
function startsGrid(row: readonly Token[], index: number, rows: readonly Token[][]): boolean {
  const width = rows[rows.length - 1].length;
  const goal = width * (rows.length - index);
  // A bare number is a square only if it could be the goal.
  const squares = row
    .flatMap((token) => readSquare(token) ?? [])
    .filter(({ given, arrow }) => arrow !== NONE || Number(given) === goal);
  if (row.length !== width)
    return squares.length === row.length && squares.some(({ arrow }) => arrow !== NONE);
  return 2 * squares.length >= width;
}

/** Reads a grid in the Jankos' notation: one row a line, each square an optional given and a compass point. */
export function parseTypedGrid(text: string): Result<Puzzle, PuzzleFault> {
  if (hasTooManyWords(text)) return failure({ kind: 'too-many-words', at: TEXT_START });
  const lines = rowsOf(text);
  const first = lines.findIndex(startsGrid);
  if (first < 0) return failure({ kind: 'not-a-puzzle', at: lines[0]?.[0] ?? TEXT_START });
  const rows = lines.slice(first);
  const grid = { width: rows[0].length, height: rows.length };
  if (!isLegalSize(grid))
    return failure({ kind: 'bad-size', text: `${grid.width}x${grid.height}`, at: rows[0][0] });
  const written: WrittenSquare[] = [];
  for (const row of rows) {
    for (const token of row) {
      const square = readSquare(token);
      if (!square)
        return failure({ kind: 'bad-square', square: written.length + 1, text: token.text, at: token });
      written.push(square);
    }
    if (row.length !== grid.width) {
      return failure({ kind: 'row-length', found: row.length, expected: grid.width, at: row[0] });
    }
  }
  return assemblePuzzle(grid, written, rows[0][0]);
}

/** Writes a grid in the Jankos' notation, with its columns in line and no line end after the last row. */
export function formatTypedGrid(puzzle: Puzzle): string {
  const squares = readingOrder(puzzle).map(
    (square) => `${puzzle.givens[square] || ''}${COMPASS[puzzle.arrows[square]]?.toLowerCase() ?? ''}`,
  );
  const widest = Math.max(...squares.map(({ length }) => length));
  const padded = squares.map((square) => square.padEnd(widest));
  return Array.from({ length: puzzle.height }, (_, row) =>
    padded
      .slice(row * puzzle.width, (row + 1) * puzzle.width)
      .join(' ')
      .trimEnd(),
  ).join('\n');
}
