import type Cairo from 'cairo';
import { easeBackOut } from 'd3-ease';
import { clamp } from '../../../../common/view/geometry.ts';
import { paintText } from '../../../../common/view/lettering.ts';
import { fill, traceCircle } from '../../../../common/view/shapes.ts';
import type { Pawn } from '../../core/pawn.ts';
import { boxOf, type Grid, project } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { gameShownOn, spotOf } from '../squares/square-plan.ts';
import { HOP_MS, LINGER_MS, motionTime } from './motion.ts';

/** Narrower squares have no room for a count. */
const SMALLEST_DRAWN_CELL = 16;

/** The time that a count takes to appear, and at the end to go. */
const POP_MS = 120;

/** Lights and numbers each square that the pawn has hopped on, `elapsed` milliseconds into showing the last move. */
export function paintCounts(
  cr: Cairo.Context,
  grid: Grid,
  pawn: Pawn,
  elapsed: number,
  palette: Palette,
): void {
  const { route } = pawn;
  const left = clamp((motionTime(pawn) + LINGER_MS - elapsed) / POP_MS, 0, 1);
  if (!route || left === 0) return;
  const { cell } = grid;
  const radius = Math.max(7.5, cell * (gameShownOn(pawn.board) ? 0.13 : 0.21));
  for (let count = 1; count <= route.steps.length; count++) {
    const shown = Math.min(left, (elapsed - count * HOP_MS) / POP_MS + 0.5);
    if (shown <= 0) break;
    const square = route.steps[count - 1];
    // A bounce hops on a square twice, and the later count takes its place.
    const later = route.steps.indexOf(square, count) + 1;
    if (square === 0 || (later > 0 && elapsed >= later * HOP_MS - POP_MS / 2)) continue;
    const box = boxOf(grid, square);
    cr.rectangle(box.x, box.y, cell, cell);
    fill(cr, palette.ring, shown * (cell < SMALLEST_DRAWN_CELL ? 0.8 : 0.2));
    if (cell < SMALLEST_DRAWN_CELL) continue;
    // The last count keeps to the corner, clear of the pawn; the others are its footprints.
    const at =
      count === route.steps.length
        ? { x: box.x + cell - radius * 0.5, y: box.y + radius * 0.5 }
        : project(grid, spotOf(pawn.board, square));
    const grown = radius * easeBackOut(shown);
    traceCircle(cr, at, grown * 1.14);
    fill(cr, palette.plain);
    traceCircle(cr, at, grown);
    fill(cr, palette.ring);
    if (shown > 0.4)
      paintText(cr, String(count), at, { size: radius * 1.4, colour: palette.plain, bold: true });
  }
}
