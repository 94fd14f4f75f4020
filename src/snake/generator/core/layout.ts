import type { Random } from '../../../common/core/random.ts';
import { failure, type Result, success } from '../../../common/core/result.ts';
import type { Task } from '../../../common/core/task.ts';
import { goalOf, isLadder, squareAt } from '../../board/core/board.ts';
import type { Game } from '../../board/core/game.ts';
import {
  countWarnings,
  isNearEnough,
  type LengthFault,
  lengthOf,
  TOLERANCE,
  type WantedLength,
} from './length.ts';
import { type Room, roomIn, sparingFirst } from './room.ts';
import { clearanceOf, type Segment, type Spacing, segmentOf } from './spacing.ts';

/** The spacings to try, widest first. */
const SPACINGS: readonly Spacing[] = [
  { minClearance: 0.95, maxCrossings: 1 },
  { minClearance: 0.7, maxCrossings: 2 },
  { minClearance: 0.44, maxCrossings: 4 },
];
const MAX_PLACING_TRIES = 400;
const ROUNDS = 4;
const ALONE = { unit: 'rounds', players: 1 } as const;

/** What kind of board is wanted. */
export interface BoardOrder {
  readonly snakes: number;
  readonly ladders: number;
  /** Null for any. */
  readonly length: WantedLength | null;
}

/** Why no board was made. */
export type GeneratorFault = { readonly kind: 'no-room' } | LengthFault;

/** A layout that has been measured. Its `error` is the logarithm of its length over the one asked for. */
interface Layout {
  readonly segments: readonly Segment[];
  readonly length: number;
  readonly error: number;
}

/** Gives a game new jumps, with the ladders first, and each kind sorted by its start. */
function withJumps(game: Game, segments: readonly Segment[]): Game {
  const jumps = segments.map(({ from, to }) => ({ from, to }));
  return {
    ...game,
    jumps: jumps.sort((a, b) => Number(isLadder(b)) - Number(isLadder(a)) || a.from - b.from),
  };
}

/** Places well-spaced jumps at random, and then moves them until the board has the wanted mean. */
class LayoutSearch {
  readonly #game: Game;
  readonly #order: BoardOrder;
  readonly #room: Room;
  readonly #spacing: Spacing;
  readonly #random: Random;
  readonly #warnings: number;

  /** Prepares a search with one spacing. */
  constructor(game: Game, order: BoardOrder, room: Room, spacing: Spacing, random: Random) {
    this.#game = game;
    this.#order = order;
    this.#room = room;
    this.#spacing = spacing;
    this.#random = random;
    this.#warnings = countWarnings({ ...game, jumps: [] });
  }

  /** Places every jump, each where there is most room among a few tries. Returns null if they do not fit. */
  *randomLayout(): Task<Layout | null> {
    const { snakes, ladders } = this.#order;
    const segments: Segment[] = [];
    for (let placed = 0, laddersPlaced = 0; placed < snakes + ladders; placed++) {
      const ladder = laddersPlaced * (snakes + ladders) <= placed * ladders && laddersPlaced < ladders;
      const segment = this.#place(ladder, segments, 0);
      if (!segment) return null;
      segments.push(segment);
      if (ladder) laddersPlaced++;
      yield;
    }
    return yield* this.#measure(segments);
  }

