import { clamp, type Point } from '../../../../common/view/geometry.ts';
import { type Shape, sideOf } from '../../core/board.ts';
import { type Course, courseBetween, stepsWithin } from './curve.ts';

/** Obstacles are kept on a raster with this many spots to a square, each way. */
const SPOTS = 6;
/** A crest lies in one of these many lanes to either side of the straight line; the first keeps nearer to it. */
const LANES = 5;
const FIRST_LANES = [1, -1, 2, -2, 3, -3];
/** From one crest to the next a snake would like to cross this many lanes. It pays for crossing from 1 to 5. */
const USUAL_SWING = 3.2;
const SWING_COSTS = [1, 2, 3, 4, 5].map((crossed) => 1.1 * (crossed - USUAL_SWING) ** 2);
/** Only this many of the cheapest ways to a crest are followed further. */
const KEPT_WAYS = 5;
/** The cost of a spot off the board, and of one on a number. */
const OFF_BOARD = 1000;
const NUMBER = 3;

/** What snakes should keep clear of: a cost for each spot of a board, which starts with its edge and numbers. */
export class Obstacles {
  readonly #width: number;
  readonly #height: number;
  readonly #costs: Float32Array;

  /** Starts with a board that has no jumps. */
  constructor(shape: Shape) {
    this.#width = shape.columns * SPOTS;
    this.#height = shape.rows * SPOTS;
    this.#costs = new Float32Array(this.#width * this.#height);
  }

  /** Adds a round obstacle whose cost falls off towards its rim. A negative cost takes it away again. */
  add({ x, y }: Point, radius: number, cost: number): void {
    const width = this.#width;
    const costs = this.#costs;
    const reach = radius * SPOTS;
    const across = x * SPOTS - 0.5;
    const down = y * SPOTS - 0.5;
    const left = Math.max(0, Math.ceil(across - reach));
    const right = Math.min(width - 1, across + reach);
    const bottom = Math.min(this.#height - 1, down + reach);
    for (let row = Math.max(0, Math.ceil(down - reach)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const away = ((row - down) * (row - down) + (column - across) * (column - across)) / (reach * reach);
        if (away < 1) costs[row * width + column] += cost * (1 - away);
      }
    }
  }

  /** A point costs more near obstacles, and most off the board. */
  costAt(x: number, y: number): number {
    const width = this.#width;
    const column = (x * SPOTS) | 0;
    const row = (y * SPOTS) | 0;
    if (column < 1 || row < 1 || column > width - 2 || row > this.#height - 2) return OFF_BOARD;
    return this.#costs[row * width + column] + (column % SPOTS < 3 && row % SPOTS < 3 ? NUMBER : 0);
  }
}

/** Counts the crests of a snake. Waves are longer on a large board, whose squares are drawn small. */
function countCrests({ length }: Course, shape: Shape): number {
  return Math.max(2, Math.round(length / clamp(sideOf(shape) / 16, 0.8, 2.4)));
}

/** The wave is narrow enough to stay on the board wherever it lies. */
export function evenCrests(line: Course, shape: Shape): number[] {
  const sway = Math.min(0.34, 0.15 * line.length);
  return Array.from({ length: countCrests(line, shape) }, (_, index) => (index % 2 === 0 ? sway : -sway));
}

/** A way from a snake's head to one of its crests. */
interface Way {
  readonly cost: number;
  readonly lane: number;
  /** The side to which it swings next, 1 or -1. */
  readonly towards: number;
  readonly before: Way | null;
}

/** Puts a way into a short list of the cheapest, unless a cheaper one leads to the same lane. */
function keep(ways: Way[], way: Way): void {
  let place = 0;
  for (; place < ways.length && ways[place].cost <= way.cost; place++) {
    if (ways[place].lane === way.lane && ways[place].towards === way.towards) return;
  }
  ways.splice(place, 0, way);
  if (ways.length > KEPT_WAYS) ways.pop();
}

/** Tells whether a wave keeps to the board, which the few spots that routing tries cannot promise. */
function staysOnBoard({ start, length, pointAt }: Course, crests: readonly number[], shape: Shape): boolean {
  const wave = courseBetween(start, pointAt(length), crests);
  return stepsWithin([0, length], 0.25, 0.25).every((along) => {
    const { x, y } = wave.pointAt(along);
    return Math.min(x, y, shape.columns - x, shape.rows - y) > 0.1;
  });
}

/** Bends a wave along a line so that it avoids obstacles and still looks like a snake. */
export function routeCrests(line: Course, shape: Shape, obstacles: Obstacles): number[] {
  const { start, heading, length } = line;
  const count = countCrests(line, shape);
  const laneWidth = (0.155 * length) / count;
  /** `crest` counts along the line, and `lane` sideways from it. */
  const costAt = (crest: number, lane: number): number => {
    const along = ((crest + 0.5) * length) / count;
    const sway = lane * laneWidth;
    return obstacles.costAt(
      start.x + heading.x * along - heading.y * sway,
      start.y + heading.y * along + heading.x * sway,
    );
  };
  let ways: Way[] = [];
  for (const lane of FIRST_LANES) {
    const cost = 2 * costAt(0, lane) + (Math.abs(lane) - USUAL_SWING / 2) ** 2;
    keep(ways, { lane, towards: -Math.sign(lane), before: null, cost });
  }
  for (let crest = 1; crest < count; crest++) {
    const next: Way[] = [];
    for (let index = 0; index < ways.length; index++) {
      const before = ways[index];
      for (let crossed = 1; crossed <= SWING_COSTS.length; crossed++) {
        const lane = before.lane + crossed * before.towards;
        // The last crest is drawn towards the line, so that the tail has no sharp hook.
        let cost = before.cost + SWING_COSTS[crossed - 1] + (crest === count - 1 ? 0.4 : 0.04) * lane * lane;
        const limit = next.length < KEPT_WAYS ? Infinity : next[KEPT_WAYS - 1].cost;
        if (cost >= limit || lane * before.towards > LANES) continue;
        cost += 2 * (costAt(crest, lane) + costAt(crest - 0.5, (before.lane + lane) / 2));
        if (cost < limit) keep(next, { lane, towards: -before.towards, before, cost });
      }
    }
    ways = next;
  }
  const crests: number[] = [];
  for (let way: Way | null = ways[0]; way; way = way.before) crests.push(way.lane * laneWidth);
  crests.reverse();
  return staysOnBoard(line, crests, shape) ? crests : evenCrests(line, shape);
}
