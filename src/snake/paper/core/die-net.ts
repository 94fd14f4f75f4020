/** The sides of a face, clockwise from the top. */
export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export type Edge = (typeof EDGES)[number];

/** One square of the flat shape that folds into a die. */
export interface NetFace {
  readonly column: number;
  readonly row: number;
  readonly pips: number;
  /** The edges that carry a glue tab. */
  readonly tabs: readonly Edge[];
}

/** A cross on its side, four faces wide and three high. Opposite faces add up to 7, and each seam has one tab. */
export const DIE_NET: readonly NetFace[] = [
  { column: 1, row: 0, pips: 3, tabs: ['left', 'top', 'right'] },
  { column: 0, row: 1, pips: 2, tabs: ['left'] },
  { column: 1, row: 1, pips: 1, tabs: [] },
  { column: 2, row: 1, pips: 5, tabs: [] },
  { column: 3, row: 1, pips: 6, tabs: [] },
  { column: 1, row: 2, pips: 4, tabs: ['left', 'bottom', 'right'] },
];

const STEPS = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };

/** Finds the face that hangs on an edge of another. */
export function neighbourOf({ column, row }: NetFace, edge: Edge): NetFace | undefined {
  const [across, down] = STEPS[edge];
  return DIE_NET.find((face) => face.column === column + across && face.row === row + down);
}
