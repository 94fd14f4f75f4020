import { type Box, fitWithin, type Point, type Size } from '../../../common/view/geometry.ts';
import { coordinatesOf, type Grid, squareAt } from '../core/grid.ts';

/** The room round the grid, into which a drag can leave it, and where rows and columns are labelled. */
export const MARGIN = 16;

/** Where a grid is drawn. This is the place that flips y: the grid's grows upwards, the drawing's downwards. */
export interface Layout {
  readonly grid: Grid;
  readonly box: Box;
  readonly cell: number;
}

/** The size includes the margin on all sides. */
export function sizeFor({ width, height }: Grid, cell: number): Size {
  return { width: width * cell + 2 * MARGIN, height: height * cell + 2 * MARGIN };
}

/** Centres a grid in an area, with whole-pixel squares of at most `largestCell`. */
export function layOut(grid: Grid, area: Size, largestCell = Number.POSITIVE_INFINITY): Layout {
  const room = { width: area.width - 2 * MARGIN, height: area.height - 2 * MARGIN };
  const cell = Math.max(1, Math.floor(Math.min(fitWithin(grid, room), largestCell)));
  const [width, height] = [grid.width * cell, grid.height * cell];
  return { grid, cell, box: { x: (area.width - width) >> 1, y: (area.height - height) >> 1, width, height } };
}

/** Row 0 is drawn at the bottom. */
export function boxOf({ grid, box, cell }: Layout, square: number): Box {
  const { x, y } = coordinatesOf(grid, square);
  return { x: box.x + x * cell, y: box.y + (grid.height - 1 - y) * cell, width: cell, height: cell };
}

/** The arrow stands below the label, and the square's links meet there. */
export function arrowCentreOf(layout: Layout, square: number): Point {
  const { x, y } = boxOf(layout, square);
  return { x: x + layout.cell * 0.64, y: y + layout.cell * 0.685 };
}

/** Finds the square under a point, or `NONE`. */
export function squareUnder({ grid, box, cell }: Layout, { x, y }: Point): number {
  return squareAt(grid, Math.floor((x - box.x) / cell), grid.height - 1 - Math.floor((y - box.y) / cell));
}
