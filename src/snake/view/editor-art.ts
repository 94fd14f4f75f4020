import type Cairo from 'cairo';
import { finish } from '../../common/core/task.ts';
import { WHITE } from '../../common/view/colour.ts';
import { inset } from '../../common/view/geometry.ts';
import { paintText } from '../../common/view/lettering.ts';
import { fillAndStroke, stroke, traceCircle, traceRoundedBox } from '../../common/view/shapes.ts';
import type { Board, Jump } from '../core/board.ts';
import { paintJumps } from './board-art.ts';
import { boxOf, type Grid } from './layout.ts';
import type { Palette } from './palette.ts';
import { paintRing } from './scene.ts';

const FAULT = 0xc01c28;

/** All that the editor's board shows. */
export interface EditorScene {
  /** Only the jumps that can be drawn, without the one in the hand. */
  readonly board: Board;
  readonly visits: Float64Array | null;
  readonly cursor: number;
  readonly inHand: Jump | null;
  readonly faultySquares: readonly number[];
}

/** Outlines a square at fault, with a badge so that colour is not the only sign. */
function paintFault(cr: Cairo.Context, grid: Grid, square: number): void {
  const box = boxOf(grid, square);
  traceRoundedBox(cr, inset(box, grid.cell * 0.05), grid.cell * 0.1);
  stroke(cr, FAULT, Math.max(2, grid.cell * 0.07));
  if (grid.cell < 20) return;
  const [radius, corner] = [grid.cell * 0.16, { x: box.x + grid.cell * 0.8, y: box.y + grid.cell * 0.2 }];
  traceCircle(cr, corner, radius);
  fillAndStroke(cr, FAULT, WHITE, 1);
  paintText(cr, '!', corner, { size: radius * 1.5, colour: WHITE, bold: true });
}

/** Paints what lies over the board: the jump in the hand, the faults and the cursor. */
export function paintEditorMarks(cr: Cairo.Context, scene: EditorScene, grid: Grid, palette: Palette): void {
  const { inHand, cursor } = scene;
  if (inHand) {
    paintRing(cr, grid, inHand.from === cursor ? inHand.to : inHand.from, palette);
    const jumps = inHand.from === inHand.to ? [] : [inHand];
    finish(paintJumps(cr, { board: { side: grid.side, jumps }, grid }, palette));
  }
  for (const square of scene.faultySquares) paintFault(cr, grid, square);
  paintRing(cr, grid, cursor, palette);
}
