import { mersenne } from 'pure-rand/generator/mersenne';

const OUTCOMES = 2 ** 32;

/** Draws a whole number from `lowest` to `highest`, both included, with equal chances. There are at most 2³² of them. */
export type Random = (lowest: number, highest: number) => number;

/** Makes a repeatable source. It is a Mersenne Twister because xoroshiro starts in patterns on small seeds. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  // This draws what pure-rand's `uniformInt` draws, without its `%`, which is slow beyond 31 bits.
  return (lowest, highest) => {
    const count = highest - lowest + 1;
    let drawn: number;
    let start: number;
    do {
      drawn = generator.next() + OUTCOMES / 2;
      start = Math.floor(drawn / count) * count;
    } while (start + count > OUTCOMES);
    return lowest + (drawn - start);
  };
}

/** Reads a whole number of any size as a 32-bit seed; anything else gives null. */
export function parseSeed(text: string): number | null {
  return /^[+-]?\d+$/.test(text) ? Number(BigInt.asUintN(32, BigInt(text))) : null;
}

/** Shuffles a copy, so the list itself is not changed. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const other = random(0, last);
    [copy[last], copy[other]] = [copy[other], copy[last]];
  }
  return copy;
}
