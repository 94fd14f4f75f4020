import { type Cell, cellOf, type Jump } from '../board.ts';

/** A jump as a straight line between the middles of its squares. */
export interface Stroke extends Jump {
  readonly start: Cell;
  readonly end: Cell;
}

/** How much room jumps must leave each other. */
export interface Tidiness {
  /** The least distance, in squares, from a jump's end to another jump. */
  readonly clearance: number;
  readonly mostCrossings: number;
}

/** Two jumps that cross must differ in direction by an angle whose sine is at least this. */
const LEAST_CROSSING_SINE = 0.45;

/** Places a jump in the grid. */
export function strokeOf(side: number, { from, to }: Jump): Stroke {
  return { from, to, start: cellOf(side, from), end: cellOf(side, to) };
}

/** Measures from a point, in squares, to the nearest point of a jump. */
function distanceTo({ start, end }: Stroke, { column, row }: Cell): number {
  const across = end.column - start.column;
  const up = end.row - start.row;
  const along = ((column - start.column) * across + (row - start.row) * up) / (across * across + up * up);
  const share = Math.max(0, Math.min(1, along));
  return Math.sqrt((start.column + share * across - column) ** 2 + (start.row + share * up - row) ** 2);
}

/** Gives a value whose sign tells on which side of a jump's line a cell lies. */
function sideOf({ start, end }: Stroke, { column, row }: Cell): number {
  return (end.column - start.column) * (row - start.row) - (end.row - start.row) * (column - start.column);
}

/** Measures a jump, in squares. */
function lengthOf({ start, end }: Stroke): number {
  return Math.hypot(end.column - start.column, end.row - start.row);
}

/** Gives the distance from a jump to its nearest neighbour's end or its own to theirs; 0 if it would look untidy. */
export function roomFor(
  stroke: Stroke,
  others: readonly Stroke[],
  { clearance, mostCrossings }: Tidiness,
): number {
  let [room, crossings] = [Number.POSITIVE_INFINITY, 0];
  for (const other of others) {
    const theirs = Math.min(distanceTo(stroke, other.start), distanceTo(stroke, other.end));
    room = Math.min(room, theirs, distanceTo(other, stroke.start), distanceTo(other, stroke.end));
    if (room < clearance) return 0;
    const first = sideOf(stroke, other.start);
    const second = sideOf(stroke, other.end);
    if (first * second >= 0 || sideOf(other, stroke.start) * sideOf(other, stroke.end) >= 0) continue;
    const sine = Math.abs(second - first) / (lengthOf(stroke) * lengthOf(other));
    if (sine < LEAST_CROSSING_SINE || ++crossings > mostCrossings) return 0;
  }
  return room;
}
