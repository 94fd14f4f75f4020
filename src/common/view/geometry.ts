/** A position; y grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, placed by its top left corner. */
export interface Box extends Point, Size {}

/** Limits a value to the range from `lowest` to `highest`. */
export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** An `amount` of 0 is at `from`, and 1 is at `to`. */
export function between(from: Point, to: Point, amount: number): Point {
  return { x: from.x + (to.x - from.x) * amount, y: from.y + (to.y - from.y) * amount };
}

/** Measures the straight line between two points. */
export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Moves every edge of a box inwards, or outwards for a negative margin. */
export function inset(box: Box, margin: number): Box {
  return {
    x: box.x + margin,
    y: box.y + margin,
    width: box.width - 2 * margin,
    height: box.height - 2 * margin,
  };
}

/** Tells whether a point is in a box; the right and bottom edges are outside. */
export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The centre is in the same units as the box. */
export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Finds the largest scale at which `size` still fits in `area`. */
export function fitWithin(size: Size, area: Size): number {
  return Math.min(area.width / size.width, area.height / size.height);
}
