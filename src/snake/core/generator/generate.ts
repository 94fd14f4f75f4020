import type { Random } from '../../../common/core/random.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { type Board, isLadder, squareAt } from '../board.ts';
import { chainOf } from '../odds/chain.ts';
import { momentsOf } from '../odds/moments.ts';
import { findWarnings } from '../odds/warnings.ts';
import { roomFor, type Stroke, strokeOf, type Tidiness } from './looks.ts';

export const MOST_OF_A_KIND = 1000;
/** The mean of a board made to order is within this share of the one asked for. */
const TOLERANCE = 0.01;
/** The rules of good looks, from the strictest, which is used if the jumps fit at all. */
const TIDINESS: readonly Tidiness[] = [
  { clearance: 0.95, mostCrossings: 1 },
  { clearance: 0.7, mostCrossings: 2 },
  { clearance: 0.44, mostCrossings: 4 },
];
const PLACING_TRIES = 400;
const FRESH_STARTS = 4;

/** What kind of board is wanted. */
export interface Order {
  readonly side: number;
  readonly snakes: number;
  readonly ladders: number;
  /** The mean number of moves; null for any. */
  readonly mean: number | null;
}

/** Why no board was made. */
export type Shortfall = { readonly kind: 'no-room' } | { readonly kind: 'mean'; readonly nearest: number };

/** A layout that has been measured. Its `miss` is the logarithm of its mean over the one asked for. */
interface Design {
  readonly strokes: readonly Stroke[];
  readonly mean: number;
  readonly miss: number;
}

/** Gives the number of snakes, and of ladders, that suits a side. */
export function usualCount(side: number): number {
  return Math.max(0, side - 2);
}

/** Makes a board of some strokes: ladders first, each kind from the bottom up. */
function boardOf(side: number, strokes: readonly Stroke[]): Board {
  const jumps = strokes.map(({ from, to }) => ({ from, to }));
  return { side, jumps: jumps.sort((a, b) => Number(isLadder(b)) - Number(isLadder(a)) || a.from - b.from) };
}

/** Lays out tidy boards, and steers them towards a mean. */
class Designer {
  readonly #order: Order;
  readonly #tidiness: Tidiness;
  readonly #random: Random;

  /** Prepares to work to one standard of looks. */
  constructor(order: Order, tidiness: Tidiness, random: Random) {
    this.#order = order;
    this.#tidiness = tidiness;
    this.#random = random;
  }

  /** Places every jump, each where there is most room among a few tries. Gives null if they do not fit. */
  *layOut(): Task<Design | null> {
    const { snakes, ladders } = this.#order;
    const strokes: Stroke[] = [];
    for (let placed = 0, laddersPlaced = 0; placed < snakes + ladders; placed++) {
      const ladder = laddersPlaced * (snakes + ladders) <= placed * ladders && laddersPlaced < ladders;
      const stroke = this.#place(ladder, strokes, 0);
      if (!stroke) return null;
      strokes.push(stroke);
      if (ladder) laddersPlaced++;
      yield;
    }
    return yield* this.#measure(strokes);
  }

