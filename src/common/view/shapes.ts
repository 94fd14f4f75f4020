import Cairo from 'cairo';
import { type Colour, useColour } from './colour.ts';
import type { Box, Point } from './geometry.ts';

const QUARTER_TURN = Math.PI / 2;

/** Adds a box with rounded corners to the path. */
export function traceRoundedBox(cr: Cairo.Context, { x, y, width, height }: Box, radius: number): void {
  cr.newSubPath();
  cr.arc(x + width - radius, y + radius, radius, -QUARTER_TURN, 0);
  cr.arc(x + width - radius, y + height - radius, radius, 0, QUARTER_TURN);
  cr.arc(x + radius, y + height - radius, radius, QUARTER_TURN, 2 * QUARTER_TURN);
  cr.arc(x + radius, y + radius, radius, 2 * QUARTER_TURN, 3 * QUARTER_TURN);
  cr.closePath();
}

/** Adds a circle to the path, unjoined to what came before. */
export function traceCircle(cr: Cairo.Context, centre: Point, radius: number): void {
  cr.newSubPath();
  cr.arc(centre.x, centre.y, radius, 0, 4 * QUARTER_TURN);
}

/** Adds an open line through the points to the path. */
export function traceLine(cr: Cairo.Context, points: readonly Point[]): void {
  cr.newSubPath();
  for (const { x, y } of points) cr.lineTo(x, y);
}

/** Adds a closed outline through the points to the path. */
export function tracePolygon(cr: Cairo.Context, points: readonly Point[]): void {
  traceLine(cr, points);
  cr.closePath();
}

/** Adds an upright five-pointed star to the path. */
export function traceStar(cr: Cairo.Context, centre: Point, radius: number): void {
  const corners = Array.from({ length: 10 }, (_, index) => {
    const reach = index % 2 === 0 ? radius : radius * 0.47;
    const angle = (index * Math.PI) / 5;
    return { x: centre.x + reach * Math.sin(angle), y: centre.y - reach * Math.cos(angle) };
  });
  tracePolygon(cr, corners);
}

/** Adds an upright heart to the path. It is a little wider than `size`. */
export function traceHeart(cr: Cairo.Context, centre: Point = { x: 0, y: 0 }, size = 1): void {
  paintAt(cr, centre, size, 0, () => {
    cr.moveTo(0, 0.64);
    cr.curveTo(1.25, -0.2, 0.42, -0.95, 0, -0.3);
    cr.curveTo(-0.42, -0.95, -1.25, -0.2, 0, 0.64);
    cr.closePath();
  });
}

/** Adds a symmetric shape to the path, given its right half from the top down, as x and y by turns in hundredths. */
export function traceMirrored(cr: Cairo.Context, half: readonly number[]): void {
  cr.newSubPath();
  for (let at = 0; at < half.length; at += 2) cr.lineTo(half[at] / 100, half[at + 1] / 100);
  for (let at = half.length - 2; at >= 0; at -= 2) cr.lineTo(-half[at] / 100, half[at + 1] / 100);
  cr.closePath();
}

/** Uses a context and frees it. Left to the collector, each would keep a window-sized pixmap alive in the X server. */
export function paintAndDispose(cr: Cairo.Context, paint: (cr: Cairo.Context) => void): void {
  try {
    paint(cr);
  } finally {
    cr.$dispose();
  }
}

/** Keeps all painting within a box, until the context is restored. */
export function clipTo(cr: Cairo.Context, { x, y, width, height }: Box): void {
  cr.rectangle(x, y, width, height);
  cr.clip();
}

/** Fills the path with a colour, and uses the path up. */
export function fill(cr: Cairo.Context, colour: Colour, opacity = 1): void {
  useColour(cr, colour, opacity);
  cr.fill();
}

/** Draws the path with a round pen, and uses the path up. */
export function stroke(cr: Cairo.Context, colour: Colour, width: number, opacity = 1): void {
  useColour(cr, colour, opacity);
  cr.setLineWidth(width);
  cr.setLineCap(Cairo.LineCap.ROUND);
  cr.setLineJoin(Cairo.LineJoin.ROUND);
  cr.stroke();
}

/** Like `stroke`, but with cut-off ends and corners. That is twice as fast, and looks the same on a smooth outline. */
export function strokeBlunt(cr: Cairo.Context, colour: Colour, width: number, opacity = 1): void {
  useColour(cr, colour, opacity);
  cr.setLineWidth(width);
  cr.setLineCap(Cairo.LineCap.BUTT);
  cr.setLineJoin(Cairo.LineJoin.BEVEL);
  cr.stroke();
}

/** Fills the path, then draws its edge. */
export function fillAndStroke(cr: Cairo.Context, inside: Colour, edge: Colour, width: number): void {
  useColour(cr, inside);
  cr.fillPreserve();
  stroke(cr, edge, width);
}

/** Paints in a frame of reference that is moved to `origin`, scaled, and turned clockwise. */
export function paintAt(
  cr: Cairo.Context,
  origin: Point,
  scale: number,
  angle: number,
  paint: () => void,
): void {
  cr.save();
  cr.translate(origin.x, origin.y);
  cr.scale(scale, scale);
  cr.rotate(angle);
  paint();
  cr.restore();
}
