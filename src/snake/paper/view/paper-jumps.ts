import type Cairo from 'cairo';
import { BLACK, WHITE } from '../../../common/view/colour.ts';
import { clamp } from '../../../common/view/geometry.ts';
import { paintAt, strokeBlunt, traceCircle } from '../../../common/view/shapes.ts';
import { isLadder } from '../../board/core/board.ts';
import { jumpLayoutOf, type LaidJump } from '../../board/view/jumps/course.ts';
import type { Course } from '../../board/view/jumps/curve.ts';
import {
  brushFor,
  paintLength,
  paintStart,
  sketchJumps,
  traceSketch,
} from '../../board/view/jumps/jump-art.ts';
import { paintRopeLadder } from '../../board/view/jumps/rope-art.ts';
import type { Brush } from '../../board/view/jumps/styles.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { BoardPicture } from '../../board/view/squares/board-picture.ts';
import type { Ink } from './inks.ts';
import { paintLineFoot, paintLineLadder } from './line-ladder.ts';
import { outline } from './line-pen.ts';
import { paintLineBody, paintLineFace } from './line-snake.ts';
import { isDark } from './paper-palette.ts';

/** Line art is plumper, to leave room for a crayon, unless it must keep to the lanes between words. */
const LINE_GIRTH = 1.25;

/** A jump as it is drawn on paper. */
export interface PaperJump extends LaidJump {
  readonly brush: Brush;
}

/** How one ink draws jumps, in board units. A snake's rank counts from 0 for the longest. */
interface JumpPainter {
  readonly paintLength: (cr: Cairo.Context, laid: PaperJump, rank: number) => void;
  readonly paintStart: (cr: Cairo.Context, laid: PaperJump, rank: number) => void;
  /** Paints all the jumps of an overcrowded board, in the units of the drawing. */
  readonly sketch: (cr: Cairo.Context, picture: BoardPicture, palette: Palette) => void;
}

/** Draws jumps as thin lines, from a ring for a head or a block for a foot. */
function sketchInLine(cr: Cairo.Context, { board, grid }: BoardPicture): void {
  const { jumps, density } = jumpLayoutOf(board);
  paintAt(cr, grid.origin, grid.cell, 0, () => {
    for (const laid of jumps) {
      traceSketch(cr, laid);
      strokeBlunt(cr, BLACK, clamp(0.06 / density, 0.01, 0.06));
    }
    for (const { jump, course } of jumps) {
      if (isLadder(jump)) cr.rectangle(course.start.x - 0.15, course.start.y - 0.15, 0.3, 0.3);
      else traceCircle(cr, course.start, 0.17);
      outline(cr, 0.05);
    }
  });
}

const PAINTERS: Readonly<Record<Ink, JumpPainter>> = {
  colour: {
    paintLength: (cr, laid) => paintLength(cr, laid, laid.brush),
    paintStart: (cr, laid) => paintStart(cr, laid, laid.brush),
    sketch: sketchJumps,
  },
  line: {
    paintLength: (cr, { jump, course, brush }, rank) =>
      isLadder(jump) ? paintLineLadderOf(cr, course, brush) : paintLineBody(cr, course, brush, rank),
    paintStart: (cr, { jump, course, brush }, rank) =>
      isLadder(jump) ? paintLineFoot(cr, course, brush) : paintLineFace(cr, course, brush, rank),
    sketch: sketchInLine,
  },
};

/** Draws a ladder in line art: straight, or of rope where it winds between words. */
function paintLineLadderOf(cr: Cairo.Context, course: Course, brush: Brush): void {
  if (course.winding)
    paintRopeLadder(cr, course, { ...brush, coat: { body: WHITE, trim: WHITE, edge: BLACK } });
  else paintLineLadder(cr, course, brush);
}

/** Lists a board's jumps as they are drawn on paper, from the lowest to the uppermost. */
export function paperJumpsOf({ board, grid }: BoardPicture, palette: Palette, ink: Ink): PaperJump[] {
  const layout = jumpLayoutOf(board);
  const girth = layout.girth * (ink === 'line' && !layout.givesWay ? LINE_GIRTH : 1);
  return layout.jumps.map((laid) => {
    const usual = brushFor(laid, { ...layout, girth }, grid.cell, palette);
    // In grey, a dark jump would be lost on a dark square.
    const style = isDark(palette) ? { ...usual.style, glow: 0, casing: palette.inlay } : usual.style;
    const edge = ink === 'line' ? Math.max(0.023 * girth, 2.1 / grid.cell) : usual.edge;
    return {
      ...laid,
      brush: { ...usual, style, edge },
    };
  });
}

/** Paints a board's jumps, and then their heads and feet, which nothing may cover. */
export function paintPaperJumps(
  cr: Cairo.Context,
  picture: BoardPicture,
  jumps: readonly PaperJump[],
  palette: Palette,
  ink: Ink,
): void {
  const { board, grid } = picture;
  const painter = PAINTERS[ink];
  if (jumpLayoutOf(board).overcrowded) {
    painter.sketch(cr, picture, palette);
    return;
  }
  const ladders = board.jumps.filter(isLadder).length;
  paintAt(cr, grid.origin, grid.cell, 0, () => {
    for (const paint of [painter.paintLength, painter.paintStart]) {
      jumps.forEach((laid, index) => {
        paint(cr, laid, index - ladders);
      });
    }
  });
}
