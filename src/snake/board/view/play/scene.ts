import type Cairo from 'cairo';
import { between, clamp, type Point } from '../../../../common/view/geometry.ts';
import { clipTo, stroke, traceRoundedBox } from '../../../../common/view/shapes.ts';
import { boxOf, type Grid, type Layout, project } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import type { Lens } from '../squares/lens-art.ts';
import { paintPawn } from './pawn-art.ts';
import type { DrawnPawn } from './pawns.ts';

/** On the smallest squares the pawn is drawn for one this wide, so that it can still be found. */
const SMALLEST_PAWN = 24;

/** Rings the square on which the pawn has come to rest. Among several, a `pawn` has a ring of its own colour. */
export function paintRing(
  cr: Cairo.Context,
  grid: Grid,
  square: number,
  palette: Palette,
  pawn?: number,
): void {
  traceRoundedBox(cr, boxOf(grid, square), grid.cell * 0.1);
  if (pawn === undefined) {
    stroke(cr, palette.ring, Math.max(1.5, grid.cell * 0.055));
    return;
  }
  const width = clamp(grid.cell * 0.08, 2, 6);
  stroke(cr, palette.pawnEdge, width + 2);
  traceRoundedBox(cr, boxOf(grid, square), grid.cell * 0.1);
  stroke(cr, palette.pawns[pawn], width);
}

/** Paints a pawn in its slot, given the usual spot and size for its square. */
function paintInSlot(
  cr: Cairo.Context,
  pawn: DrawnPawn,
  { x, y }: Point,
  size: number,
  palette: Palette,
): void {
  const at = { x: x + pawn.offset.x * size, y: y + pawn.offset.y * size };
  paintPawn(cr, at, size * pawn.scale, pawn, palette);
}

/**
 * Paints the parts that move: the pawns, on the board and under the magnifier, and the magnifier's outline.
 * The pawn of the seat `shown` has its square ringed, and passes over the others.
 */
export function paintPawns(
  cr: Cairo.Context,
  pawns: readonly DrawnPawn[],
  shown: number,
  layout: Layout,
  lens: Lens | null,
  palette: Palette,
): void {
  const { grid, startPad } = layout;
  const { resting, offBoard, focus } = pawns[shown];
  const ringed = resting && offBoard === 0;
  const backToFront = [...pawns].sort((first, second) => Number(second.resting) - Number(first.resting));
  if (lens) {
    const [width, height] = [lens.view.width * grid.cell, lens.view.height * grid.cell];
    traceRoundedBox(cr, { ...project(grid, lens.view), width, height }, 2);
    stroke(cr, palette.ring, 2);
    cr.save();
    clipTo(cr, lens.glass);
    if (ringed) paintRing(cr, lens.grid, focus, palette, pawns[shown].pawn);
    for (const pawn of backToFront) {
      // Smaller and lower than on the board, a pawn leaves its square's number in sight.
      const at = project(lens.grid, { x: pawn.at.x - 0.06, y: pawn.at.y + 0.11 });
      if (pawn.offBoard === 0) paintInSlot(cr, pawn, at, lens.grid.cell * 0.75, palette);
    }
    cr.restore();
  }
  if (ringed) paintRing(cr, grid, focus, palette, pawns[shown].pawn);
  const onPad = { x: startPad.x + startPad.width / 2, y: startPad.y + startPad.width * 0.78 };
  const size = layout.magnifier ? Math.max(grid.cell, SMALLEST_PAWN) : grid.cell;
  for (const pawn of backToFront) {
    const at = between(project(grid, pawn.at), onPad, pawn.offBoard);
    paintInSlot(cr, pawn, at, size + (startPad.width - size) * pawn.offBoard, palette);
  }
}
