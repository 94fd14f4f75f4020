import { type Box, clamp, type Point } from '../../../common/view/geometry.ts';
import { isLadder } from '../../board/core/board.ts';
import { stepsWithin } from '../../board/view/jumps/curve.ts';
import { bellyOf, sectionsAt } from '../../board/view/jumps/snake-art.ts';
import type { PaperJump } from './paper-jumps.ts';

/** A piece of something drawn, and how bad it is to hide it. */
interface Disc extends Point {
  readonly radius: number;
  readonly weight: number;
}

const STEP = 0.08;
/** Hiding an end of a jump is this much worse than hiding a piece of its middle. */
const END_WEIGHT = 40;

/** Where things lie on a board, in board units, so that numbers, tags and arrows can keep off them. */
export class Cover {
  /** The discs that reach into each square, by its row and column. */
  readonly #discs = new Map<number, Disc[]>();
  readonly #columns: number;

  /** Starts with some jumps. */
  constructor(columns: number, jumps: readonly PaperJump[]) {
    this.#columns = columns;
    for (const { jump, course, brush } of jumps) {
      const places = stepsWithin([0, course.length], 0, STEP);
      const ladder = isLadder(jump);
      for (const { x, y, radius } of sectionsAt(course, places, bellyOf(course, brush)))
        this.add({ x, y }, (ladder ? 0.16 * brush.girth : radius) + brush.edge, 1);
      this.add(course.start, (ladder ? 0.18 : 0.25) * (0.3 + 0.7 * brush.girth), END_WEIGHT);
      this.add(course.pointAt(course.length), (ladder ? 0.2 : 0.08) * brush.girth, END_WEIGHT);
    }
  }

  /** Notes one more disc. */
  add({ x, y }: Point, radius: number, weight = END_WEIGHT): void {
    const disc = { x, y, radius, weight };
    for (let row = Math.floor(y - radius); row <= y + radius; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius; column++) {
        const key = row * this.#columns + column;
        const discs = this.#discs.get(key) ?? [];
        discs.push(disc);
        this.#discs.set(key, discs);
      }
    }
  }

  /** Tells how much a box within one square would hide: 0 if nothing. */
  under({ x, y, width, height }: Box): number {
    const discs =
      this.#discs.get(Math.floor(y + height / 2) * this.#columns + Math.floor(x + width / 2)) ?? [];
    return discs.reduce((sum, disc) => {
      const gap = Math.hypot(clamp(disc.x, x, x + width) - disc.x, clamp(disc.y, y, y + height) - disc.y);
      return sum + disc.weight * Math.max(0, disc.radius - gap);
    }, 0);
  }
}
