import type Cairo from 'cairo';
import { contains, inset } from '../../../common/view/geometry.ts';
import { boxOf, type Grid } from './layout.ts';

/** The test passes squares near the context's clip. A poster's sheet shows only a few. */
export function inViewOf(cr: Cairo.Context, grid: Grid): (square: number) => boolean {
  const [left, top, right, bottom] = cr.clipExtents();
  const view = inset({ x: left, y: top, width: right - left, height: bottom - top }, -1.5 * grid.cell);
  return (square) => contains(view, boxOf(grid, square));
}
