import type { Point } from '../../../../common/view/geometry.ts';
import type { Match } from '../../core/match.ts';
import { gameShownOn } from '../squares/square-plan.ts';
import { type Pose, poseAt } from './motion.ts';

/** Where a pawn stands within its square: its offset from the usual spot, in squares, and its share of the full size. */
interface Slot {
  readonly offset: Point;
  readonly scale: number;
}

/** One player's pawn at one instant. */
export interface DrawnPawn extends Pose, Slot {
  readonly seat: number;
  /** Its shape and colour, if they are not the seat's own. */
  readonly pawn?: number;
}

/** Places one of `count` pawns that share a square: up to three in a row, more in two rows. */
function slotOf(index: number, count: number): Slot {
  const rows = count > 3 ? 2 : 1;
  const columns = Math.ceil(count / rows);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  const scale = 1 / (1 + 0.2 * (columns - 1) + 0.22 * (rows - 1));
  const x = ((index % columns) - (inRow - 1) / 2) * 0.46 * scale;
  return { offset: { x, y: (row - 0.55 * (rows - 1)) * 0.58 * scale }, scale };
}

/** Places one of `count` pawns on a square with contents: small, and in one row along its top, above the words. */
function slotAboveWords(index: number, count: number): Slot {
  const gap = Math.min(0.21, 0.6 / count);
  return { offset: { x: -index * gap, y: -0.06 }, scale: count > 3 ? 0.44 : 0.5 };
}

/** Places every pawn, by seat, `elapsed` milliseconds into showing the last move. Those at rest together make room. */
export function pawnsAt({ players, shown }: Match, elapsed: number): DrawnPawn[] {
  const placed = players.map(({ pawn }, seat) => ({
    seat,
    square: pawn.square,
    pose: poseAt(pawn, seat === shown ? elapsed : Number.POSITIVE_INFINITY),
  }));
  return placed.map((pawn) => {
    const { seat, square, pose } = pawn;
    const group = pose.resting
      ? placed.filter((other) => other.pose.resting && other.square === square)
      : [pawn];
    const place = gameShownOn(players[seat].pawn.board) && pose.offBoard < 0.5 ? slotAboveWords : slotOf;
    return { seat, ...pose, ...place(group.indexOf(pawn), group.length) };
  });
}
