import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { simulate } from '../../../../src/snake/analysis/core/simulate.ts';
import { tableOf } from '../../../../src/snake/analysis/core/tables.ts';
import { plainGame, withRules, withSquares } from '../../../../src/snake/board/core/game.ts';
import { lengthCurveOf } from '../../../../src/snake/board/core/game-length.ts';
import { analyze } from '../../../../src/snake/board/core/odds/analysis.ts';
import { chainOf } from '../../../../src/snake/board/core/odds/chain.ts';
import { groupFiguresOf } from '../../../../src/snake/board/core/odds/group.ts';
import { trafficOf } from '../../../../src/snake/board/core/odds/traffic.ts';
import { findWarnings } from '../../../../src/snake/board/core/odds/warnings.ts';
import { FINISHES } from '../../../../src/snake/board/core/rules.ts';
import { step, trackOf } from '../../../../src/snake/board/core/step.ts';
import { slowGame } from '../../slow-turns.ts';

const near = (expected, error = 1e-9) => ({
  asymmetricMatch: (actual) => Math.abs(actual - expected) <= error * expected + 1e-11,
  jasmineToString: () => `about ${expected}`,
});

/** Makes a game of one column. An action is a kind, or the number of a `move`. */
const gameOf = (rows, jumps, actions, rules = {}) =>
  withSquares(
    plainGame({ columns: 1, rows, jumps: jumps.map(([from, to]) => ({ from, to })) }, rules),
    Object.entries(actions).map(([square, kind]) => [
      Number(square),
      { action: typeof kind === 'number' ? { kind: 'move', by: kind } : { kind } },
    ]),
  );

const faces = fc.integer({ min: 1, max: 6 });
const arbitraryRules = fc.oneof(
  fc.record({ finish: fc.constantFrom(...FINISHES), sixAgain: fc.boolean(), sixToStart: fc.boolean() }),
  fc.record({ finish: fc.constantFrom(...FINISHES), dice: fc.array(faces, { minLength: 1, maxLength: 2 }) }),
);
const part = fc.tuple(fc.constantFrom(null, null, 'miss', 'again', 'jump', 'move'), fc.nat(99));

/** Generates a legal game with any rules and actions, and a square to start on. */
const arbitraryGame = (mostSquares) =>
  fc
    .tuple(fc.array(part, { maxLength: mostSquares - 1, size: 'max' }), arbitraryRules, fc.nat(99))
    .map(([parts, rules, start]) => {
      const leads = (square) => ['jump', 'move'].includes(parts[square - 1]?.[0]);
      const ends = Array.from({ length: parts.length + 1 }, (_, at) => at + 1).filter((end) => !leads(end));
      const [jumps, actions] = [[], {}];
      parts.forEach(([kind, pick], index) => {
        const [from, to] = [index + 1, ends[pick % ends.length]];
        if (kind === 'jump') jumps.push([from, to]);
        else if (kind) actions[from] = kind === 'move' ? to - from : kind;
      });
      return [gameOf(parts.length + 1, jumps, actions, rules), start < 70 ? 0 : start % (parts.length + 1)];
    });

/** Gives the figures of a group from the slow solver's, with a relative error allowed. */
const groupFigures = ({ mean }, players, error = 1e-9) => ({
  meanRounds: near(
    mean((turn) => Math.ceil(turn / players)),
    error,
  ),
  meanTurns: near(
    mean((turn) => turn),
    error,
  ),
  seatChances: Array.from({ length: players }, (_, seat) =>
    near(
      mean((turn) => (turn - 1) % players === seat),
      error,
    ),
  ),
});
const analysisOf = (game, start = 0) => finish(analyze(game, { budget: 1e7, coverage: 0.999 }, start));
const MIXED = gameOf(
  9,
  [
    [2, 6],
    [8, 1],
  ],
  { 3: 'miss', 5: 'again', 7: -3 },
  { finish: 'exact', sixAgain: true },
);

