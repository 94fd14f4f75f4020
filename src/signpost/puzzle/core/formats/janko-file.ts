import { failure, type Result, success } from '../../../../common/core/result.ts';
import { splitLines, type Token } from '../../../../common/core/text.ts';
import { type Grid, isLegalSize, NONE } from '../grid.ts';
import type { Puzzle } from '../puzzle.ts';
import { TEXT_START } from './faults.ts';
import { hasTooManyWords, readSquare, rowsOf } from './grid-words.ts';
import { assemblePuzzle, type WrittenSquare } from './squares.ts';
import type { TextFault } from './text-faults.ts';

/** A key's line, and the lines under it up to the next key. */
interface Section {
  readonly value: string;
  readonly line: number;
  readonly body: string[];
}

type Sections = ReadonlyMap<string, Section>;

const KEY = /^\s*\[?([a-z][\w-]{2,})\]?(?:\s*[:=]|\s|$)/i;
const OTHER_NAMES: Readonly<Record<string, string>> = { columns: 'cols', width: 'cols', height: 'rows' };
/** A square with nothing in it. */
const BLANK = /^[-–._0]$/;

/** Tells whether a line starts one of the Jankos' files. */
export function opensJankoFile(line: string): boolean {
  return /^\s*(begin|\[begin\]|\[setup\])\s*$/i.test(line);
}

/** Tells whether a line ends one of the Jankos' files. */
export function closesJankoFile(line: string): boolean {
  return /^\s*(end|\[end\])\s*$/i.test(line);
}

/** Tells whether what follows a word in the problem is arrows, which makes that word a typo and not a key. */
function isRestOfRow(value: string): boolean {
  return /^(\d*([ns][ew]?|[ew])(\s|$)|\d*[←-⇿])/i.test(value);
}

/** Sorts the lines under their keys. Of a key that comes twice, the first counts. */
function sectionsOf(text: string): Sections {
  const sections = new Map<string, Section>();
  let current: Section | undefined;
  for (const [index, line] of splitLines(text).entries()) {
    const match = KEY.exec(line);
    const value = line.slice(match?.[0].length).trim();
    if (!match || (current === sections.get('problem') && isRestOfRow(value))) current?.body.push(line);
    else {
      const word = match[1].toLowerCase();
      const key = Object.hasOwn(OTHER_NAMES, word) ? OTHER_NAMES[word] : word;
      current = { value, line: index + 1, body: [] };
      if (!sections.has(key)) sections.set(key, current);
    }
  }
  return sections;
}

/** Splits a section into rows of words. */
function rowsIn({ body, line }: Section): Result<Token[][], TextFault> {
  const text = body.join('\n');
  if (hasTooManyWords(text)) return failure({ kind: 'too-many-words', at: { line, column: 1 } });
  return success(rowsOf(text).map((row) => row.map((token) => ({ ...token, line: token.line + line }))));
}

/** Lists a section's words in reading order, if they fill the grid. */
function wordsIn(section: Section, { width, height }: Grid): Result<Token[], TextFault> {
  const rows = rowsIn(section);
  if (!rows.ok) return rows;
  const odd = rows.value.find((row) => row.length !== width);
  if (odd) return failure({ kind: 'row-width', found: odd.length, expected: width, at: odd[0] });
  if (rows.value.length === height) return success(rows.value.flat());
  const at = { line: section.line, column: 1 };
  return failure({ kind: 'row-count', found: rows.value.length, expected: height, at });
}

/** A stated size wins over the problem's own. Two numbers after `size` may come either way round. */
function sizeOf(sections: Sections, rows: readonly Token[][]): Grid {
  /** Reads the one or two numbers after a key. */
  const numbers = (key: string): number[] =>
    /^(\d+)(?:[\sx×,*]+(\d+))?/i
      .exec(sections.get(key)?.value ?? '')
      ?.slice(1)
      .filter(Boolean)
      .map(Number) ?? [];
  const [first, second = first] = numbers('size');
  const [width, height] = first === rows.length ? [second, first] : [first, second];
  return {
    width: numbers('cols')[0] ?? width ?? rows[0].length,
    height: numbers('rows')[0] ?? height ?? rows.length,
  };
}

/** Reads the problem's squares, with the givens that the labels add. */
function readSquares(words: readonly Token[], labels: readonly Token[]): Result<WrittenSquare[], TextFault> {
  const squares: WrittenSquare[] = [];
  for (const [index, at] of words.entries()) {
    const square = BLANK.test(at.text) ? { given: '', arrow: NONE, at } : readSquare(at);
    if (!square) return failure({ kind: 'bad-square', square: index + 1, text: at.text, at });
    const label = labels.at(index);
    if (!label || BLANK.test(label.text)) squares.push(square);
    else if (/^\d+$/.test(label.text) && [0, Number(label.text)].includes(Number(square.given)))
      squares.push({ ...square, given: label.text, at: Number(label.text) > words.length ? label : at });
    else return failure({ kind: 'bad-label', text: label.text, at: label });
  }
  return success(squares);
}

/** Fills in 1 and the last number where they are left out: the solution shows both, and the goal has no arrow. */
function withEnds(squares: readonly WrittenSquare[], solution: readonly Token[]): WrittenSquare[] {
  const numbered = [...squares];
  for (const end of [squares.length, 1]) {
    if (numbered.some(({ given }) => Number(given) === end)) continue;
    let index = solution.findIndex(({ text }) => Number(text) === end);
    if (index < 0 && end === squares.length) index = squares.findIndex(({ arrow }) => arrow === NONE);
    if (numbered[index]?.given === '') numbered[index] = { ...numbered[index], given: String(end) };
  }
  return numbered;
}

/** Makes the puzzle that the sections describe. */
function readSections(sections: Sections): Result<Puzzle, TextFault> {
  const problem = sections.get('problem');
  const rows = problem ? rowsIn(problem) : success([]);
  if (!rows.ok) return rows;
  if (!problem || rows.value.length === 0) return failure({ kind: 'no-problem', at: TEXT_START });
  const grid = sizeOf(sections, rows.value);
  const at = rows.value[0][0];
  if (!isLegalSize(grid)) return failure({ kind: 'bad-size', text: `${grid.width}x${grid.height}`, at });
  /** Lists the words of a section that may be left out or empty. */
  const optional = (key: string): Result<Token[], TextFault> => {
    const section = sections.get(key);
    return section?.body.length ? wordsIn(section, grid) : success([]);
  };
  const [words, labels, solution] = ['problem', 'labels', 'solution'].map(optional);
  if (!words.ok) return words;
  if (!labels.ok) return labels;
  const squares = readSquares(words.value, labels.value);
  if (!squares.ok) return squares;
  return assemblePuzzle(grid, withEnds(squares.value, solution.ok ? solution.value : []), at);
}

/** Reads one puzzle of the Jankos', from `begin` to `end`. Keys that it does not need are skipped. */
export function parseJankoFile(text: string): Result<Puzzle, TextFault> {
  const sections = sectionsOf(text);
  const puzzle = readSections(sections);
  const kind = sections.get('puzzle');
  if (puzzle.ok || !kind?.value || /arrow|pfeil|signpost/i.test(kind.value)) return puzzle;
  return failure({ kind: 'other-puzzle', text: kind.value, at: { line: kind.line, column: 1 } });
}