  /** Moves jumps, more of them the further off the mean is, and keeps each change that does not make it worse. */
  *improve(start: Layout, steps: number): Task<Layout> {
    let best = start;
    for (let step = 0; step < steps && Math.abs(best.error) > TOLERANCE / 2; step++) {
      const segments = [...best.segments];
      const changes = this.#random(1, Math.ceil(segments.length * Math.min(0.12, Math.abs(best.error) / 4)));
      for (let change = 0; change < changes; change++) {
        const [old] = segments.splice(this.#random(0, segments.length - 1), 1);
        const bias = Math.abs(best.error) > 0.15 && step % 2 === 0 ? Math.sign(best.error) : 0;
        segments.push(this.#place(isLadder(old), segments, bias) ?? old);
      }
      const layout = yield* this.#measure(segments);
      if (layout && Math.abs(layout.error) <= Math.abs(best.error)) best = layout;
      yield;
    }
    return best;
  }

  /**
   * Picks the best of a few random jumps: the best spaced, or for a `bias` of 1 or -1 the one that most shortens or
   * lengthens a game. One that starts on a bare square beats any other.
   */
  #place(ladder: boolean, others: readonly Segment[], bias: number): Segment | null {
    let [best, bestScore]: [Segment | null, number] = [null, Number.NEGATIVE_INFINITY];
    for (let tries = 0, found = 0; tries < MAX_PLACING_TRIES && found < 3; tries++) {
      const segment = this.#randomJump(ladder, tries > MAX_PLACING_TRIES / 2);
      const room = segment ? clearanceOf(segment, others, this.#spacing) : 0;
      if (!segment || room === 0) continue;
      found++;
      const score =
        bias === 0
          ? Math.min(room, 1) + (segment.start.row - segment.end.row) ** 2 / goalOf(this.#game)
          : bias * (segment.to - segment.from);
      const penalty = this.#game.squares.has(segment.from) ? 2 * goalOf(this.#game) : 0;
      if (score - penalty > bestScore) [best, bestScore] = [segment, score - penalty];
    }
    return best;
  }

  /** The jump is at least as tall as it is wide, or null. Short ones fit where room is scarce. */
  #randomJump(ladder: boolean, short: boolean): Segment | null {
    const shape = this.#game;
    const [{ columns, rows }, { snakes, ladders }] = [shape, this.#order];
    if (rows < 2) return null;
    const tallest = Math.min(
      rows - 1,
      short ? 2 : Math.ceil((rows * 2.6) / Math.sqrt(Math.max(16, snakes + ladders))) + 1,
    );
    const rise = this.#random(1, tallest);
    const foot = { column: this.#random(0, columns - 1), row: this.#random(0, rows - 1 - rise) };
    const top = { column: foot.column + this.#random(-rise, rise), row: foot.row + rise };
    if (top.column < 0 || top.column >= columns) return null;
    // Upright jumps fit most easily, and would crowd out the slanting ones.
    if (top.column === foot.column && !short) return null;
    const [low, high] = [squareAt(shape, foot), squareAt(shape, top)];
    if (high === goalOf(shape) || high - low < 2) return null;
    const jump = ladder ? { from: low, to: high } : { from: high, to: low };
    return this.#room(jump) ? segmentOf(shape, jump) : null;
  }

  /** Finds a layout's length; null if it has none, or if `check` would warn about its jumps. */
  *#measure(segments: readonly Segment[]): Task<Layout | null> {
    const [game, wanted] = [{ ...this.#game, jumps: segments }, this.#order.length];
    if (countWarnings(game) > this.#warnings) return null;
    // With no length to reach, it is enough that one player's game ends, which is much quicker to tell.
    const length = yield* lengthOf(game, wanted ?? ALONE);
    return length === null
      ? null
      : { segments, length, error: Math.log(length / (wanted?.amount ?? length)) };
  }
}

/** Tries ever closer spacings until a layout is near enough, and else gives the nearest. */
function* searchLayouts(game: Game, order: BoardOrder, room: Room, random: Random): Task<Layout | null> {
  const jumps = order.snakes + order.ladders;
  const steps =
    jumps === 0 ? 0 : Math.ceil(Math.min(250, Math.max(30, 3e7 / (goalOf(game) * (jumps + 50)) / 2)));
  let best: Layout | null = null;
  for (const spacing of SPACINGS) {
    const search = new LayoutSearch(game, order, room, spacing, random);
    for (let start = 0; start < ROUNDS; start++) {
      // Every second round goes on from the best so far; the others escape it if it is a dead end.
      const first: Layout | null = best && start % 2 === 1 ? best : yield* search.randomLayout();
      const layout: Layout | null = first && (yield* search.improve(first, steps));
      if (layout && (!best || Math.abs(layout.error) < Math.abs(best.error))) best = layout;
      if (best && Math.abs(Math.expm1(best.error)) < TOLERANCE) return best;
    }
    if (best && order.length && isNearEnough(best.length, order.length)) break;
  }
  return best;
}

/** Gives a game exactly the jumps ordered. Their starts stay off words and pictures, unless no such layout is found. */
export function* layOut(game: Game, order: BoardOrder, random: Random): Task<Result<Game, GeneratorFault>> {
  if (2 * (order.snakes + order.ladders) >= goalOf(game)) return failure({ kind: 'no-room' });
  const wanted = order.length;
  let best: Layout | null = null;
  for (const sparesWords of sparingFirst(game)) {
    best = (yield* searchLayouts(game, order, roomIn(game, sparesWords), random)) ?? best;
    if (best && (!wanted || isNearEnough(best.length, wanted)))
      return success(withJumps(game, best.segments));
  }
  if (best && wanted) return failure({ kind: 'mean', nearest: best.length, wanted });
  const endless = (yield* lengthOf({ ...game, jumps: [] }, ALONE)) === null;
  return failure({ kind: endless ? 'no-mean' : 'no-room' });
}
