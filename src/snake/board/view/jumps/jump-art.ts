import type Cairo from 'cairo';
import { BLACK, mix } from '../../../../common/view/colour.ts';
import { clamp, distance } from '../../../../common/view/geometry.ts';
import { fill, paintAt, strokeBlunt, traceCircle, traceLine } from '../../../../common/view/shapes.ts';
import { type Board, isLadder, type Jump, type Shape } from '../../core/board.ts';
import type { Grid } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { isHighContrast } from '../looks/palette.ts';
import { type JumpLayout, jumpLayoutOf, type LaidJump, laidJumpOf } from './course.ts';
import { type Course, type Stretch, stepsWithin } from './curve.ts';
import { paintFace } from './face-art.ts';
import { fillRailShape, paintFoot, paintLadder } from './ladder-art.ts';
import { paintRopeLadder, strokeRopes } from './rope-art.ts';
import { fillBodyShape, paintBody } from './snake-art.ts';
import { type Brush, type Coat, jumpStyleOf } from './styles.ts';

/** On squares narrower than this, in pixels, jumps are drawn larger than life; below the second, only sketched. */
const SMALLEST_TRUE_CELL = 14;
const SMALLEST_DETAILED_CELL = 8;
/** How far a curve may stray, in pixels. At Cairo's usual 0.1, filling takes longer for no visible gain. */
const TOLERANCE = 0.25;
/** The ring of light round a lifted jump. */
const HALO = 0xfffbe0;

/** A board, and where it is drawn. */
interface PlacedBoard {
  readonly board: Board;
  readonly grid: Grid;
}

/** How one jump stands out from the rest. */
export interface Emphasis {
  /** Raises it off the board. */
  readonly lifted?: boolean;
  /** How far a snake is through its reaction to catching the pawn, from 0 to 1. */
  readonly reaction?: number;
}

/** Fades a coat, so that words and pictures stand out more than the jump. */
function paler({ body, trim, edge }: Coat, { plain }: Palette): Coat {
  return { body: mix(body, plain, 0.2), trim: mix(trim, plain, 0.2), edge: mix(edge, body, 0.25) };
}

/** Picks the colours and widths of one jump, on squares `cell` pixels wide. */
export function brushFor(
  { jump, variety }: LaidJump,
  layout: JumpLayout,
  cell: number,
  palette: Palette,
): Brush {
  const style = jumpStyleOf(palette);
  const girth = Math.max(layout.girth, Math.min(layout.girth * 4, SMALLEST_TRUE_CELL / cell));
  const coat = (isLadder(jump) ? style.ladders : style.snakes)[variety];
  return {
    style,
    coat: layout.givesWay && !isHighContrast(palette) ? paler(coat, palette) : coat,
    variety,
    girth,
    pixel: 1 / cell,
    edge: Math.max(style.edgeWidth * girth, 0.7 / cell),
  };
}

/** Trims a course to what can show within the context's clip, or to null if nothing can. */
function visibleStretch(cr: Cairo.Context, { start, heading, length, winding }: Course): Stretch | null {
  if (winding) return [0, length];
  const [left, top, right, bottom] = cr.clipExtents();
  const middle = ((left + right) / 2 - start.x) * heading.x + ((top + bottom) / 2 - start.y) * heading.y;
  const reach = Math.hypot(right - left, bottom - top) / 2 + 1;
  const stretch = [Math.max(0, middle - reach), Math.min(length, middle + reach)] as const;
  return stretch[0] < stretch[1] ? stretch : null;
}

/** Paints a jump but for its head or foot. */
export function paintLength(cr: Cairo.Context, { jump, course }: LaidJump, brush: Brush): void {
  const stretch = visibleStretch(cr, course);
  if (course.winding && isLadder(jump)) paintRopeLadder(cr, course, brush);
  else if (stretch) (isLadder(jump) ? paintLadder : paintBody)(cr, course, stretch, brush);
}

/** Paints a snake's head or a ladder's foot. */
export function paintStart(cr: Cairo.Context, { jump, course }: LaidJump, brush: Brush, reaction = 0): void {
  if (isLadder(jump)) paintFoot(cr, course, brush);
  else paintFace(cr, course, brush, reaction);
}

/** Paints jumps in full, and then their heads and feet, which nothing may cover. */
export function paintJumps(cr: Cairo.Context, { board, grid }: PlacedBoard, palette: Palette): void {
  const layout = jumpLayoutOf(board);
  const brushes = layout.jumps.map((laid) => brushFor(laid, layout, grid.cell, palette));
  paintAt(cr, grid.origin, grid.cell, 0, () => {
    cr.setTolerance(TOLERANCE);
    for (const paint of [paintLength, paintStart]) {
      for (const [index, laid] of layout.jumps.entries()) paint(cr, laid, brushes[index]);
    }
  });
}

