import { finish } from '../../../../src/common/core/task.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { groupFiguresOf } from '../../../../src/snake/board/core/odds/group.ts';
import { describeForecast } from '../../../../src/snake/family/view/setup-wording.ts';

/** Words the forecast for two players on a board of side 5. */
function forecastOf(pairs, budget = 1e6) {
  const board = { columns: 5, rows: 5, jumps: pairs.map(([from, to]) => ({ from, to })) };
  return describeForecast(
    finish(
      groupFiguresOf(
        plainGame(board, { players: 2, finish: 'pass' }),
        { players: 2, finish: 'pass' },
        budget,
      ),
    ),
  );
}

const WALL = [13, 14, 15, 16, 17, 18].map((from) => [from, from - 6]);

describe('The forecast of a family game', () => {
  it('gives the time at ten seconds a turn, in a unit that suits it', () => {
    const told = (meanTurns) =>
      describeForecast({ meanTurns, meanRounds: 17.6, seatChances: [1], nineInTen: 26 });
    expect([1, 68.8, 1080, 1e9].map((turns) => told(turns).headline)).toEqual([
      'About 1 minute',
      'About 11 minutes',
      'About 3 hours',
      'More than a day',
    ]);
    expect(told(68.8).detail).toBe('18 rounds on average. 9 in 10 games end by round 26.');
    expect(told(1e9).detail).toBe('');
  });

  it('tells a board that cannot be won from one that can trap, and from one that is out of reach', () => {
    expect(forecastOf(WALL).headline).toBe('Nobody can win');
    expect(forecastOf([...WALL, [1, 20]]).headline).toBe('It may never end');
    expect(forecastOf([], 0).headline).toBe('A very long game');
  });
});
