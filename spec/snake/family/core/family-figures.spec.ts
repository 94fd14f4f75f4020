import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish as finishTask } from '../../../../src/common/core/task.ts';
import { chainOf } from '../../../../src/snake/board/core/odds/chain.ts';
import { estimateOf } from '../../../../src/snake/board/core/odds/estimate.ts';
import { groupFiguresOf } from '../../../../src/snake/board/core/odds/group.ts';
import { applyFamilyIntent, startFamily } from '../../../../src/snake/family/core/update.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { setupOf } from '../../play-family.ts';

const BOARD = boardOf(4, [2, 9], [13, 3], [15, 8]);
const GAMES = 2000;

const SQUARES = {
  4: { action: { kind: 'miss' } },
  6: { action: { kind: 'again' } },
  11: { action: { kind: 'move', by: -5 } },
};
const CASES = [
  ['the usual rules', 2, { dice: [6] }],
  ['an exact finish, and a six again', 3, { finish: 'exact', sixAgain: true }],
  ['a bounce, and a six to start', 4, { finish: 'bounce', sixToStart: true }],
  ['actions, and a six again', 2, { squares: SQUARES, sixAgain: true }],
  ['actions, alone', 1, { squares: SQUARES, dice: [6] }],
  ['actions, and two dice', 3, { squares: SQUARES, dice: [3, 4], finish: 'bounce' }],
];

/** Plays a game between computers, and gives its winner and its turns. A missed turn counts, and a second roll does not. */
function playOut(start, dice) {
  let [family, turns] = [start, 1];
  while (family.match.winner === null) {
    const update = applyFamilyIntent(family, { kind: 'computer-roll' }, dice);
    turns += update.events.filter(
      ({ kind, again }) => kind === 'missed' || (kind === 'turn' && !again),
    ).length;
    family = update.family;
  }
  return { winner: family.match.winner, turns, rounds: Math.ceil(turns / family.setup.players.length) };
}

/** Gives the mean of some samples. */
const meanOf = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** Expects the mean of some samples to lie within four standard errors of an exact figure. */
function expectMean(samples, exact, name) {
  const mean = meanOf(samples);
  const error = Math.sqrt(meanOf(samples.map((sample) => (sample - mean) ** 2)) / samples.length);
  expect(Math.abs(mean - exact))
    .withContext(`${name}: played ${mean}, exact ${exact}`)
    .toBeLessThan(4 * error + 1e-9);
}

describe('the figures of a group', () => {
  CASES.forEach(([name, players, rules], index) => {
    it(`agree with seeded games of ${players} with ${name}`, () => {
      const { family } = startFamily(setupOf(BOARD, '*'.repeat(players), rules));
      const exact = finishTask(groupFiguresOf(family.match.setup.game, { players }, 1e7));
      const dice = seededRandom(index);
      const games = Array.from({ length: GAMES }, () => playOut(family, dice));
      const rounds = games.map((game) => game.rounds).sort((first, second) => first - second);
      expectMean(rounds, exact.meanRounds, 'rounds');
      expectMean(
        games.map(({ turns }) => turns),
        exact.meanTurns,
        'turns',
      );
      for (let seat = 0; seat < players; seat++)
        expectMean(
          games.map(({ winner }) => Number(winner === seat)),
          exact.seatChances[seat],
          `seat ${seat}`,
        );
      expect(exact.nineInTen).toBeGreaterThanOrEqual(rounds[0.87 * GAMES]);
      expect(exact.nineInTen).toBeLessThanOrEqual(rounds[0.93 * GAMES]);
    });
  });

  for (const [name, players, rules] of [
    ['alone', 3, { dice: [3] }],
    ['with actions and a six again', 4, { squares: SQUARES, sixAgain: true }],
  ]) {
    it(`are estimated as seeded games play, for bumping ${name}`, () => {
      const { family } = startFamily(setupOf(BOARD, '*'.repeat(players), { ...rules, bump: true }));
      const estimate = finishTask(estimateOf(chainOf(family.match.setup.game), players));
      const dice = seededRandom(players);
      const games = Array.from({ length: GAMES }, () => playOut(family, dice));
      expectMean(
        games.map(({ rounds }) => rounds),
        estimate.meanRounds,
        'rounds',
      );
      expectMean(
        games.map(({ turns }) => turns),
        estimate.meanTurns,
        'turns',
      );
      for (let seat = 0; seat < players; seat++)
        expectMean(
          games.map(({ winner }) => Number(winner === seat)),
          estimate.seatChances[seat],
          `seat ${seat}`,
        );
    });
  }
});
