import { failure, type Result } from '../../../../common/core/result.ts';
import type { Token } from '../../../../common/core/text.ts';
import { areaOf, COMPASS, isLegalSize, NONE, readingOrder } from '../grid.ts';
import type { Puzzle } from '../puzzle.ts';
import { MAX_WORDS, TEXT_START } from './faults.ts';
import { hasTooManyWords, piecesOf, readSquare, rowsOf, splitWord } from './grid-words.ts';
import { assemblePuzzle, type WrittenSquare } from './squares.ts';
import type { TextFault } from './text-faults.ts';

type Row = readonly Token[];

/** Stands for an arrow that a grid in the editor still lacks. */
export const MISSING_ARROW = '?';

/** In characters. One word can hold any number of squares, so the limit on words is not enough. */
const LONGEST_REGROUPED = 4 * MAX_WORDS;

/** Reads the digits of a word with no arrow. A star alone has none, and any other word is null. */
function goalDigits(token: Token | undefined): string | null {
  const square = token && readSquare(token);
  return square?.arrow === NONE ? square.given : null;
}

/** Tells whether a word is a square with an arrow. */
function hasArrow(token: Token): boolean {
  return (readSquare(token)?.arrow ?? NONE) !== NONE;
}

/** Tells whether a word has more letters than a slip of the finger gives a square. */
function isLong({ text }: Token): boolean {
  return text.replace(/\d|\ufe0e|\ufe0f/g, '').length > 3;
}

/** Tells whether some rows hold a number as the goal. */
function holdsGoal(rows: readonly Row[], goal: number): boolean {
  return rows.some((row) => row.some((token) => Number(goalDigits(token)) === goal));
}

/** Drops the words that `isSpare` picks, the rules of a table, and the rows that this empties. */
function without(rows: readonly Row[], isSpare: (token: Token, index: number, row: Row) => boolean): Row[] {
  return rows
    .map((row) => row.filter((token, index) => !isSpare(token, index, row)))
    .filter((row) => row.some(({ text }) => !/^[-=+:]{3}[-=+:]*$/.test(text)));
}

/** Tells whether a word is a star that stands apart from its number. */
function isStarOfNumber(token: Token, index: number, row: Row): boolean {
  return goalDigits(token) === '' && Boolean(goalDigits(row[index - 1]) || goalDigits(row[index + 1]));
}

/** Takes a text for a grid of numbers and compass points: asterisks are then bullets, and lines with bars or symbols titles. */
function withoutOrnaments(lines: readonly Row[]): Row[] {
  const first = lines.map((row) => row.some(({ text }) => /[^ -~]/.test(text))).lastIndexOf(true) + 1;
  return without(lines.slice(first), ({ text }) => text === '*');
}

/** Pairs each number of a row with the arrow after it. The goal has no arrow. */
function regroupRow(pieces: Row, goal: number): Row {
  const squares: Token[] = [];
  for (const [index, piece] of pieces.entries()) {
    const [before, number] = [pieces[index - 2], pieces[index - 1]];
    // In `→1 ↓` the number is not the next arrow's.
    const isFree = !before || before.column + [...before.text].length < number.column;
    const takesArrow = number && /^\d+$/.test(number.text) && Number(number.text) !== goal && isFree;
    if (takesArrow && hasArrow(piece) && !/\d/.test(piece.text))
      squares[squares.length - 1] = { ...number, text: number.text + piece.text };
    else if (Number(readSquare(piece)?.given) === goal) squares.push(...splitWord(piece, /\d+|\D+/g));
    else squares.push(piece);
  }
  return squares;
}

/** Makes one word of each square in rows such as `1 → ↓ ↓` and `1→↓↓`. The goal is one more than there are arrows. */
function regroup(lines: readonly Row[]): Row[] {
  const rows = lines.map((row) => row.flatMap(piecesOf));
  const arrows = rows.flatMap((row) => (row.some(isLong) ? [] : row.filter(hasArrow)));
  return rows.map((row) => regroupRow(row, arrows.length + 1));
}

/** Tells the grid's first row, even one with a typo in it, from a title above it. */
function startsGrid(row: Row, index: number, rows: readonly Row[]): boolean {
  const width = rows[rows.length - 1].length;
  const goal = width * (rows.length - index);
  const arrows = row.filter(hasArrow).length;
  // A bare number is a square only if it could be the goal, and a star only if it is the only one.
  const goals = row.filter((token) => Number(goalDigits(token)) === goal).length;
  const stars = row.filter((token) => goalDigits(token) === '').length;
  const squares = arrows + goals + (stars === 1 && (arrows > 0 || row.length === 1) ? 1 : 0);
  return row.length === width ? 2 * squares >= width : squares === row.length && arrows > 0;
}

