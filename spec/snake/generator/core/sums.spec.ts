import { plainGame, withSquares, wordsOf } from '../../../../src/snake/board/core/game.ts';
import {
  dealSums,
  parseNumbers,
  parseSumChoice,
  SUM_KINDS,
  withNewSums,
  withoutSums,
} from '../../../../src/snake/generator/core/sums.ts';
import { boardOf } from '../../arbitrary-board.ts';

const WORK = {
  plus: ['+', (first, second) => first + second],
  minus: ['−', (first, second) => first - second],
  times: ['×', (first, second) => first * second],
  divide: ['÷', (first, second) => first / second],
};
const textsOf = (choice, count, seed) =>
  dealSums(parseSumChoice(choice), count, seed).map(({ text }) => text);

describe('Sums', () => {
  for (const kind of SUM_KINDS) {
    it(`of the kind ${kind} have right, positive answers, and come again only after a hundred`, () => {
      const [sign, work] = WORK[kind];
      for (const { text, answer } of dealSums(parseSumChoice(kind), 225, 7)) {
        const [first, shown, second] = text.split(' ');
        expect([shown, answer]).toEqual([sign, `${work(Number(first), Number(second))}`]);
        expect(answer).toMatch(/^[1-9]\d*$/);
      }
      const sums = textsOf(kind, 225, 7);
      expect([0, 100, 200].map((from) => new Set(sums.slice(from, from + 100)).size)).toEqual([100, 100, 25]);
    });
  }

  it('are the same for a seed, and others for another', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => textsOf('times', 16, seed));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('come from the chosen tables and range', () => {
    expect(textsOf('divide:2,5:11-12', 4, 1).sort()).toEqual(['22 ÷ 2', '24 ÷ 2', '55 ÷ 5', '60 ÷ 5']);
  });

  it('are chosen by numbers as people type them', () => {
    expect(parseNumbers(' 10; 2 – 4, 3 7,')).toEqual([2, 3, 4, 7, 10]);
    for (const text of ['', '0', '101', '5-2', '2-', '-2', '2.5', 'two', '1-2-3'])
      expect(parseNumbers(text)).withContext(text).toBeNull();
    for (const text of ['root', 'times:', 'times:2:3:4']) expect(parseSumChoice(text)).toBeNull();
  });
});

describe('New sums in a game', () => {
  const game = withSquares(plainGame(boardOf(3, [2, 7])), [
    [3, { text: 'Clap' }],
    [4, { action: { kind: 'miss' } }],
    [5, { picture: 'cow' }],
  ]);
  const plus = withNewSums(game, parseSumChoice('plus'), 1);

  it('go only on free squares where a pawn can rest', () => {
    expect([...wordsOf(plus, 'answer').keys()]).toEqual([1, 6, 7, 8]);
    expect(withoutSums(plus)).toEqual(game);
  });

  it('replace the old ones', () => {
    const times = parseSumChoice('times');
    expect(withNewSums(plus, times, 2)).toEqual(withNewSums(game, times, 2));
  });
});
