import type Cairo from 'cairo';
import { clamp, inset } from '../../../common/view/geometry.ts';
import { fill, traceRoundedBox } from '../../../common/view/shapes.ts';
import { linksOf } from '../core/position.ts';
import { boxOf, type Layout } from './layout.ts';
import { paintLink } from './link-art.ts';
import type { Palette } from './palette.ts';
import { chainColoursOf, type Scene } from './scene.ts';
import { clipOutLabels, paintContents, paintTile } from './square-art.ts';

/** Draws every link as a line, clear of some squares' labels. They are fainter where there are many, or they would hide the arrows. */
function paintAllPaths(
  cr: Cairo.Context,
  scene: Scene,
  layout: Layout,
  palette: Palette,
  squares: readonly number[],
): void {
  const opacity = clamp(2.6 / Math.sqrt(scene.labels.length), 0.1, 0.5);
  cr.save();
  clipOutLabels(cr, scene, layout, squares);
  for (const link of linksOf(scene.position))
    paintLink(cr, layout, link, {
      colour: chainColoursOf(scene, link.from, palette).line,
      width: 0.024,
      opacity,
    });
  cr.restore();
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
  cr.save();
  if (only) {
    for (const { x, y, width, height } of only.map((square) => boxOf(layout, square)))
      cr.rectangle(x, y, width, height);
    // Only lines can leave their squares, and a clip of many boxes is slow.
    if (scene.allPaths) cr.clipPreserve();
  } else {
    // The corners are cut so little that they leave the squares' boxes whole.
    const rim = clamp(Math.round(layout.cell * 0.05), 2, 6);
    traceRoundedBox(cr, inset(layout.box, -rim), 3.4 * (rim - 0.7));
  }
  fill(cr, palette.gridLines);
  for (const square of squares) paintTile(cr, scene, layout, square, palette);
  if (scene.allPaths) paintAllPaths(cr, scene, layout, palette, squares);
  for (const square of squares) paintContents(cr, scene, layout, square, palette);
  cr.restore();
}
