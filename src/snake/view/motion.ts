import { easeCubicInOut, easeSinInOut } from 'd3-ease';
import { between, clamp, type Point } from '../../common/view/geometry.ts';
import type { Board } from '../core/board.ts';
import type { Game, Route } from '../core/game.ts';
import { courseOf } from './course.ts';
import { anchorOf } from './layout.ts';

export const HOP_MS = 170;
const HOP_HEIGHT = 0.3;
/** The pawn rests on a jump's first square for a moment, so that the player sees why it moves on. */
const PAUSE_MS = 140;

/** The pawn at one instant. */
export interface Pose {
  /** Its spot on the board, in board units. */
  readonly at: Point;
  /** How far it still is from there: 1 on the start pad, 0 on the board. */
  readonly offBoard: number;
  readonly lift: number;
  /** The square that it is moving to, which the magnifier shows. */
  readonly focus: number;
  readonly resting: boolean;
}

/** Gives the time that a route's jump takes, in milliseconds: more for a longer one, up to a limit. */
function jumpTime(board: Board, { jump }: Route): number {
  return jump ? PAUSE_MS + clamp(300 + 90 * courseOf(board, jump).length, 400, 1100) : 0;
}

/** Gives the time that a route's steps take, in milliseconds. */
export function hopTime({ from, landing }: Route): number {
  return (landing - from) * HOP_MS;
}

/** Gives the time that showing the last move takes, in milliseconds. */
export function motionTime({ board, route }: Game): number {
  return route ? hopTime(route) + jumpTime(board, route) : 0;
}

/** Places the pawn `elapsed` milliseconds into showing the last move, which the game has already made. */
export function poseAt(game: Game, elapsed: number): Pose {
  const { route, board } = game;
  const { side } = board;
  if (route && elapsed < hopTime(route)) {
    const square = route.from + Math.floor(elapsed / HOP_MS);
    const progress = (elapsed % HOP_MS) / HOP_MS;
    const eased = easeSinInOut(progress);
    return {
      at: between(anchorOf(side, Math.max(1, square)), anchorOf(side, square + 1), eased),
      offBoard: square === 0 ? 1 - eased : 0,
      lift: HOP_HEIGHT * Math.sin(progress * Math.PI),
      focus: route.landing,
      resting: false,
    };
  }
  if (route?.jump && elapsed < motionTime(game)) {
    const course = courseOf(board, route.jump);
    const progress = Math.max(0, elapsed - hopTime(route) - PAUSE_MS) / (jumpTime(board, route) - PAUSE_MS);
    const at = course.pointAt(course.length * easeCubicInOut(progress));
    return { at, offBoard: 0, lift: 0, focus: progress < 0.5 ? route.landing : game.square, resting: false };
  }
  const focus = Math.max(1, game.square);
  return { at: anchorOf(side, focus), offBoard: game.square === 0 ? 1 : 0, lift: 0, focus, resting: true };
}
