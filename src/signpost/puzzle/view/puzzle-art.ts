import type Cairo from 'cairo';
import { clamp, inset } from '../../../common/view/geometry.ts';
import { fill, traceRoundedBox } from '../../../common/view/shapes.ts';
import { boxOf, type Layout } from './layout.ts';
import type { Palette } from './palette.ts';
import type { Scene } from './scene.ts';
import { paintContents, paintTile } from './square-art.ts';

/** Paints what lies under the tiles: the whole board with its rim, or only some squares. */
export function paintGround(
  cr: Cairo.Context,
  layout: Layout,
  palette: Palette,
  only?: readonly number[],
): void {
  if (only) {
    for (const { x, y, width, height } of only.map((square) => boxOf(layout, square)))
      cr.rectangle(x, y, width, height);
  } else {
    // The corners are cut so little that they leave the squares' boxes whole.
    const rim = clamp(Math.round(layout.cell * 0.05), 2, 6);
    traceRoundedBox(cr, inset(layout.box, -rim), 3.4 * (rim - 0.7));
  }
  fill(cr, palette.gridLines);
}

/** Paints a puzzle in play. Given a list of squares, it paints only those, over an earlier picture. */
export function paintPuzzle(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  palette: Palette,
  only?: readonly number[],
): void {
  const squares = only ?? scene.labels.map((_, square) => square);
  paintGround(cr, layout, palette, only);
  for (const square of squares) paintTile(cr, scene, layout, square, palette);
  for (const square of squares) paintContents(cr, scene, layout, square, palette);
}
