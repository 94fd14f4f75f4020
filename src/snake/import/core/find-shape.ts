import { failure, type Result, success } from '../../../common/core/result.ts';
import { goalOf, MAX_SIDE, type Shape, sideOf, squareShape } from '../../board/core/board.ts';
import { findSide } from './find-side.ts';
import type { ImportFault, ImportNote, Reading, SizeClaim } from './reading.ts';

type FoundShape = Result<{ readonly shape: Shape; readonly notes: readonly ImportNote[] }, ImportFault>;

/** Lays out a count of squares as nearly square as it can be, unless that is still more than twice as wide as high. */
function compactShape(squares: number): Shape | null {
  for (let rows = Math.floor(Math.sqrt(squares)); 2 * rows * rows >= squares && rows > 0; rows--)
    if (squares % rows === 0) return { columns: squares / rows, rows };
  return null;
}

/** Works out the columns and rows from any two of them and the count of squares, or from the count alone. */
function statedShape({ sizes }: Reading): Shape | null {
  const [columns, rows, squares] = ['columns', 'rows', 'squares'].map(
    (name) => sizes.find(({ meaning }) => meaning === name)?.value,
  );
  if (columns !== undefined && rows !== undefined) return { columns, rows };
  if (!squares || squares > MAX_SIDE ** 2 || sizes.some(({ meaning }) => meaning === 'side')) return null;
  if (columns) return squares % columns === 0 ? { columns, rows: squares / columns } : null;
  if (rows) return squares % rows === 0 ? { columns: squares / rows, rows } : null;
  return compactShape(squares);
}

/** Tells whether a size in the file agrees with a shape. */
function agrees({ meaning, value }: SizeClaim, shape: Shape): boolean {
  if (meaning === 'columns' || meaning === 'rows') return value === shape[meaning];
  return meaning === 'usual' || (meaning !== 'side' && value === goalOf(shape));
}

/** Decides the columns and rows. A side that the user gives never overrules the file. */
export function findShape(reading: Reading, givenSide?: number): FoundShape {
  const shape = statedShape(reading);
  if (!shape || shape.columns === shape.rows) {
    const found = findSide(reading, givenSide);
    return found.ok ? success({ shape: squareShape(found.value.side), notes: found.value.notes }) : found;
  }
  const claim = reading.sizes.find(({ meaning }) => meaning === 'columns') ?? reading.sizes[0];
  const { at } = claim;
  if (givenSide !== undefined) return failure({ kind: 'not-square', ...shape, at });
  // A pair like the jumps after it is the size only if jumps do follow, and no line before it may be a mistyped side.
  if (claim.mayBeJump === 'later-line' || (claim.mayBeJump && reading.jumps.length === 0))
    return failure({ kind: 'shape-or-jump', ...shape, at });
  const value = [sideOf(shape), Math.min(shape.columns, shape.rows)].find(
    (side) => side < 1 || side > MAX_SIDE,
  );
  if (value !== undefined) return failure({ kind: 'bad-side', value, at });
  const other = reading.sizes.find((size) => !agrees(size, shape));
  if (other) return failure({ kind: 'other-shape', value: other.value, ...shape, at: other.at });
  return success({ shape, notes: claim.mayBeJump ? [{ kind: 'as-shape', ...shape, at }] : [] });
}
