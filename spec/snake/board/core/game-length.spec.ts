import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { simulate } from '../../../../src/snake/analysis/core/simulate.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { lengthCurveOf } from '../../../../src/snake/board/core/game-length.ts';
import { chainOf } from '../../../../src/snake/board/core/odds/chain.ts';
import { boardOf } from '../../arbitrary-board.ts';

const BOARD = boardOf(5, [3, 16], [9, 22], [17, 5], [24, 12]);
const curveOf = (board, rules, budget = 1e8) => finish(lengthCurveOf(plainGame(board, rules), rules, budget));
const play = (rules, options, seed = 1) =>
  finish(
    simulate(
      chainOf(plainGame(BOARD, rules), rules.start),
      { players: 1, budget: 1e8, ...options },
      seededRandom(seed),
    ),
  );

describe('The curve of game lengths', () => {
  it('is geometric in rounds when each turn wins one time in six', () => {
    const { curve, mean, median } = curveOf(boardOf(1), { finish: 'exact', players: 2 });
    for (let round = 1; round < curve.length; round++)
      expect(curve[round]).toBeCloseTo((25 / 36) ** (round - 1) * (11 / 36), 12);
    expect([curve.length - 1, median]).toEqual([15, 2]);
    expect(mean).toBeCloseTo(36 / 11, 10);
  });

  it('is empty if dice cannot win, and stops at its budget', () => {
    const walled = boardOf(4, ...[8, 9, 10, 11, 12, 13].map((from) => [from, 1]));
    expect(curveOf(walled, {}).curve).toEqual([]);
    expect(curveOf(boardOf(30), {}, 1e4).median).toBe('out-of-reach');
  });
});

describe('Played games', () => {
  for (const rules of [{}, { finish: 'bounce', players: 4 }, { finish: 'exact', dice: [4], start: 9 }]) {
    it(`follow the exact curve under ${JSON.stringify(rules)}`, () => {
      const [{ curve }, games] = [curveOf(BOARD, rules), 20000];
      const { counts } = play(rules, { games, players: rules.players ?? 1, rounds: curve.length - 1 });
      expect(counts.length).toBe(curve.length);
      curve.forEach((chance, length) => {
        expect(Math.abs(counts[length] - games * chance)).toBeLessThanOrEqual(
          4.5 * Math.sqrt(games * chance),
        );
      });
    });
  }

  it('repeat for a seed, and are given up past the budget', () => {
    const options = { games: 100, rounds: 50 };
    expect(play({}, options)).toEqual(play({}, options));
    expect(play({}, options)).not.toEqual(play({}, options, 2));
    expect(play({}, { ...options, budget: 100 })).toBeNull();
  });
});
