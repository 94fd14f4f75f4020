import { type Cell, cellOf, type Jump, type Shape } from '../../board/core/board.ts';

/** A jump as a straight line between the middles of its squares. */
export interface Segment extends Jump {
  readonly start: Cell;
  readonly end: Cell;
}

/** How far apart jumps must be, and how often one may cross others. */
export interface Spacing {
  /** The least distance, in squares, from a jump's end to another jump. */
  readonly minClearance: number;
  readonly maxCrossings: number;
}

/** Two jumps that cross must differ in direction by an angle whose sine is at least this. */
const MIN_CROSSING_SINE = 0.45;

/** Places a jump in the grid. */
export function segmentOf(shape: Shape, { from, to }: Jump): Segment {
  return { from, to, start: cellOf(shape, from), end: cellOf(shape, to) };
}

/** Measures from a point, in squares, to the nearest point of a jump. */
function distanceTo({ start, end }: Segment, { column, row }: Cell): number {
  const across = end.column - start.column;
  const up = end.row - start.row;
  const along = ((column - start.column) * across + (row - start.row) * up) / (across * across + up * up);
  const share = Math.max(0, Math.min(1, along));
  return Math.sqrt((start.column + share * across - column) ** 2 + (start.row + share * up - row) ** 2);
}

/** The sign tells on which side of the jump's line the cell lies. */
function sideOf({ start, end }: Segment, { column, row }: Cell): number {
  return (end.column - start.column) * (row - start.row) - (end.row - start.row) * (column - start.column);
}

/** Measures a jump, in squares. */
function lengthOf({ start, end }: Segment): number {
  return Math.hypot(end.column - start.column, end.row - start.row);
}

/** Measures how close this jump and the others' ends come, either way round. It is 0 if the spacing is broken. */
export function clearanceOf(
  segment: Segment,
  others: readonly Segment[],
  { minClearance, maxCrossings }: Spacing,
): number {
  let [clearance, crossings] = [Number.POSITIVE_INFINITY, 0];
  for (const other of others) {
    const fromTheirEnds = Math.min(distanceTo(segment, other.start), distanceTo(segment, other.end));
    clearance = Math.min(
      clearance,
      fromTheirEnds,
      distanceTo(other, segment.start),
      distanceTo(other, segment.end),
    );
    if (clearance < minClearance) return 0;
    const first = sideOf(segment, other.start);
    const second = sideOf(segment, other.end);
    if (first * second >= 0 || sideOf(other, segment.start) * sideOf(other, segment.end) >= 0) continue;
    const sine = Math.abs(second - first) / (lengthOf(segment) * lengthOf(other));
    if (sine < MIN_CROSSING_SINE || ++crossings > maxCrossings) return 0;
  }
  return clearance;
}
