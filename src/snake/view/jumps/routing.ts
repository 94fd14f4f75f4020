import { clamp, type Point } from '../../../common/view/geometry.ts';
import { type Course, swing } from './curve.ts';

/** Obstacles are kept on a raster with this many spots to a square, each way. */
const SPOTS = 6;
/** A crest lies in one of these many lanes to either side of the straight line. */
const LANES = 5;
const LANE_COUNT = 2 * LANES + 1;
/** From one crest to the next a snake would like to cross this many lanes, and crosses at most that many. */
const USUAL_SWING = 3.2;
const WIDEST_SWING = 5;
/** The cost of a spot off the board, and of one on a number. */
const OFF_BOARD = 1000;
const NUMBER = 3;
/** Where a wave is tried, between two crests. */
const SHARES = [0.25, 0.5, 0.75, 1];
const SWINGS = SHARES.map(swing);

/** What snakes should keep clear of: a cost for each spot of a board, which starts with its edge and numbers. */
export class Obstacles {
  readonly #width: number;
  readonly #costs: Float32Array;

  /** Starts with a board that has no jumps. */
  constructor(side: number) {
    this.#width = side * SPOTS;
    this.#costs = new Float32Array(this.#width ** 2);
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
    const bottom = Math.min(width - 1, down + reach);
    for (let row = Math.max(0, Math.ceil(down - reach)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const away = ((row - down) * (row - down) + (column - across) * (column - across)) / (reach * reach);
        if (away < 1) costs[row * width + column] += cost * (1 - away);
      }
    }
  }

  /** Gives the cost of passing through a point. */
  costAt(x: number, y: number): number {
    const width = this.#width;
    const column = (x * SPOTS) | 0;
    const row = (y * SPOTS) | 0;
    if (column < 1 || row < 1 || column > width - 2 || row > width - 2) return OFF_BOARD;
    return this.#costs[row * width + column] + (column % SPOTS < 3 && row % SPOTS < 3 ? NUMBER : 0);
  }
}

/** Counts the crests of a snake. Waves are longer on a large board, whose squares are drawn small. */
function countCrests({ length }: Course, side: number): number {
  return Math.max(2, Math.round(length / clamp(side / 16, 0.8, 2.4)));
}

/** Gives the crests of an even wave, narrow enough to stay on the board wherever it lies. */
export function evenCrests(line: Course, side: number): number[] {
  const sway = Math.min(0.34, 0.15 * line.length);
  return Array.from({ length: countCrests(line, side) }, (_, index) => (index % 2 === 0 ? sway : -sway));
}

/** A way from a snake's head to one of its crests. */
interface Way {
  readonly cost: number;
  readonly lane: number;
  readonly before: Way | null;
}

/** Finds the cheapest wave along a line that first swings to one side (1 or -1), crest by crest. */
function cheapestWay(
  line: Course,
  count: number,
  laneWidth: number,
  first: number,
  obstacles: Obstacles,
): Way {
  const { start, heading, length } = line;
  /** Gives the cost of swinging between two lanes on the way to a crest, as far as that is part of the snake. */
  const costOf = (crest: number, from: number, to: number): number => {
    let cost = 0;
    for (let index = crest === 0 ? 2 : 0; index < (crest === count ? 1 : 4); index++) {
      const along = ((crest - 0.5 + SHARES[index]) * length) / count;
      const sway = (from + (to - from) * SWINGS[index]) * laneWidth;
      cost += obstacles.costAt(
        start.x + heading.x * along - heading.y * sway,
        start.y + heading.y * along + heading.x * sway,
      );
    }
    return cost;
  };
  let ways: Way[] = [];
  for (let lane = -3; lane <= 3; lane++) {
    ways.push({ lane, before: null, cost: costOf(0, -lane, lane) + (lane * first - USUAL_SWING / 2) ** 2 });
  }
  for (let crest = 1; crest < count; crest++) {
    const towards = crest % 2 === 0 ? first : -first;
    const best: Way[] = new Array(LANE_COUNT);
    for (const before of ways) {
      for (let crossed = 1; crossed <= WIDEST_SWING; crossed++) {
        const lane = before.lane + crossed * towards;
        if (lane < -LANES || lane > LANES) break;
        const rival = best[lane + LANES]?.cost ?? Infinity;
        let cost = before.cost + 1.1 * (crossed - USUAL_SWING) ** 2 + 0.04 * lane * lane;
        if (cost < rival) cost += costOf(crest, before.lane, lane);
        if (cost < rival) best[lane + LANES] = { lane, before, cost };
      }
    }
    ways = best.filter(Boolean);
  }
  return ways
    .filter(({ lane }) => Math.abs(lane) <= 3)
    .map(({ lane, before, cost }) => ({
      lane,
      before,
      cost: cost + costOf(count, lane, -lane) + 0.2 * lane * lane,
    }))
    .reduce((best, way) => (way.cost < best.cost ? way : best));
}

/** Gives the crests of the wave along a line that best keeps clear of obstacles, and still looks like a snake. */
export function routeCrests(line: Course, side: number, obstacles: Obstacles): number[] {
  const count = countCrests(line, side);
  const laneWidth = (0.155 * line.length) / count;
  const right = cheapestWay(line, count, laneWidth, 1, obstacles);
  const left = cheapestWay(line, count, laneWidth, -1, obstacles);
  const crests: number[] = [];
  for (let way: Way | null = right.cost < left.cost ? right : left; way; way = way.before) {
    crests.push(way.lane * laneWidth);
  }
  return crests.reverse();
}
