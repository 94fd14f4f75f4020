import { between, distance, type Point } from '../../../../common/view/geometry.ts';
import { isLadder, type Jump, jumpsInPlay } from '../../core/board.ts';
import type { Game } from '../../core/game.ts';
import { cornerOf } from '../layout.ts';
import { filledSquares, spotOf } from '../squares/square-plan.ts';
import { type Course, courseThrough, stepsWithin } from './curve.ts';

/** The map has this many nodes to a square, each way. The first lies on the square's edge, in the lane. */
const NODES = 6;
/** What a step costs, beyond 1, on each kind of ground. */
const COST = { contents: 200, number: 25, end: 40, jump: 5, frame: 0.2 };
/** A way is looked for this many nodes beyond the box that holds its ends. */
const DETOUR = 2 * NODES;
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
/** A finished line has points this far apart, in board units. */
const GRAIN = 0.04;
/** How far a snake swings in a lane and on bare squares, and the length of its wave. */
const SWING = { lane: 0.022, open: 0.15, length: 1.05 };

/** Spreads points evenly along a line. */
function spread(corners: readonly Point[]): Point[] {
  const { length, pointAt } = courseThrough(corners);
  const count = Math.ceil(length / GRAIN);
  return Array.from({ length: count + 1 }, (_, index) => pointAt((length * index) / count));
}

/** Evens out a row of values, each with its neighbours, and keeps the first and last. */
function evenOut(values: readonly number[], rounds: number): readonly number[] {
  if (rounds === 0) return values;
  const last = values.length - 1;
  const next = values.map((value, at) => (at % last ? (values[at - 1] + value + values[at + 1]) / 3 : value));
  return evenOut(next, rounds - 1);
}

/** Rounds the corners of a line of evenly spread points. */
function rounded(points: readonly Point[], rounds: number): Point[] {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)].map((row) => evenOut(row, rounds));
  return xs.map((x, index) => ({ x, y: ys[index] }));
}

/** Finds ways for a game's jumps, one after another: across bare squares, and along the lanes between filled ones. */
export class Lanes {
  readonly #game: Game;
  readonly #width: number;
  readonly #height: number;
  readonly #costs: Float32Array;

