// The replay of a solved path: a star flies from 1 to the goal, lighting each square, and bursts there.
import type Cairo from 'cairo';
import { easeCubicOut, easeSinInOut } from 'd3-ease';
import { mix, WHITE } from '../../../common/view/colour.ts';
import { clamp, type Point } from '../../../common/view/geometry.ts';
import {
  fill,
  fillAndStroke,
  stroke,
  traceCircle,
  traceLine,
  traceStar,
} from '../../../common/view/shapes.ts';
import { arrowCentreOf, type Layout } from '../../puzzle/view/layout.ts';
import { pointAlong } from '../../puzzle/view/link-art.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import { traceTile } from '../../puzzle/view/square-art.ts';

/** How long the flight takes: a time for each link, within limits. */
const FLIGHT_MS = { perLink: 130, least: 1200, most: 4300 };
const BURST_MS = 700;
/** On longer paths the star would pass several squares a frame, and only flicker. There the squares alone light up. */
const LONGEST_FLIGHT = 225;
/** How many links behind the star the bright tail, the thin thread and the glow of the squares reach. */
const [TAIL, THREAD, GLOW] = [3, 48, 7];
/** A link's curve is drawn in so many straight pieces. */
const PIECES = 8;
const SPARKS = 10;

/** A moment of the replay. */
export interface WinMoment {
  /** How many links the star has passed, with the share of the one that it is on. */
  readonly front: number;
  /** Runs from 0 to 1 once the star is at the goal. */
  readonly burst: number;
}

/** Gives the length of the whole replay, in milliseconds. */
export function winDuration(links: number): number {
  return clamp(links * FLIGHT_MS.perLink, FLIGHT_MS.least, FLIGHT_MS.most) + BURST_MS;
}

/** Says how far the replay has come after some milliseconds. */
export function winMoment(links: number, elapsed: number): WinMoment {
  const flight = winDuration(links) - BURST_MS;
  const share = Math.min(1, elapsed / flight);
  return {
    front: (links * (share + easeSinInOut(share))) / 2,
    burst: clamp((elapsed - flight) / BURST_MS, 0, 1),
  };
}

/** Lists points along the path, from `behind` links before its `front` up to there. */
function pointsBehind(layout: Layout, path: readonly number[], front: number, behind: number): Point[] {
  const places = [front];
  const first = Math.max(0, front - behind) * PIECES;
  for (let piece = Math.ceil(front * PIECES) - 1; piece >= first; piece--) places.push(piece / PIECES);
  return places.reverse().map((place) => {
    const index = Math.min(Math.floor(place), path.length - 2);
    return pointAlong(layout, { from: path[index], to: path[index + 1] }, place - index);
  });
}

/** Paints a gold star with a rim. */
function paintStar(cr: Cairo.Context, centre: Point, radius: number, palette: Palette): void {
  traceStar(cr, centre, radius);
  fillAndStroke(cr, palette.star, mix(palette.star, palette.hint, 0.8), Math.max(1, radius * 0.09));
}

/** Paints the thread that the star has left, its tail, and the star. All fade in the burst. */
function paintFlight(
  cr: Cairo.Context,
  layout: Layout,
  path: readonly number[],
  { front, burst }: WinMoment,
  palette: Palette,
): void {
  const { cell } = layout;
  traceLine(cr, pointsBehind(layout, path, front, THREAD));
  stroke(cr, palette.hint, Math.max(1, cell * 0.022), 0.45 * (1 - burst));
  const tail = pointsBehind(layout, path, front, TAIL * (1 - easeCubicOut(burst)));
  for (let index = 1; index < tail.length; index++) {
    const strength = index / (tail.length - 1);
    traceLine(cr, [tail[index - 1], tail[index]]);
    stroke(cr, mix(palette.hint, palette.star, strength), cell * (0.02 + 0.1 * strength));
  }
  if (burst === 0) paintStar(cr, tail[tail.length - 1], cell * 0.22, palette);
}

/** Swells the goal's star, and throws small ones out from it. On tiny squares it is as large as on legible ones. */
function paintBurst(cr: Cairo.Context, centre: Point, cell: number, burst: number, palette: Palette): void {
  const size = Math.max(cell, 48);
  const reach = size * (0.3 + easeCubicOut(burst));
  traceCircle(cr, centre, reach * 0.8);
  fill(cr, palette.star, 0.45 * (1 - burst));
  for (let spark = 0; spark < SPARKS; spark++) {
    const [angle, far] = [(2 * Math.PI * spark) / SPARKS, reach * (spark % 2 ? 0.75 : 1)];
    const at = { x: centre.x + far * Math.sin(angle), y: centre.y - far * Math.cos(angle) };
    paintStar(cr, at, size * 0.15 * (1 - burst ** 2), palette);
  }
  paintStar(cr, centre, cell * 0.235 + size * 0.22 * Math.sin(Math.PI * burst), palette);
}

/** Paints a moment of the replay over the puzzle. */
export function paintWin(
  cr: Cairo.Context,
  layout: Layout,
  path: readonly number[],
  moment: WinMoment,
  palette: Palette,
): void {
  const { front, burst } = moment;
  for (let index = Math.max(0, Math.ceil(front - GLOW)); index <= front; index++) {
    traceTile(cr, layout, path[index]);
    fill(cr, WHITE, 0.4 * (1 - (front - index) / GLOW) * (1 - burst));
  }
  if (path.length > 1 && path.length <= LONGEST_FLIGHT) paintFlight(cr, layout, path, moment, palette);
  if (burst > 0) paintBurst(cr, arrowCentreOf(layout, path[path.length - 1]), layout.cell, burst, palette);
}