describe('The odds under any rules', () => {
  it('count the turns of one player as a slow solver does', () => {
    fc.assert(
      fc.property(arbitraryGame(16), ([game, start]) => {
        const slow = slowGame(game, 1, start);
        fc.pre(slow !== null);
        const { mean, sd, curve, shortest, shortestRolls, median } = analysisOf(game, start);
        throwUnless(mean).toEqual(near(slow.mean((turn) => turn)));
        throwUnless(sd ** 2).toEqual(
          near(
            slow.mean((turn) => (turn - mean) ** 2),
            1e-7,
          ),
        );
        throwUnless(curve).toEqual(curve.map((_, turn) => near(slow.wins[turn] ?? 0)));
        throwUnless(shortest).toBe(slow.wins.findIndex((chance) => chance > 0));
        throwUnless(median).toBe(
          slow.wins.findIndex((_, last) => slow.mean((turn) => turn <= last) > 0.5 - 1e-12),
        );
        const end = shortestRolls.reduce((from, roll) => step(trackOf(game), from, roll).square, start);
        throwUnless(end).toBe(game.rows);
        throwUnless([...finish(trafficOf(game, { players: 1, start }, 1e7)).arrivals]).toEqual(
          slow.arrivals.map((count) => near(count)),
        );
      }),
      { numRuns: 60 },
    );
  });

  it('count the rounds, wins and visits of two as a slow solver does', () => {
    fc.assert(
      fc.property(arbitraryGame(6), ([game, start]) => {
        const slow = slowGame(game, 1, start) && slowGame(game, 2, start);
        fc.pre(slow !== null);
        const group = { players: 2, start };
        throwUnless(finish(groupFiguresOf(game, group, 1e7))).toEqual(
          jasmine.objectContaining(groupFigures(slow, 2)),
        );
        throwUnless([...finish(trafficOf(game, group, 1e7)).arrivals]).toEqual(
          slow.arrivals.map((count) => near(count)),
        );
      }),
      { numRuns: 25 },
    );
  });

  it('are estimated within 1% when pawns bump, and say so', () => {
    const game = withRules(MIXED, { bump: true });
    const slow = slowGame(game, 2);
    expect(finish(groupFiguresOf(game, { players: 2 }, 1e8))).toEqual(
      jasmine.objectContaining({ ...groupFigures(slow, 2, 0.01), estimated: true }),
    );
    expect(finish(groupFiguresOf(MIXED, { players: 2 }, 1e8)).meanTurns).not.toEqual(
      groupFigures(slow, 2, 0.02).meanTurns,
    );
    expect(finish(groupFiguresOf(game, { players: 1 }, 1e8)).estimated).toBeUndefined();
    expect(finish(tableOf('lengths', game, { players: 2 }, 1e6)).gaps).toEqual(['estimated']);
  });

  it('give up on pawns that bump each other for ever', () => {
    const game = gameOf(3, [], {}, { dice: [1], bump: true });
    expect(finish(groupFiguresOf(game, { players: 2 }, 1e8)).meanRounds).toBe('out-of-reach');
  });

  it('take a loop of rolling again that has no way out as a trap', () => {
    const game = gameOf(
      4,
      [
        [1, 4],
        [3, 2],
      ],
      { 2: 'again' },
      { dice: [1] },
    );
    expect(analysisOf(game, 1).winProbability).toBe(0);
    expect(finish(lengthCurveOf(game, { players: 2, start: 1 }, 1e6)).median).toBe('never');
    expect([...finish(tableOf('matrix', game, { players: 1 }, 1e6)).rows][2][3]).toBe(1);
  });

  it('sum a turn of millions of rolls at once', () => {
    const squares = Array.from({ length: 60 }, (_, index) => index + 1);
    const snakes = squares.filter((square) => square % 6 !== 1).map((square) => [square, 1]);
    const again = squares.filter((square) => square % 6 === 1).map((square) => [square, 'again']);
    const { mean, curve, shortest } = analysisOf(gameOf(61, snakes, Object.fromEntries(again)));
    expect([mean, curve, shortest]).toEqual([near(1), [0, near(1)], 1]);
  });

  it('list a move among the jumps, and whole turns in the matrix', () => {
    const without = withSquares(MIXED, [[7, { action: undefined }]]);
    expect(finish(tableOf('jumps', MIXED, { players: 1 }, 1e7)).rows[2]).toEqual([
      7,
      4,
      'move',
      jasmine.any(Number),
      near(slowGame(without, 1).mean((turn) => turn)),
    ]);
    const [first] = finish(tableOf('matrix', MIXED, { players: 1 }, 1e7)).rows;
    expect(first.at(-1)).toEqual(near(slowGame(MIXED, 1).wins[1]));
  });

  it('warn by the dice that the game has', () => {
    expect(findWarnings(gameOf(20, [[1, 9]], {}))).toEqual([]);
    expect(findWarnings(gameOf(20, [[1, 9]], {}, { dice: [6, 6] }))).toEqual([
      { kind: 'unreached', index: 0 },
    ]);
    expect(findWarnings(gameOf(20, [], {}, { dice: [6, 6], finish: 'exact' }))).toEqual([
      { kind: 'trap', square: 19 },
    ]);
  });

  for (const bump of [false, true]) {
    it(`are followed by simulated games ${bump ? 'with' : 'without'} bumping`, () => {
      const [game, games] = [withRules(MIXED, { bump }), 20000];
      const { wins } = slowGame(game, 2);
      const { counts } = finish(
        simulate(chainOf(game), { games, players: 2, rounds: 12, budget: 1e8 }, seededRandom(1)),
      );
      for (let round = 1; round <= 12; round++) {
        const expected = games * (wins[2 * round - 1] + wins[2 * round]);
        expect(Math.abs(counts[round] - expected)).toBeLessThan(4 * Math.sqrt(expected));
      }
    });
  }
});