  /** Maps what jumps must keep clear of: the frame, the numbers, the squares' contents, and each other's ends. */
  constructor(game: Game) {
    this.#game = game;
    [this.#width, this.#height] = [game.columns * NODES + 1, game.rows * NODES + 1];
    this.#costs = new Float32Array(this.#width * this.#height).map((_, node) => {
      const [x, y] = [node % this.#width, Math.floor(node / this.#width)];
      if (x % (this.#width - 1) === 0 || y % (this.#height - 1) === 0) return 1 + COST.frame;
      return y % NODES === 1 && [1, 2].includes(x % NODES) ? COST.number : 1;
    });
    for (const square of filledSquares(game)) {
      this.#mark(square, [1, 5], [2, 5], COST.contents);
      this.#mark(square, [2, 4], [1, 1], COST.number);
    }
    for (const { from, to } of jumpsInPlay(game)) {
      // A snake sets out away from its tag, so that the tag does not cover its neck.
      this.#mark(from, [3, 4], [1, to < from ? 2 : 1], COST.number);
      for (const end of [from, to]) this.#costs[this.#nodeAt(spotOf(game, end))] += COST.end;
    }
  }

  /** Lays a jump along the cheapest way, which later jumps then avoid. */
  lay(jump: Jump): Course {
    const [start, end] = [spotOf(this.#game, jump.from), spotOf(this.#game, jump.to)];
    const way = [start, ...this.#search(start, end).slice(1, -1), end];
    const line = rounded(spread(this.#pullTight(way)), 12);
    const points = isLadder(jump) ? line : this.#wriggle(line);
    for (const node of new Set(points.map((point) => this.#nodeAt(point)))) this.#costs[node] += COST.jump;
    return courseThrough(points);
  }

  /** Adds a cost to a block of a square's nodes, given by its first and last column and row. */
  #mark(square: number, [left, right]: number[], [top, bottom]: number[], cost: number): void {
    const corner = this.#nodeAt(cornerOf(this.#game, square));
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) this.#costs[corner + y * this.#width + x] += cost;
    }
  }

  /** Finds the node nearest to a point. */
  #nodeAt({ x, y }: Point): number {
    return Math.round(y * NODES) * this.#width + Math.round(x * NODES);
  }

  /** Finds the cheapest way from node to node. A slanting step pays for the corners that it cuts. */
  #search(start: Point, end: Point): Point[] {
    const [width, costs] = [this.#width, this.#costs];
    const [first, last] = [this.#nodeAt(start), this.#nodeAt(end)];
    const left = Math.max(0, Math.min(start.x, end.x) * NODES - DETOUR);
    const right = Math.min(width - 1, Math.max(start.x, end.x) * NODES + DETOUR);
    const top = Math.max(0, Math.min(start.y, end.y) * NODES - DETOUR);
    const bottom = Math.min(this.#height - 1, Math.max(start.y, end.y) * NODES + DETOUR);
    const totals = new Float64Array(costs.length).fill(Infinity);
    const before = new Int32Array(costs.length);
    totals[last] = 0;
    // A set visits what is added while it is being walked, so it serves as the queue.
    const queue = new Set([last]);
    for (const node of queue) {
      queue.delete(node);
      for (let index = 0; index < STEPS.length; index++) {
        const { x, y } = STEPS[index];
        const column = (node % width) + x;
        const row = Math.floor(node / width) + y;
        if (column < left || column > right || row < top || row > bottom) continue;
        const next = row * width + column;
        const cut = x && y && Math.max(costs[node + x], costs[node + y * width]) >= COST.number;
        const total = totals[node] + costs[next] * (x && y ? Math.SQRT2 : 1) + (cut ? COST.number : 0);
        if (total >= totals[next]) continue;
        totals[next] = total;
        before[next] = node;
        queue.add(next);
      }
    }
    const nodes = [first];
    for (let node = first; node !== last; node = before[node]) nodes.push(before[node]);
    return nodes.map((node) => ({ x: (node % width) / NODES, y: Math.floor(node / width) / NODES }));
  }

  /** Finds the dearest of the nodes that a jump through a point would touch. */
  #costNear({ x, y }: Point, reach: number): number {
    const { columns, rows } = this.#game;
    if (x < reach || y < reach || x > columns - reach || y > rows - reach) return COST.contents;
    return STEPS.reduce(
      (most, step) =>
        Math.max(most, this.#costs[this.#nodeAt({ x: x + step.x * reach, y: y + step.y * reach })]),
      0,
    );
  }

  /** Straightens a way wherever the ground is clear. */
  #pullTight(way: readonly Point[]): Point[] {
    /** Tells whether a straight line touches nothing but other jumps. Near its ends it may touch a number. */
    const isClear = (from: Point, to: Point): boolean => {
      const length = distance(from, to);
      return stepsWithin([0, length - 0.08], 0.08, 0.04).every((along) => {
        const nearEnd = Math.min(along, length - along) < 0.2;
        return (
          this.#costNear(between(from, to, along / length), 0.13) < (nearEnd ? COST.contents : COST.number)
        );
      });
    };
    const corners = [way[0]];
    for (let from = 0, to = 1; to < way.length; from = to++) {
      // Shorter cuts only shave corners, which rounding does better.
      for (let far = from + 4; far < way.length && isClear(way[from], way[far]); far++) to = far;
      corners.push(way[to]);
    }
    return corners;
  }

  /** Adds a snake's wave to a line, as wide as there is room for. */
  #wriggle(line: readonly Point[]): Point[] {
    const last = line.length - 1;
    const room = line.map((point) => (this.#costNear(point, 0.17) < COST.number ? SWING.open : SWING.lane));
    const swings = evenOut([0, ...room.slice(1, -1), 0], 20);
    return line.map(({ x, y }, index) => {
      const [back, ahead] = [line[Math.max(0, index - 1)], line[Math.min(last, index + 1)]];
      const wave = Math.sin((2 * Math.PI * index * GRAIN) / SWING.length);
      const sway = (swings[index] * wave) / distance(back, ahead);
      return { x: x - (ahead.y - back.y) * sway, y: y + (ahead.x - back.x) * sway };
    });
  }
}
