import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { seededRandom } from '../../../src/common/core/random.ts';

describe('A seeded source', () => {
  for (const highest of [1, 2, 6, 9603, 2 ** 31 + 5, 2 ** 32])
    it(`draws from 1 to ${highest} what pure-rand draws, as released seeds need`, () => {
      const [random, generator] = [seededRandom(7), mersenne(7)];
      const draws = (draw) => Array.from({ length: 200 }, draw);
      expect(draws(() => random(1, highest))).toEqual(draws(() => uniformInt(generator, 1, highest)));
    });
});
