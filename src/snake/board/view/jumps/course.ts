import { clamp, type Point } from '../../../../common/view/geometry.ts';
import {
  type Board,
  goalOf,
  isLadder,
  type Jump,
  jumpsInPlay,
  type Shape,
  squareAt,
} from '../../core/board.ts';
import { gameShownOn, spotOf } from '../squares/square-plan.ts';
import { type Course, courseBetween, stepsWithin } from './curve.ts';
import { Lanes } from './lanes.ts';
import { evenCrests, Obstacles, routeCrests } from './routing.ts';
import { VarietyDealer } from './varieties.ts';

/** Above this total length of jumps, in squares, a board is overcrowded: there is no room to bend round anything. */
const LONGEST_TOTAL = 2500;
/** On an overcrowded board, jumps are told apart only this near to their ends, which the magnifier shows. */
const NEAR_END = 3;
const TRAIL_STEP = 0.25;
/** Jumps are routed round the contents of squares up to this many squares, and this total length. */
const MOST_ROUTED = { squares: 400, length: 500 };
/** Among words and pictures, jumps are this thin. */
const SLIM_GIRTH = 0.44;

/** A jump with its place and appearance among the others. */
export interface LaidJump {
  readonly jump: Jump;
  readonly course: Course;
  /** Picks its colour, pattern and lightness. */
  readonly variety: number;
}

/** The jumps that are in play on a board, laid out together. */
export interface JumpLayout {
  /** From the lowest to the uppermost: ladders, then snakes, each from the longest down. */
  readonly jumps: readonly LaidJump[];
  /** The length of jumps for each square of the board. */
  readonly density: number;
  /** How thick jumps are, about 1 on a usual board. */
  readonly girth: number;
  readonly overcrowded: boolean;
  /** The squares have contents, to which the jumps give way. */
  readonly givesWay: boolean;
  /** No jump crosses the contents of a square. */
  readonly routed: boolean;
  /** Holds 1 for each square whose number has a jump under it. */
  readonly crossedNumbers: Uint8Array;
}

const layouts = new WeakMap<Board, JumpLayout>();

/** Lists points along a course: all the way, or only near its ends. */
function trailOf({ length, pointAt }: Course, endsOnly: boolean): Point[] {
  if (!endsOnly || length < 2 * NEAR_END)
    return [...stepsWithin([0, length], 0, TRAIL_STEP), length].map(pointAt);
  return stepsWithin([0, NEAR_END], 0, TRAIL_STEP).flatMap((along) => [
    pointAt(along),
    pointAt(length - along),
  ]);
}

/** Makes a jump's two ends obstacles (`sign` 1), or takes them away (-1). Its start matters most. */
function markEnds(obstacles: Obstacles, line: Course, sign: number): void {
  obstacles.add(line.start, 0.68, 40 * sign);
  obstacles.add(line.pointAt(line.length), 0.6, 22 * sign);
}

/** Notes the numbers, each in its square's top left corner, that a jump through some points comes near. */
function markNumbers(crossed: Uint8Array, shape: Shape, trail: readonly Point[]): void {
  for (let index = 0; index < trail.length; index++) {
    const { x, y } = trail[index];
    const column = Math.min(shape.columns - 1, (x + 0.16) | 0);
    const down = Math.min(shape.rows - 1, (y + 0.16) | 0);
    if (x - column < 0.8 && y - down < 0.56)
      crossed[squareAt(shape, { column, row: shape.rows - 1 - down })] = 1;
  }
}

/** Lays the ladders straight, then bends each snake round all ends and whatever lies there already. Among words, all take the lanes. */
function layOutJumps(board: Board): JumpLayout {
  const lines = jumpsInPlay(board)
    .map((jump) => ({ jump, line: courseBetween(spotOf(board, jump.from), spotOf(board, jump.to)) }))
    .sort((a, b) => Number(isLadder(b.jump)) - Number(isLadder(a.jump)) || b.line.length - a.line.length);
  const total = lines.reduce((sum, { line }) => sum + line.length, 0);
  const overcrowded = total > LONGEST_TOTAL;
  const game = gameShownOn(board);
  const routed = game !== null && goalOf(board) <= MOST_ROUTED.squares && total <= MOST_ROUTED.length;
  const lanes = routed ? new Lanes(game) : null;
  const obstacles = overcrowded || lanes ? null : new Obstacles(board);
  if (obstacles) for (const { line } of lines) markEnds(obstacles, line, 1);
  const dealer = new VarietyDealer(board);
  const crossedNumbers = new Uint8Array(goalOf(board) + 1).fill(
    Number(overcrowded || (game !== null && !routed)),
  );
  const laid = lines.map(({ jump, line }) => {
    let course = lanes?.lay(jump) ?? line;
    if (!lanes && !isLadder(jump)) {
      if (obstacles) markEnds(obstacles, line, -1);
      const crests = obstacles ? routeCrests(line, board, obstacles) : evenCrests(line, board);
      if (obstacles) markEnds(obstacles, line, 1);
      course = courseBetween(line.start, spotOf(board, jump.to), crests);
    }
    const trail = trailOf(course, overcrowded);
    if (obstacles) {
      for (let index = 0; index < trail.length; index += 2) obstacles.add(trail[index], 0.42, 5);
      markNumbers(crossedNumbers, board, trail);
    }
    return { jump, course, variety: dealer.deal(trail, isLadder(jump)) };
  });
  const density = total / goalOf(board);
  return {
    jumps: laid,
    density,
    girth: game ? SLIM_GIRTH : clamp(Math.sqrt(0.6 / density), 0.6, 1.05),
    overcrowded,
    givesWay: game !== null,
    routed,
    crossedNumbers,
  };
}

/** The layout is worked out once for each board, and then cached. */
export function jumpLayoutOf(board: Board): JumpLayout {
  const layout = layouts.get(board) ?? layOutJumps(board);
  layouts.set(board, layout);
  return layout;
}

/** Finds one of a board's jumps in its layout. */
export function laidJumpOf(board: Board, { from, to }: Jump): LaidJump {
  const laid = jumpLayoutOf(board).jumps.find(({ jump }) => jump.from === from && jump.to === to);
  if (!laid) throw new Error(`The board has no jump from ${from} to ${to}`);
  return laid;
}

/** A course starts and ends exactly on the jump's squares. */
export function courseOf(board: Board, jump: Jump): Course {
  return laidJumpOf(board, jump).course;
}

/** Tells whether a jump may pass under a square's number. */
export function passesUnderNumber(board: Board, square: number): boolean {
  return jumpLayoutOf(board).crossedNumbers[square] === 1;
}
