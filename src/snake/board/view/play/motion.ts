import { easeCubicInOut, easeSinInOut } from 'd3-ease';
import { between, clamp, type Point } from '../../../../common/view/geometry.ts';
import type { Board } from '../../core/board.ts';
import { isLadder, type Jump } from '../../core/board.ts';
import { type Pawn, type Route, writtenMove } from '../../core/pawn.ts';
import { courseOf } from '../jumps/course.ts';
import { spotOf } from '../squares/square-plan.ts';

export const HOP_MS = 170;
const HOP_HEIGHT = 0.3;
/** The pawn rests on a jump's first square for a moment, so that the player sees why it moves on. */
const PAUSE_MS = 160;
/** A snake holds it for longer, while it reacts. */
const CATCH_MS = 560;
/** A move that is written on a square is one long leap, after a pause in which to read it. */
const READING_MS = 500;
const LEAP_MS = 500;
const FRIGHT_HEIGHT = 0.62;
/** The counted squares stay for this long after the pawn has arrived. */
export const LINGER_MS = 420;
export const CELEBRATION_MS = 3600;
const CHEER_MS = 450;

/** The pawn at one instant. */
export interface Pose {
  /** Its spot on the board, in board units. */
  readonly at: Point;
  /** How far it still is from there: 1 on the start pad, 0 on the board. */
  readonly offBoard: number;
  readonly lift: number;
  /** How far it leans to the right, in radians. */
  readonly tilt?: number;
  /** The square that it is moving to, which the magnifier shows. */
  readonly focus: number;
  readonly resting: boolean;
}

/** The pawn waits this many milliseconds before it climbs or slides. */
function pauseTime(jump: Jump): number {
  return isLadder(jump) ? PAUSE_MS : CATCH_MS;
}

/** A longer jump takes more milliseconds, up to a limit. The pause before it is included. */
function jumpTime(board: Board, { jump }: Route): number {
  return jump ? pauseTime(jump) + clamp(300 + 90 * courseOf(board, jump).length, 400, 1100) : 0;
}

/** The time is in milliseconds, and leaves out any jump. */
export function hopTime({ steps }: Route): number {
  return steps.length * HOP_MS;
}

/** Adds up the last move's hops and jump, in milliseconds. */
export function motionTime(pawn: Pawn): number {
  const { board, route } = pawn;
  if (!route) return 0;
  return hopTime(route) + (writtenMove(pawn) === 0 ? jumpTime(board, route) : READING_MS + LEAP_MS);
}

/** Places the pawn `elapsed` milliseconds into showing the last move, which the game has already made. */
export function poseAt(pawn: Pawn, elapsed: number): Pose {
  const { route, board } = pawn;
  if (route && elapsed < hopTime(route)) {
    const hop = Math.floor(elapsed / HOP_MS);
    const [square, next] = [route.steps[hop - 1] ?? route.from, route.steps[hop]];
    const progress = (elapsed % HOP_MS) / HOP_MS;
    const eased = easeSinInOut(progress);
    const [start, end] = [spotOf(board, Math.max(1, square)), spotOf(board, Math.max(1, next))];
    return {
      at: between(start, end, eased),
      tilt: 0.2 * (end.x - start.x) * Math.sin(progress * 2 * Math.PI),
      offBoard: (square === 0 ? 1 - eased : 0) + (next === 0 ? eased : 0),
      lift: HOP_HEIGHT * Math.sin(progress * Math.PI),
      focus: Math.max(1, route.landing),
      resting: false,
    };
  }
  if (route?.jump && elapsed < motionTime(pawn)) {
    const course = courseOf(board, route.jump);
    const [since, pause] = [elapsed - hopTime(route), pauseTime(route.jump)];
    const progress = Math.max(0, since - pause) / (jumpTime(board, route) - pause);
    const at = course.pointAt(course.length * easeCubicInOut(progress));
    // It waddles up a ladder. At a snake it leaps clear of the face, trembling, and then slides leaning back.
    const swing = Math.sin(progress * Math.PI);
    const tremble = since < pause ? 0.16 * Math.sin((since / pause) * 10 * Math.PI) : 0;
    const lift =
      isLadder(route.jump) || since >= pause ? 0 : FRIGHT_HEIGHT * (1 - (2 * (since / pause) - 1) ** 4);
    const back = Math.sign(course.pointAt(0).x - course.pointAt(course.length).x) || 1;
    const tilt = isLadder(route.jump) ? 0.14 * swing * Math.sin(since / 35) : tremble + 0.55 * back * swing;
    const focus = progress < 0.5 ? route.landing : pawn.square;
    return { at, offBoard: 0, lift, tilt, focus, resting: false };
  }
  if (route && elapsed < motionTime(pawn)) {
    const progress = Math.max(0, elapsed - hopTime(route) - READING_MS) / LEAP_MS;
    const at = between(spotOf(board, route.landing), spotOf(board, pawn.square), easeSinInOut(progress));
    const lift = 2 * HOP_HEIGHT * Math.sin(progress * Math.PI);
    return { at, offBoard: 0, lift, focus: progress < 0.5 ? route.landing : pawn.square, resting: false };
  }
  const focus = Math.max(1, pawn.square);
  return { at: spotOf(board, focus), offBoard: pawn.square === 0 ? 1 : 0, lift: 0, focus, resting: true };
}

/** While a snake has the pawn, `reaction` runs from 0 to 1. At other times the result is null. */
export function catchAt(pawn: Pawn, elapsed: number): { jump: Jump; reaction: number } | null {
  const { route } = pawn;
  if (!route?.jump || isLadder(route.jump)) return null;
  const reaction = (elapsed - hopTime(route)) / (motionTime(pawn) - hopTime(route));
  return reaction >= 0 && reaction < 1 ? { jump: route.jump, reaction } : null;
}

/** The winner's leaps are measured in squares, and fade over the celebration. `elapsed` is in milliseconds. */
export function cheerAt(elapsed: number): number {
  if (elapsed >= CELEBRATION_MS) return 0;
  return HOP_HEIGHT * Math.abs(Math.sin((elapsed / CHEER_MS) * Math.PI)) * (1 - elapsed / CELEBRATION_MS);
}
