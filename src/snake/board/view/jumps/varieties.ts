import type { Point } from '../../../../common/view/geometry.ts';
import { type Shape, sideOf } from '../../core/board.ts';

/** Snakes and ladders each come in this many varieties, from the lightest to the darkest. */
export const VARIETIES = 6;

/** Jumps are noted on a raster with this many spots to a square, each way. */
const SPOTS = 3;
/** What it costs for two jumps to meet, by how many varieties apart they are. */
const CLASH = [1e6, 60, 14, 3, 0, 0];
/** The same for a snake and a ladder, which are told apart more easily than two of a kind. */
const MIXED_CLASH = [40, 6, 1, 0, 0, 0];
/** Other things being equal, the stronger colours come first. */
const RELUCTANCE = [0.9, 0.2, 0, 0.1, 0.3, 0.8];

/** Deals out varieties so that jumps which meet are as unlike as they can be, and all varieties get used. */
export class VarietyDealer {
  readonly #width: number;
  /** For each spot, a bit for each variety of snake that is near it, then one for each variety of ladder. */
  readonly #near: Uint16Array;
  readonly #dealt = new Uint16Array(2 * VARIETIES);

  /** Starts with a board that has no jumps. */
  constructor(shape: Shape) {
    this.#width = sideOf(shape) * SPOTS + 2;
    this.#near = new Uint16Array(this.#width ** 2);
  }

  /** Picks the variety of the jump that passes through some points, at most a third of a square apart. */
  deal(trail: readonly Point[], ladder: boolean): number {
    const width = this.#width;
    const near = this.#near;
    const spots = trail.map((at) => ((at.y * SPOTS + 1) | 0) * width + ((at.x * SPOTS + 1) | 0));
    const met = new Uint16Array(2 * VARIETIES);
    for (let index = 0; index < spots.length; index++) {
      for (let bits = near[spots[index]]; bits > 0; bits &= bits - 1) met[31 - Math.clz32(bits & -bits)]++;
    }
    const own = ladder ? VARIETIES : 0;
    const costs = RELUCTANCE.map((reluctance, variety) => reluctance + this.#dealt[own + variety]);
    for (let other = 0; other < VARIETIES; other++) {
      const alike = Math.sqrt(met[own + other]);
      const mixed = Math.sqrt(met[VARIETIES - own + other]);
      for (let variety = 0; alike + mixed > 0 && variety < VARIETIES; variety++) {
        const apart = Math.abs(variety - other);
        costs[variety] += alike * CLASH[apart] + mixed * MIXED_CLASH[apart];
      }
    }
    const variety = costs.indexOf(Math.min(...costs));
    this.#dealt[own + variety]++;
    const bit = 1 << (own + variety);
    for (let index = 0; index < spots.length; index++) {
      const spot = spots[index];
      for (let middle = spot - width; middle <= spot + width; middle += width) {
        near[middle - 1] |= bit;
        near[middle] |= bit;
        near[middle + 1] |= bit;
      }
    }
    return variety;
  }
}
