import { SUM_KINDS, sumsFor } from '../../../../src/snake/paper/core/sums.ts';

const WORK = {
  plus: ['+', (first, second) => first + second],
  minus: ['−', (first, second) => first - second],
  times: ['×', (first, second) => first * second],
};

describe('Sums', () => {
  for (const kind of SUM_KINDS) {
    it(`of the kind ${kind} have right, positive answers, and come again only after a hundred`, () => {
      const { labels, answers } = sumsFor(kind, 225, 7);
      const [sign, work] = WORK[kind];
      expect([...labels.keys()]).toEqual(Array.from({ length: 225 }, (_, index) => index + 1));
      for (const [square, sum] of labels) {
        const [first, shown, second] = sum.split(' ');
        expect([shown, answers.get(square)]).toEqual([sign, work(Number(first), Number(second))]);
        expect(answers.get(square)).toBeGreaterThan(0);
      }
      const sums = [...labels.values()];
      expect([0, 100, 200].map((from) => new Set(sums.slice(from, from + 100)).size)).toEqual([100, 100, 25]);
    });
  }

  it('are the same for a seed, and others for another', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => [...sumsFor('times', 16, seed).labels.values()]);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});
