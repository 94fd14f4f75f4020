import type Cairo from 'cairo';
import type { Colour } from '../../../common/view/colour.ts';
import { between, distance, type Point } from '../../../common/view/geometry.ts';
import { fill, paintAt, stroke, tracePolygon } from '../../../common/view/shapes.ts';
import type { Link } from '../core/position.ts';
import { arrowCentreOf, type Layout } from './layout.ts';

/** A line stops this many squares short of each arrow's centre, to leave the arrows clear. */
const CLEARANCE = 0.22;
const HEAD = [
  { x: 0.7, y: 0 },
  { x: -1, y: 0.85 },
  { x: -1, y: -0.85 },
];

/** How a line is drawn; the width is a share of a square. */
export interface Pen {
  readonly colour: Colour;
  readonly width: number;
  readonly opacity?: number;
}

/** Lines bow to their left, towards this point, so that those along one line stay apart. */
function bendBetween(from: Point, to: Point, cell: number): Point {
  const length = distance(from, to);
  const bow = (cell * Math.min(0.85, 0.2 * (length / cell - 0.9))) / length;
  const middle = between(from, to, 0.5);
  return { x: middle.x + (to.y - from.y) * bow, y: middle.y - (to.x - from.x) * bow };
}

/** Finds the point at a `share` of a link's bowed line, from one arrow's centre to the other's. */
export function pointAlong(layout: Layout, { from, to }: Link, share: number): Point {
  const [start, end] = [arrowCentreOf(layout, from), arrowCentreOf(layout, to)];
  const bend = bendBetween(start, end, layout.cell);
  return between(between(start, bend, share), between(bend, end, share), share);
}

/** The middle lies on the bowed line, not on the straight one. */
export function middleOf(layout: Layout, link: Link): Point {
  return pointAlong(layout, link, 0.5);
}

/** Paints a curved line with an arrowhead, between two points. */
export function paintCurve(cr: Cairo.Context, from: Point, to: Point, cell: number, pen: Pen): void {
  if (distance(from, to) < 2.2 * CLEARANCE * cell) return;
  const bend = bendBetween(from, to, cell);
  const [start, end] = [from, to].map((centre) =>
    between(centre, bend, (CLEARANCE * cell) / distance(centre, bend)),
  );
  const [first, second] = [between(start, bend, 2 / 3), between(end, bend, 2 / 3)];
  const width = Math.max(1, pen.width * cell);
  cr.moveTo(start.x, start.y);
  cr.curveTo(first.x, first.y, second.x, second.y, end.x, end.y);
  stroke(cr, pen.colour, width, pen.opacity);
  paintAt(cr, end, width * 1.1 + cell * 0.025, Math.atan2(to.y - bend.y, to.x - bend.x), () =>
    tracePolygon(cr, HEAD),
  );
  fill(cr, pen.colour, Math.sqrt(pen.opacity ?? 1));
}

/** Paints a link as a line from arrow to arrow. */
export function paintLink(cr: Cairo.Context, layout: Layout, { from, to }: Link, pen: Pen): void {
  paintCurve(cr, arrowCentreOf(layout, from), arrowCentreOf(layout, to), layout.cell, pen);
}
