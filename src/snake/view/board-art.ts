import type Cairo from 'cairo';
import { finish, type Task } from '../../common/core/task.ts';
import { type Box, clamp, contains } from '../../common/view/geometry.ts';
import { paintAt } from '../../common/view/shapes.ts';
import { type Board, goalOf, isLadder, type Jump } from '../core/board.ts';
import { courseOf, stretchWithin } from './course.ts';
import { paintLadder, sketchLadder } from './ladder-art.ts';
import { anchorOf, frameOf, type Grid } from './layout.ts';
import type { Palette, Skin } from './palette.ts';
import { paintBody, paintFace, sketchSnake } from './snake-art.ts';
import { chequered, paintFrame, paintGoal, paintNumbers, paintSquares, type Shading } from './square-art.ts';

/** Below this width of a square, or above this total length of jumps in squares, detail is only noise. */
const SMALLEST_DETAILED_CELL = 12;
const LONGEST_DETAILED_TOTAL = 2500;

/** A board, and where and how it is drawn. */
export interface BoardPicture {
  readonly board: Board;
  readonly grid: Grid;
  /** Replaces the squares' usual colours. */
  readonly shade?: Shading;
}

/** Picks a snake's colours by its place in the board's list of jumps. */
function skinOf(index: number, palette: Palette): Skin {
  return palette.skins[index % palette.skins.length];
}

/**
 * Paints jumps in full: ladders, then snakes from the longest down, then faces, which nothing may cover.
 * With a view, it paints only those that have an end in it.
 */
export function* paintJumps(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  palette: Palette,
  view?: Box,
): Task<void> {
  /** Tells whether a square can be seen. */
  const shows = (square: number): boolean => !view || contains(view, anchorOf(grid.side, square));
  const parts = board.jumps
    .flatMap((jump, index) => {
      if (!shows(jump.from) && !shows(jump.to)) return [];
      const course = courseOf(board, jump);
      const stretch = view ? stretchWithin(course, view, shows(jump.from)) : ([0, course.length] as const);
      return [{ jump, index, course, stretch }];
    })
    .sort((first, second) => second.course.length - first.course.length);
  const snakes = parts.filter(({ jump }) => !isLadder(jump));
  const strokes = [
    ...parts
      .filter(({ jump }) => isLadder(jump))
      .map(
        ({ course, stretch }) =>
          () =>
            paintLadder(cr, course, stretch, palette),
      ),
    ...snakes.map(
      ({ index, course, stretch }) =>
        () =>
          paintBody(cr, course, stretch, skinOf(index, palette), index),
    ),
    ...snakes
      .filter(({ jump }) => shows(jump.from))
      .map(
        ({ index, course }) =>
          () =>
            paintFace(cr, course, skinOf(index, palette)),
      ),
  ];
  for (const paint of strokes) {
    paintAt(cr, grid.origin, grid.cell, 0, paint);
    yield;
  }
}

/** Paints all of a board's jumps: in full if there is room, else as lines that fade the more there are. */
function paintAllJumps(cr: Cairo.Context, { board, grid }: BoardPicture, palette: Palette): void {
  const courses = board.jumps.map((jump) => courseOf(board, jump));
  const totalLength = courses.reduce((sum, { length }) => sum + length, 0);
  if (grid.cell >= SMALLEST_DETAILED_CELL && totalLength <= LONGEST_DETAILED_TOTAL) {
    finish(paintJumps(cr, { board, grid }, palette));
    return;
  }
  const pen = Math.max(0.12, 1 / grid.cell);
  const opacity = clamp((grid.side * grid.side) / totalLength, 0.18, 1);
  paintAt(cr, grid.origin, grid.cell, 0, () => {
    board.jumps.forEach((jump, index) => {
      if (isLadder(jump)) sketchLadder(cr, courses[index], palette, pen, opacity);
      else sketchSnake(cr, courses[index], skinOf(index, palette), pen, opacity);
    });
  });
}

/** Paints a whole board in its frame. */
export function paintBoard(cr: Cairo.Context, picture: BoardPicture, palette: Palette): void {
  const { grid, shade = chequered(grid.side, palette) } = picture;
  const frame = frameOf(grid);
  const whole = { x: 0, y: 0, width: grid.side, height: grid.side };
  paintFrame(cr, frame, grid.origin.x - frame.x, palette);
  paintSquares(cr, picture, whole, shade, palette);
  paintAllJumps(cr, picture, palette);
  paintGoal(cr, picture, palette);
  paintNumbers(cr, picture, whole, shade, palette);
}

/** Paints the part of a board within a view (in board units), with the jumps that start or end there. */
export function* paintBoardPart(
  cr: Cairo.Context,
  picture: BoardPicture,
  view: Box,
  palette: Palette,
): Task<void> {
  const { board, grid } = picture;
  const shade = chequered(grid.side, palette);
  paintSquares(cr, picture, view, shade, palette);
  yield* paintJumps(cr, picture, palette, view);
  if (contains(view, anchorOf(grid.side, goalOf(board)))) paintGoal(cr, picture, palette);
  for (let y = view.y; y < view.y + view.height; y++) {
    yield;
    paintNumbers(cr, picture, { ...view, y, height: 1 }, shade, palette);
  }
}

/** How one jump stands out from the rest. */
export interface Emphasis {
  /** Raises it off the board. */
  readonly lifted?: boolean;
  /** How far a snake is through its reaction to catching the pawn, from 0 to 1. */
  readonly reaction?: number;
}

/** Paints one of a board's jumps again, over the finished board. */
export function paintJump(
  cr: Cairo.Context,
  { board, grid }: BoardPicture,
  jump: Jump,
  palette: Palette,
  _emphasis: Emphasis = {},
): void {
  const [course, index] = [courseOf(board, jump), board.jumps.indexOf(jump)];
  paintAt(cr, grid.origin, grid.cell, 0, () => {
    if (isLadder(jump)) return paintLadder(cr, course, [0, course.length], palette);
    paintBody(cr, course, [0, course.length], skinOf(index, palette), index);
    paintFace(cr, course, skinOf(index, palette));
  });
}