/** Tells whether the line above some rows is their first row, mistyped so badly that it passed for a title. */
function isMistypedRow(line: Row, rows: readonly Row[]): boolean {
  const width = rows[rows.length - 1].length;
  if (holdsGoal(rows, width * rows.length)) return false;
  // A goal may be written with an arrow. Such rows are whole, unless a line of their width has a goal of its own.
  if (rows.every((row) => row.every(hasArrow)) && readRows(rows).ok)
    return (
      line.length === width &&
      (holdsGoal([line], width * (rows.length + 1)) || line.some((token) => goalDigits(token) === ''))
    );
  if (holdsGoal([line, ...rows], width * (rows.length + 1)))
    return line.length === width || line.some(hasArrow) || !line.some(isLong);
  return Math.abs(line.length - width) <= 1 && line.some(hasArrow) && !line.some(isLong);
}

/** Tells whether the first row is the one whose length is wrong. */
function isFirstRowOdd(rows: readonly Row[]): boolean {
  const [first, second, third] = rows.map(({ length }) => length);
  if (second === undefined || first === second) return false;
  return second === third || holdsGoal(rows, second * rows.length);
}

/** Reads rows that have no title above them. */
function readRows(rows: readonly Row[]): Result<Puzzle, TextFault> {
  const isOdd = isFirstRowOdd(rows);
  const grid = { width: rows[isOdd ? 1 : 0].length, height: rows.length };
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
      const kind = isOdd ? 'row-width' : 'row-length';
      return failure({ kind, found: row.length, expected: grid.width, at: row[0] });
    }
  }
  const goal = String(areaOf(grid));
  const [star, otherStar] = written.filter(({ given, arrow }) => given === '' && arrow === NONE);
  const rival = otherStar ?? (star && written.find(({ given }) => given === goal));
  if (rival) return failure({ kind: 'second-goal', at: rival.at });
  const numbered = written.map((square) => (square === star ? { ...square, given: goal } : square));
  return assemblePuzzle(grid, numbered, rows[0][0]);
}

/** Reads the grid under any titles. */
function readLines(lines: readonly Row[]): Result<Puzzle, TextFault> {
  const first = lines.findIndex(startsGrid);
  if (first < 0) return failure({ kind: 'not-a-puzzle', at: lines[0]?.[0] ?? TEXT_START });
  const rows = lines.slice(first);
  if (first > 0 && isMistypedRow(lines[first - 1], rows)) return readRows(lines.slice(first - 1));
  // A title may have arrows in it; the goal's number then shows that the grid is whole without it.
  const isTitle =
    rows.length > 1 && rows[0].some(isLong) && holdsGoal(rows, rows[1].length * (rows.length - 1));
  return readRows(isTitle ? rows.slice(1) : rows);
}

/** Finds the first square that lacks its arrow, in rows that hold nothing but squares. */
function findUnfinished(rows: readonly Row[]): Token | undefined {
  /** Tells whether a word is a square as the editor writes one with no arrow. */
  const isBare = ({ text }: Token): boolean => text.replace(/^\d+/, '') === MISSING_ARROW;
  const isGrid = rows.every(
    (row) => row.length === rows[0].length && row.every((token) => isBare(token) || readSquare(token)),
  );
  return isGrid ? rows.flat().find(isBare) : undefined;
}

/** Reads a grid in the Jankos' notation: one row a line, each square an optional given and a direction. */
export function parseTypedGrid(text: string): Result<Puzzle, TextFault> {
  if (hasTooManyWords(text)) return failure({ kind: 'too-many-words', at: TEXT_START });
  const lines = rowsOf(text);
  const unfinished = text.includes(MISSING_ARROW) && findUnfinished(lines);
  if (unfinished) return failure({ kind: 'unfinished', at: unfinished });
  const plain = readLines(withoutOrnaments(text.includes('|') ? rowsOf(text.replaceAll('|', '¦')) : lines));
  if (plain.ok && holdsGoal(lines, areaOf(plain.value))) return plain;
  const puzzle = readLines(without(lines, isStarOfNumber));
  if (text.length <= LONGEST_REGROUPED && !(puzzle.ok && holdsGoal(lines, areaOf(puzzle.value)))) {
    const regrouped = readLines(without(regroup(lines), isStarOfNumber));
    if (regrouped.ok) return regrouped;
    const saysMore =
      !puzzle.ok && (puzzle.error.kind === 'not-a-puzzle' || regrouped.error.kind === 'bad-square');
    if (saysMore && !plain.ok) return regrouped;
  }
  return plain.ok && !puzzle.ok && puzzle.error.kind !== 'bad-square' ? plain : puzzle;
}

/** Writes a grid in the Jankos' notation, with its columns in line and no line end after the last row. */
export function formatTypedGrid(puzzle: Puzzle): string {
  const squares = readingOrder(puzzle).map((square) => {
    const [given, arrow] = [puzzle.givens[square], COMPASS[puzzle.arrows[square]] ?? MISSING_ARROW];
    return given === areaOf(puzzle) ? String(given) : `${given || ''}${arrow.toLowerCase()}`;
  });
  const widest = Math.max(...squares.map(({ length }) => length));
  const padded = squares.map((square) => square.padEnd(widest));
  return Array.from({ length: puzzle.height }, (_, row) =>
    padded
      .slice(row * puzzle.width, (row + 1) * puzzle.width)
      .join(' ')
      .trimEnd(),
  ).join('\n');
}
