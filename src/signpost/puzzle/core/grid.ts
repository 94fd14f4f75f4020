export const MAX_SIDE = 50;

/** The size of a grid. Its squares are numbered `y * width + x`, with (0, 0) at the bottom left. */
export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** Stands where a square is expected but there is none. */
export const NONE = -1;

/** The compass points, clockwise. A direction is an index into this list. */
export const COMPASS: readonly string[] = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [1, 1, 0, -1, -1, -1, 0, 1];

/** The number of squares is also the goal's number. */
export function areaOf({ width, height }: Grid): number {
  return width * height;
}

/** Tells whether each side is from 1 to the limit. */
export function isLegalSize({ width, height }: Grid): boolean {
  return width >= 1 && width <= MAX_SIDE && height >= 1 && height <= MAX_SIDE;
}

/** Squares are counted along each row, from 0 at the bottom left. */
export function coordinatesOf({ width }: Grid, square: number): { x: number; y: number } {
  return { x: square % width, y: Math.floor(square / width) };
}

/** Coordinates off the grid have the square `NONE`. */
export function squareAt({ width, height }: Grid, x: number, y: number): number {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NONE;
}

/** Coordinates off the grid stop at its edge. */
export function nearestSquare({ width, height }: Grid, x: number, y: number): number {
  return Math.max(0, Math.min(y, height - 1)) * width + Math.max(0, Math.min(x, width - 1));
}

/** Lists the squares as people read them and files hold them: row by row from the top left. */
export function readingOrder(grid: Grid): number[] {
  return Array.from({ length: areaOf(grid) }, (_, index) => flipped(grid, index));
}

/** Turns a square into its place in reading order, or back. */
export function flipped({ width, height }: Grid, index: number): number {
  return (height - 1 - Math.floor(index / width)) * width + (index % width);
}

/** Lists the squares that lie in a direction from a square, nearest first. */
export function rayFrom(grid: Grid, square: number, direction: number): number[] {
  const ray: number[] = [];
  let { x, y } = coordinatesOf(grid, square);
  for (;;) {
    x += STEP_X[direction];
    y += STEP_Y[direction];
    const next = squareAt(grid, x, y);
    if (next === NONE) return ray;
    ray.push(next);
  }
}

/** The direction is `NONE` unless a chess queen could move between the squares. */
export function directionBetween({ width }: Grid, from: number, to: number): number {
  const dx = (to % width) - (from % width);
  const dy = Math.floor(to / width) - Math.floor(from / width);
  if (from === to || (dx !== 0 && dy !== 0 && dx !== dy && dx !== -dy)) return NONE;
  if (dx === 0) return dy > 0 ? 0 : 4;
  return dx > 0 ? 2 - Math.sign(dy) : 6 + Math.sign(dy);
}
