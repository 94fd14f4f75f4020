import type Cairo from 'cairo';
import { easeBackOut } from 'd3-ease';
import { BLACK, mix, useColour } from '../../../../common/view/colour.ts';
import { type Box, clamp, type Point } from '../../../../common/view/geometry.ts';
import { clipTo, fill, strokeBlunt, tracePolygon, traceStar } from '../../../../common/view/shapes.ts';
import { goalOf } from '../../core/board.ts';
import { anchorOf, frameOf, type Grid, project, squaresBoxOf } from '../layout.ts';
import type { Palette } from '../looks/colours.ts';
import { CELEBRATION_MS } from './motion.ts';

const RAYS = 14;
const STARS = 7;
const CONFETTI = 84;
const UNFOLD_MS = 500;
/** The time that a piece of confetti is in the air. */
const FLIGHT_MS = 2400;

/** The value, from 0 to 1, looks random but is the same on every frame. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** Steps away from a point, at an angle. */
function away({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

/** Paints rays and a ring of stars round the goal. They unfold, turn, and then stay. */
export function paintGlory(cr: Cairo.Context, grid: Grid, elapsed: number, palette: Palette): void {
  const frame = frameOf(grid);
  const goal = project(grid, anchorOf(grid, goalOf(grid)));
  const reach = frame.width * 0.3 * easeBackOut(Math.min(1, elapsed / UNFOLD_MS));
  const turn = Math.min(1, elapsed / CELEBRATION_MS);
  const step = (2 * Math.PI) / RAYS;
  cr.save();
  clipTo(cr, squaresBoxOf(grid));
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = ray * step + turn * (2 - turn);
    const edges = [away(goal, angle - step / 4, reach * 0.8), away(goal, angle + step / 4, reach * 0.8)];
    tracePolygon(cr, [goal, edges[0], away(goal, angle, reach * 1.15), edges[1]]);
  }
  fill(cr, palette.gold, 0.5);
  cr.restore();
  const inwards = goal.x < frame.x + frame.width / 2 ? 0 : Math.PI / 2;
  for (let star = 0; star < STARS; star++) {
    const angle = inwards + (star / (STARS - 1)) * (Math.PI / 2);
    traceStar(
      cr,
      away(goal, angle, reach * (star % 2 === 0 ? 0.85 : 0.6)),
      reach * (star % 2 === 0 ? 0.1 : 0.07),
    );
  }
  useColour(cr, palette.gold);
  cr.fillPreserve();
  strokeBlunt(cr, mix(palette.gold, BLACK, 0.55), 1.5);
}

/** Adds a piece of confetti to the path, if it is in the air. It is thrown up from a bottom corner of the frame. */
function tracePiece(cr: Cairo.Context, { x, y, width, height }: Box, piece: number, elapsed: number): void {
  const age = (elapsed - scatter(piece, 1) ** 3 * (CELEBRATION_MS - FLIGHT_MS)) / FLIGHT_MS;
  if (age <= 0 || age >= 1) return;
  const thrown = 1 - Math.exp(-7 * age);
  const across = thrown * scatter(piece, 2) * 0.7 + Math.sin(age * 11 + piece) * 0.015;
  const up = thrown * (0.55 + 0.6 * scatter(piece, 3)) - 0.8 * age * age;
  const size = width * 0.032 * clamp((1 - age) * 6, 0, 1);
  const flutter = 0.15 + 0.45 * Math.abs(Math.sin(age * 16 + piece));
  cr.save();
  cr.translate(x + width * (scatter(piece, 5) < 0.5 ? across : 1 - across), y + height * (1 - up));
  cr.rotate(piece + age * 14 * (scatter(piece, 4) - 0.5));
  cr.rectangle(-size / 2, (-size * flutter) / 2, size, size * flutter);
  cr.restore();
}

/** Paints the confetti, which has all gone when the celebration ends. */
export function paintConfetti(cr: Cairo.Context, grid: Grid, elapsed: number, palette: Palette): void {
  const frame = frameOf(grid);
  [palette.gold, ...palette.pawns.slice(0, 5)].forEach((colour, first, { length }) => {
    for (let piece = first; piece < CONFETTI; piece += length) tracePiece(cr, frame, piece, elapsed);
    fill(cr, colour);
  });
}