  /** Moves jumps, more of them the further off the mean is, and keeps each change that does not make it worse. */
  *steer(start: Design, steps: number): Task<Design> {
    let best = start;
    for (let step = 0; step < steps && Math.abs(best.miss) > TOLERANCE / 2; step++) {
      const strokes = [...best.strokes];
      const changes = this.#random(1, Math.ceil(strokes.length * Math.min(0.12, Math.abs(best.miss) / 4)));
      for (let change = 0; change < changes; change++) {
        const [old] = strokes.splice(this.#random(0, strokes.length - 1), 1);
        const lean = Math.abs(best.miss) > 0.15 && step % 2 === 0 ? Math.sign(best.miss) : 0;
        strokes.push(this.#place(isLadder(old), strokes, lean) ?? old);
      }
      const design = yield* this.#measure(strokes);
      if (design && Math.abs(design.miss) <= Math.abs(best.miss)) best = design;
      yield;
    }
    return best;
  }

  /** Picks the best of a few tidy places: the roomiest, or for a `lean` of 1 or -1 what most speeds or slows a game. */
  #place(ladder: boolean, others: readonly Stroke[], lean: number): Stroke | null {
    let [best, bestScore]: [Stroke | null, number] = [null, Number.NEGATIVE_INFINITY];
    for (let tries = 0, found = 0; tries < PLACING_TRIES && found < 3; tries++) {
      const stroke = this.#sketch(ladder, tries > PLACING_TRIES / 2);
      const room = stroke ? roomFor(stroke, others, this.#tidiness) : 0;
      if (!stroke || room === 0) continue;
      found++;
      const score =
        lean === 0
          ? Math.min(room, 1) + (stroke.start.row - stroke.end.row) ** 2 / this.#order.side ** 2
          : lean * (stroke.to - stroke.from);
      if (score > bestScore) [best, bestScore] = [stroke, score];
    }
    return best;
  }

  /** Draws a random jump that rises at least as much as it leans, or gives null. Short ones fit where room is scarce. */
  #sketch(ladder: boolean, short: boolean): Stroke | null {
    const { side, snakes, ladders } = this.#order;
    if (side < 2) return null;
    const tallest = Math.min(
      side - 1,
      short ? 2 : Math.ceil((side * 2.6) / Math.sqrt(Math.max(16, snakes + ladders))) + 1,
    );
    const rise = this.#random(1, tallest);
    const foot = { column: this.#random(0, side - 1), row: this.#random(0, side - 1 - rise) };
    const top = { column: foot.column + this.#random(-rise, rise), row: foot.row + rise };
    if (top.column < 0 || top.column >= side) return null;
    // Upright jumps fit most easily, and would crowd out the slanting ones.
    if (top.column === foot.column && !short) return null;
    const [low, high] = [squareAt(side, foot), squareAt(side, top)];
    if (high === side * side || high - low < 2) return null;
    return strokeOf(side, ladder ? { from: low, to: high } : { from: high, to: low });
  }

  /** Finds a layout's exact mean; null if `check` would warn about it. */
  *#measure(strokes: readonly Stroke[]): Task<Design | null> {
    const board = { side: this.#order.side, jumps: strokes };
    if (findWarnings(board).length > 0) return null;
    const { mean } = yield* momentsOf(chainOf(board));
    return mean === null ? null : { strokes, mean, miss: Math.log(mean / (this.#order.mean ?? mean)) };
  }
}

/** Makes a board to order, with a bounded number of tries. The same random source gives the same board. */
export function* generateBoard(order: Order, random: Random): Task<Result<Board, Shortfall>> {
  const jumps = order.snakes + order.ladders;
  if (2 * jumps >= order.side ** 2) return failure({ kind: 'no-room' });
  const steps =
    jumps === 0 ? 0 : Math.ceil(Math.min(250, Math.max(30, 3e7 / (order.side ** 2 * (jumps + 50)) / 2)));
  let best: Design | null = null;
  for (const tidiness of TIDINESS) {
    const designer = new Designer(order, tidiness, random);
    for (let start = 0; start < FRESH_STARTS; start++) {
      // Every second round goes on from the best so far; the others escape it if it is a dead end.
      const first: Design | null = best && start % 2 === 1 ? best : yield* designer.layOut();
      const design: Design | null = first && (yield* designer.steer(first, steps));
      if (design && (!best || Math.abs(design.miss) < Math.abs(best.miss))) best = design;
      if (best && Math.abs(Math.expm1(best.miss)) < TOLERANCE)
        return success(boardOf(order.side, best.strokes));
    }
  }
  return failure(best ? { kind: 'mean', nearest: best.mean } : { kind: 'no-room' });
}
