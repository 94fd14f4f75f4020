import type Cairo from 'cairo';
import { finish } from '../../common/core/task.ts';
import { WHITE } from '../../common/view/colour.ts';
import { inset } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { fillAndStroke, stroke, traceCircle, traceRoundedBox } from '../../common/view/shapes.ts';
import { carriedJump } from '../core/editor/edits.ts';
import type { EditorState } from '../core/editor/state.ts';
import { paintJumps } from './jumps/jump-art.ts';
import { boxOf, type Grid } from './layout.ts';
import type { Palette } from './palette.ts';
import { paintRing } from './scene.ts';

const FAULT_COLOUR = 0xc01c28;

/** Outlines a square with a fault, with a badge so that colour is not the only sign. */
function paintFault(cr: Cairo.Context, grid: Grid, square: number): void {
  const box = boxOf(grid, square);
  traceRoundedBox(cr, inset(box, grid.cell * 0.05), grid.cell * 0.1);
  stroke(cr, FAULT_COLOUR, Math.max(2, grid.cell * 0.07));
  if (grid.cell < 20) return;
  const [radius, corner] = [grid.cell * 0.16, { x: box.x + grid.cell * 0.8, y: box.y + grid.cell * 0.2 }];
  traceCircle(cr, corner, radius);
  fillAndStroke(cr, FAULT_COLOUR, WHITE, 1);
  paintText(cr, '!', corner, { size: radius * 1.5, colour: WHITE, bold: true });
}

/** Paints what lies over the board: the jump being moved, the faults and the cursor. */
export function paintEditorMarks(cr: Cairo.Context, state: EditorState, grid: Grid, palette: Palette): void {
  const { carried, cursor } = state;
  if (carried) {
    const jump = carriedJump(carried, cursor);
    paintRing(cr, grid, carried.fixed, palette);
    const jumps = jump.from === jump.to ? [] : [jump];
    finish(paintJumps(cr, { board: { side: grid.side, jumps }, grid }, palette));
  }
  for (const square of state.faultySquares) paintFault(cr, grid, square);
  paintRing(cr, grid, cursor, palette);
}
