// A sketch as text: a typed grid with `?` for each missing arrow, and comments that hold the locks and the drawn path.
import * as v from 'valibot';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { groupByLine, type Place, type Token, tokenize } from '../../../common/core/text.ts';
import { formatVersioned, parseVersioned, type StoredFault } from '../../../common/core/versioned-json.ts';
import { TEXT_START } from '../../puzzle/core/formats/faults.ts';
import { hasTooManyWords } from '../../puzzle/core/formats/grid-words.ts';
import { formatTypedGrid, MISSING_ARROW } from '../../puzzle/core/formats/typed-grid.ts';
import {
  areaOf,
  COMPASS,
  coordinatesOf,
  type Grid,
  isLegalSize,
  NONE,
  readingOrder,
  squareAt,
} from '../../puzzle/core/grid.ts';
import { pointsAt } from '../../puzzle/core/puzzle.ts';
import { type Sketch, sketchOf, stretchesOf } from './sketch.ts';

const DRAFT_VERSION = 1;
const NOTES = ['locked:', 'path:'];

/** Where a text stops being a sketch, and in which part. */
export interface SketchFault {
  readonly kind: 'grid' | 'square' | 'note';
  readonly at: Place;
}

/** Names squares as in `r1c3`, with rows counted from the top. */
function formatSquares(grid: Grid, squares: readonly number[]): string {
  return squares
    .map((square) => coordinatesOf(grid, square))
    .map(({ x, y }) => `r${grid.height - y}c${x + 1}`)
    .join(' ');
}

/** Writes a sketch. Every command reads a finished one as a typed grid. */
export function formatSketch(sketch: Sketch): string {
  const locked = readingOrder(sketch).filter((square) => sketch.locked.has(square));
  const lines = [
    formatTypedGrid(sketch),
    ...(locked.length > 0 ? [`# locked: ${formatSquares(sketch, locked)}`] : []),
    ...stretchesOf(sketch).map((stretch) => `# path: ${formatSquares(sketch, stretch)}`),
  ];
  return `${lines.join('\n')}\n`;
}

/** Reads a square's given and arrow, or gives null. The goal, and no other square, is a bare number. */
function parseSquare({ text }: Token, last: number): { given: number; arrow: number } | null {
  const [, digits, mark] = /^(\d*)(.*)$/s.exec(text) ?? [];
  const [given, arrow] = [Number(digits), COMPASS.indexOf(mark.toUpperCase())];
  const fits = given === last ? mark === '' : given < last && (arrow !== NONE || mark === MISSING_ARROW);
  return fits ? { given, arrow } : null;
}

/** Reads rows that follow each other, and are equally long. */
function parseRows(rows: readonly Token[][]): Result<Sketch, SketchFault> {
  const grid = { width: rows[0]?.length ?? 0, height: rows.length };
  const odd = rows.find((row, index) => row.length !== grid.width || row[0].line !== rows[0][0].line + index);
  if (odd || !isLegalSize(grid)) return failure({ kind: 'grid', at: odd?.[0] ?? TEXT_START });
  const written: { given: number; arrow: number }[] = [];
  for (const at of rows.flat()) {
    const square = parseSquare(at, areaOf(grid));
    if (!square) return failure({ kind: 'square', at });
    written.push(square);
  }
  const squares = readingOrder(grid).map((index) => written[index]);
  return success(
    sketchOf({
      ...grid,
      arrows: squares.map(({ arrow }) => arrow),
      givens: squares.map(({ given }) => given),
    }),
  );
}

/** Adds the locks and the path. A lock needs a given, a link must follow its arrow, and no square is on the path twice. */
function parseNotes(sketch: Sketch, notes: readonly Token[][]): Result<Sketch, SketchFault> {
  const [next, locked, drawn] = [[...sketch.next], new Set<number>(), new Set<number>()];
  for (const [, key, ...words] of notes) {
    let from = NONE;
    for (const at of words) {
      const [, row, column] = /^r(\d+)c(\d+)$/.exec(at.text) ?? [];
      const square = squareAt(sketch, Number(column) - 1, sketch.height - Number(row));
      const follows = !drawn.has(square) && (from === NONE || pointsAt(sketch, from, square));
      if (key.text === 'locked:' && sketch.givens[square] > 0) locked.add(square);
      else if (key.text === 'path:' && square !== NONE && follows) {
        if (from !== NONE) next[from] = square;
        drawn.add(square);
        from = square;
      } else return failure({ kind: 'note', at });
    }
  }
  return success({ ...sketch, next, locked });
}

/** Reads what `formatSketch` writes, however it is spaced. Other comments are passed over. */
export function parseSketch(text: string): Result<Sketch, SketchFault> {
  if (hasTooManyWords(text)) return failure({ kind: 'grid', at: TEXT_START });
  const lines = groupByLine(tokenize(text));
  const sketch = parseRows(lines.filter(([first]) => !first.text.startsWith('#')));
  const notes = lines.filter(([first, key]) => first.text === '#' && NOTES.includes(key?.text));
  return sketch.ok ? parseNotes(sketch.value, notes) : sketch;
}

/** Writes a draft file. */
export function formatDraft(sketch: Sketch): string {
  return formatVersioned({ sketch: formatSketch(sketch) }, DRAFT_VERSION);
}

/** Reads a draft file. */
export function parseDraft(text: string): Result<Sketch, StoredFault> {
  const draft = parseVersioned(text, { version: DRAFT_VERSION, schema: v.object({ sketch: v.string() }) });
  if (!draft.ok) return draft;
  const sketch = parseSketch(draft.value.sketch);
  return sketch.ok ? sketch : failure({ kind: 'bad-record', text: 'sketch' });
}
