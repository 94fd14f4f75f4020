import { type Box, clamp, inset, type Point, type Size } from '../../../common/view/geometry.ts';
import type { Shape } from '../../board/core/board.ts';
import { boxOf, fitGrid, type Grid, project } from '../../board/view/layout.ts';

/** Zooming in stops when a square, with its share of the frame, is this many pixels wide. */
const WIDEST_CELL = 110;

/** The part of a board's picture that shows in an area. */
export interface Viewport {
  readonly shape: Shape;
  readonly area: Size;
  /** How many times larger the board is than one that just fits. */
  readonly zoom: number;
  /** The point of the picture that is at the area's top left corner. */
  readonly corner: Point;
}

/** Zooming stops once the squares are so wide that no more detail would show. */
export function greatestZoom({ shape, area }: Viewport): number {
  return Math.max(1, WIDEST_CELL / Math.min(area.width / shape.columns, area.height / shape.rows));
}

/** The picture grows with the zoom, and is never smaller than the area. */
export function pictureSize({ area, zoom }: Viewport): Size {
  const extent = Math.round(Math.min(area.width, area.height) * zoom);
  return { width: Math.max(area.width, extent), height: Math.max(area.height, extent) };
}

/** Changes a viewport, and keeps its zoom within limits and its area within the picture. */
export function changeViewport(viewport: Viewport, change: Partial<Viewport>): Viewport {
  const wanted = { ...viewport, ...change };
  const zoomed = { ...wanted, zoom: clamp(wanted.zoom, 1, greatestZoom(wanted)) };
  const [{ width, height }, { area, corner }] = [pictureSize(zoomed), zoomed];
  const x = clamp(Math.round(corner.x), 0, width - area.width);
  return { ...zoomed, corner: { x, y: clamp(Math.round(corner.y), 0, height - area.height) } };
}

/** Places the board in the area's coordinates. */
export function gridOf(viewport: Viewport): Grid {
  const [grid, { corner }] = [fitGrid(viewport.shape, pictureSize(viewport)), viewport];
  return { ...grid, origin: { x: grid.origin.x - corner.x, y: grid.origin.y - corner.y } };
}

/** Scrolls by some pixels. */
export function scrollBy(viewport: Viewport, right: number, down: number): Viewport {
  return changeViewport(viewport, { corner: { x: viewport.corner.x + right, y: viewport.corner.y + down } });
}

/** Zooms by a factor, and keeps what lies at a point of the area there. */
export function zoomAbout(viewport: Viewport, factor: number, at: Point): Viewport {
  const { origin, cell } = gridOf(viewport);
  const zoomed = changeViewport(viewport, { zoom: viewport.zoom * factor });
  const moved = project(gridOf(zoomed), { x: (at.x - origin.x) / cell, y: (at.y - origin.y) / cell });
  return scrollBy(zoomed, moved.x - at.x, moved.y - at.y);
}

/** Scrolls as little as shows a square with some room round it. */
export function reveal(viewport: Viewport, square: number): Viewport {
  const { x, y, width, height } = inset(boxOf(gridOf(viewport), square), -24);
  const { area } = viewport;
  return scrollBy(viewport, clamp(0, x + width - area.width, x), clamp(0, y + height - area.height, y));
}

/** The box is in board units, and includes squares that show only in part. */
export function squaresInView({ columns, rows, origin, cell }: Grid, area: Size): Box {
  const x = clamp(Math.floor(-origin.x / cell), 0, columns);
  const y = clamp(Math.floor(-origin.y / cell), 0, rows);
  const right = clamp(Math.ceil((area.width - origin.x) / cell), 0, columns);
  const bottom = clamp(Math.ceil((area.height - origin.y) / cell), 0, rows);
  return { x, y, width: right - x, height: bottom - y };
}
