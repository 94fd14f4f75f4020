import { between, distance, type Point } from '../../../../common/view/geometry.ts';

/** The line that a jump follows, in board units. The painter draws along it and the pawn travels along it. */
export interface Course {
  readonly start: Point;
  /** The straight way from the start to the end, as a unit vector. */
  readonly heading: Point;
  /** The straight distance between the two ends; `along` counts from 0 up to this. */
  readonly length: number;
  readonly pointAt: (along: number) => Point;
  /** It winds between words. Then `heading` is the way that it sets out, and `length` is measured along it. */
  readonly winding?: boolean;
}

/** A part of a course, as two values of `along`. */
export type Stretch = readonly [start: number, end: number];

/** Eases from one crest (0) to the next (1) along a cosine. */
function swing(share: number): number {
  return (1 - Math.cos(share * Math.PI)) / 2;
}

/** Joins two points by a wave whose evenly spread crests lie so far to the right. With no crests it is straight. */
export function courseBetween(start: Point, end: Point, crests: readonly number[] = []): Course {
  const length = distance(start, end);
  const heading = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
  const count = crests.length;
  // A mirrored crest beyond each end takes the wave through that end.
  const all = [-crests[0], ...crests, -crests[count - 1]];
  /** Swings the straight line to the side. */
  const pointAt = (along: number): Point => {
    const place = (along / length) * count + 0.5;
    const index = Math.min(count, Math.floor(place));
    const sway = count === 0 ? 0 : all[index] + (all[index + 1] - all[index]) * swing(place - index);
    return {
      x: start.x + heading.x * along - heading.y * sway,
      y: start.y + heading.y * along + heading.x * sway,
    };
  };
  return { start, heading, length, pointAt };
}

/** Makes a winding course through some points. Beyond its ends it runs straight on. */
export function courseThrough(points: readonly Point[]): Course {
  const marks = [0];
  for (let at = 1; at < points.length; at++) marks.push(marks[at - 1] + distance(points[at - 1], points[at]));
  const [last, length] = [points.length - 1, marks[points.length - 1]];
  /** The points are about evenly spread, so the search starts near the right one. */
  const pointAt = (along: number): Point => {
    let at = Math.max(1, Math.min(last, Math.ceil((along / length) * last)));
    while (at > 1 && marks[at - 1] > along) at--;
    while (at < last && marks[at] < along) at++;
    return between(points[at - 1], points[at], (along - marks[at - 1]) / (marks[at] - marks[at - 1]));
  };
  const { start, heading } = courseBetween(points[0], pointAt(0.15));
  return { start, heading, length, pointAt, winding: true };
}

/** Lists the values `first`, `first + step`, … that fall within a stretch. */
export function stepsWithin(stretch: Stretch, first: number, step: number): number[] {
  const steps: number[] = [];
  let index = Math.max(0, Math.ceil((stretch[0] - first) / step));
  for (; first + index * step <= stretch[1]; index++) steps.push(first + index * step);
  return steps;
}
