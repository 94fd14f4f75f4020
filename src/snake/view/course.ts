import { type Box, between, distance, type Point } from '../../common/view/geometry.ts';
import { type Board, isLadder, type Jump } from '../core/board.ts';
import { anchorOf, cornerOf } from './layout.ts';

/** A spot on a course, with the direction of travel there as a unit vector. */
export interface CoursePoint extends Point {
  readonly heading: Point;
}

/** The line that a jump follows, in board units. The painter draws along it and the pawn travels along it. */
export interface Course {
  /** The straight distance between the two ends; `along` counts from 0 up to this. */
  readonly length: number;
  readonly pointAt: (along: number) => Point;
}

/** A part of a course, as two values of `along`. */
export type Stretch = readonly [start: number, end: number];

/** Lays a ladder straight, and a snake in waves that start and end exactly on its squares. */
export function courseOf({ side }: Board, jump: Jump): Course {
  const [start, end] = [anchorOf(side, jump.from), anchorOf(side, jump.to)];
  const length = distance(start, end);
  const bends = Math.max(2, Math.round(length / 1.15));
  const sway = isLadder(jump) ? 0 : Math.min(0.34, 0.07 + 0.075 * length) * (jump.from % 2 === 0 ? 1 : -1);
  /** Swings the straight line to either side, less so at the neck. */
  const pointAt = (along: number): Point => {
    const share = along / length;
    const { x, y } = between(start, end, share);
    const swing = (sway * Math.sin(share * bends * Math.PI) * Math.min(1, 0.45 + along * 0.9)) / length;
    return { x: x - (end.y - start.y) * swing, y: y + (end.x - start.x) * swing };
  };
  return { length, pointAt };
}

/** Finds a spot on a course and the way it faces. */
export function coursePointAt(course: Course, along: number): CoursePoint {
  const [here, ahead] = [course.pointAt(along), course.pointAt(along + 0.01)];
  const step = distance(here, ahead);
  return { ...here, heading: { x: (ahead.x - here.x) / step, y: (ahead.y - here.y) / step } };
}

/** Steps away from a point on a course: sideways, then forwards. */
export function beside({ x, y, heading }: CoursePoint, sideways: number, forwards = 0): Point {
  return {
    x: x - heading.y * sideways + heading.x * forwards,
    y: y + heading.x * sideways + heading.y * forwards,
  };
}

/** Lists the values `first`, `first + step`, … that fall within a stretch. */
export function stepsWithin([start, end]: Stretch, first: number, step: number): number[] {
  const steps: number[] = [];
  for (let index = Math.max(0, Math.ceil((start - first) / step)); first + index * step <= end; index++) {
    steps.push(first + index * step);
  }
  return steps;
}

/** Gives the part of a course that can show in a view which holds at least one of its ends. */
export function stretchWithin(course: Course, view: Box, holdsStart: boolean): Stretch {
  const reach = Math.hypot(view.width, view.height) + 1;
  return holdsStart
    ? [0, Math.min(course.length, reach)]
    : [Math.max(0, course.length - reach), course.length];
}

/** Tells whether a jump passes under a square's number, in the square's top left corner. */
export function passesUnderNumber(board: Board, square: number): boolean {
  const { x, y } = cornerOf(board.side, square);
  return board.jumps.some((jump) => {
    const { length, pointAt } = courseOf(board, jump);
    return stepsWithin([0, length], 0, 0.2).some(
      (along) => distance(pointAt(along), { x: x + 0.25, y: y + 0.2 }) < 0.4,
    );
  });
}