/** Adds the line of a jump to the path, roughly. */
export function traceSketch(cr: Cairo.Context, { jump, course }: LaidJump): void {
  const { length, pointAt } = course;
  const step = isLadder(jump) && !course.winding ? length : Math.max(0.4, length / 60);
  traceLine(cr, [...stepsWithin([0, length], 0, step), length].map(pointAt));
}

/** Tells whether a board's jumps are too small or too many for any detail. */
export function needsSketch({ board, grid }: PlacedBoard): boolean {
  return grid.cell < SMALLEST_DETAILED_CELL || jumpLayoutOf(board).overcrowded;
}

/** Paints jumps as lines that fade the more there are, and then a dot for each head and a block for each foot. */
export function sketchJumps(cr: Cairo.Context, { board, grid }: PlacedBoard, palette: Palette): void {
  const { jumps, density } = jumpLayoutOf(board);
  const { snakes, ladders } = jumpStyleOf(palette);
  const pen = Math.max(0.16, 1.4 / grid.cell);
  const opacity = clamp(0.8 / density, 0.16, 1);
  paintAt(cr, grid.origin, grid.cell, 0, () => {
    for (const laid of jumps) {
      traceSketch(cr, laid);
      strokeBlunt(cr, isLadder(laid.jump) ? ladders[3].body : snakes[laid.variety].body, pen, opacity);
    }
    for (const { jump, course, variety } of jumps) {
      if (isLadder(jump)) cr.rectangle(course.start.x - 0.33, course.start.y - 0.33, 0.66, 0.66);
      else traceCircle(cr, course.start, 0.4);
      fill(cr, isLadder(jump) ? ladders[3].body : snakes[variety].body);
    }
  });
}

/** Paints the deep shadow and the ring of light that lift a jump out of the rest. */
function paintLift(cr: Cairo.Context, { jump, course }: LaidJump, brush: Brush): void {
  const stretch = visibleStretch(cr, course);
  if (!stretch) return;
  const fillShape = isLadder(jump) ? fillRailShape : fillBodyShape;
  const margin = brush.edge + Math.max(0.035 * brush.girth, 1.5 * brush.pixel);
  if (course.winding && isLadder(jump)) {
    strokeRopes(cr, course, brush, margin, HALO);
    return;
  }
  paintAt(cr, { x: margin * 0.7, y: margin }, 1, 0, () =>
    fillShape(cr, course, stretch, brush, margin, BLACK, 0.4),
  );
  fillShape(cr, course, stretch, brush, margin, HALO, 1);
}

/** Finds the other jumps whose head or foot a jump of some girth may cover. An overcrowded board has only dots. */
function startsUnder(laid: LaidJump, { jumps, overcrowded }: JumpLayout, girth: number): LaidJump[] {
  const { start, heading, length, pointAt } = laid.course;
  if (overcrowded) return [];
  return jumps.filter((other) => {
    const { x, y } = other.course.start;
    const along = clamp((x - start.x) * heading.x + (y - start.y) * heading.y, 0, length);
    return other !== laid && distance(pointAt(along), other.course.start) < 0.15 + 0.4 * girth;
  });
}

/** Keeps painting off the heads and feet of some jumps, until the context is restored. */
function clipOutStarts(
  cr: Cairo.Context,
  jumps: readonly LaidJump[],
  { columns, rows }: Shape,
  girth: number,
): void {
  if (jumps.length === 0) return;
  cr.rectangle(-1, -1, columns + 2, rows + 2);
  for (const { course } of jumps) {
    cr.newSubPath();
    cr.arcNegative(course.start.x, course.start.y, 0.06 + 0.15 * girth, 2 * Math.PI, 0);
  }
  cr.clip();
}

/** Paints one of a board's jumps again, over the finished board but for the heads and feet on its way. */
export function paintJump(
  cr: Cairo.Context,
  { board, grid }: PlacedBoard,
  jump: Jump,
  palette: Palette,
  { lifted = false, reaction = 0 }: Emphasis = {},
): void {
  const laid = laidJumpOf(board, jump);
  const layout = jumpLayoutOf(board);
  const usual = brushFor(laid, layout, grid.cell, palette);
  // Its shadow or glow is on the board already.
  const brush = { ...usual, style: { ...usual.style, shadow: 0, glow: 0 } };
  paintAt(cr, grid.origin, grid.cell, 0, () => {
    cr.setTolerance(TOLERANCE);
    cr.save();
    clipOutStarts(cr, startsUnder(laid, layout, brush.girth), grid, brush.girth);
    if (grid.cell < SMALLEST_DETAILED_CELL) {
      for (const [colour, pixels] of [
        [HALO, 8],
        [brush.coat.edge, 5],
        [brush.coat.body, 3],
      ]) {
        traceSketch(cr, laid);
        strokeBlunt(cr, colour, pixels * brush.pixel);
      }
    } else {
      if (lifted) paintLift(cr, laid, brush);
      paintLength(cr, laid, brush);
    }
    cr.restore();
    paintStart(cr, laid, brush, reaction);
  });
}
