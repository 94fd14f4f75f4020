import fc from 'fast-check';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { tableOf } from '../../../../src/snake/analysis/core/tables.ts';
import { plainGame } from '../../../../src/snake/board/core/game.ts';
import { startMatch, takeTurn } from '../../../../src/snake/board/core/match.ts';
import { analyze } from '../../../../src/snake/board/core/odds/analysis.ts';
import { groupFiguresOf } from '../../../../src/snake/board/core/odds/group.ts';
import { rollDie } from '../../../../src/snake/board/core/pawn.ts';
import { FINISHES } from '../../../../src/snake/board/core/rules.ts';
import { arbitraryBoard, boardOf } from '../../arbitrary-board.ts';
import { exactFigures, exactGroupFigures } from '../../exact-figures.ts';

const ALONE = { finish: 'pass', players: 1 };
const figuresOf = (board, group, budget = 1e7) =>
  finish(groupFiguresOf(plainGame(board, { ...ALONE, ...group }), { ...ALONE, ...group }, budget));
const table = (name, board, group = {}, budget = 1e7) => {
  const { rows, ...rest } = finish(
    tableOf(name, plainGame(board, { ...ALONE, ...group }), { ...ALONE, ...group }, budget),
  );
  return { ...rest, rows: Array.from(rows, (row) => [...row]) };
};
const near = (expected) => ({
  asymmetricMatch: (actual) => Math.abs(actual - expected) <= 1e-10 * expected + 1e-30,
  jasmineToString: () => `about ${expected}`,
});
const nearFigures = ({ meanRounds, meanTurns, seatChances }) =>
  jasmine.objectContaining({
    meanRounds: near(meanRounds),
    meanTurns: near(meanTurns),
    seatChances: seatChances.map(near),
  });

/** Generates a board and one player's rules for it. */
const arbitraryGame = (largestSide, mostJumps, leastFaces = 1) =>
  arbitraryBoard(largestSide, mostJumps).chain((board) =>
    fc.tuple(
      fc.constant(board),
      fc.record({
        finish: fc.constantFrom(...FINISHES),
        dice: fc.tuple(fc.integer({ min: leastFaces, max: 11 })),
        start: fc.nat(board.columns ** 2 - 1),
      }),
    ),
  );

/** A 1 wins, and any other roll is trapped for ever behind six snakes. */
const TRAP = boardOf(4, [1, 16], ...[8, 9, 10, 11, 12, 13].map((from) => [from, 2]));
/** Only sixes get on, and the other rolls fall back to square 1. */
const STEEP = boardOf(
  7,
  ...Array.from({ length: 47 }, (_, index) => [index + 2, 1]).filter(([from]) => from % 6 !== 1),
);

describe('Any die and start', () => {
  it('give the exact fractions, and a curve that adds up to the same mean', () => {
    fc.assert(
      fc.property(arbitraryGame(5, 8), ([board, rules]) => {
        const ours = finish(
          analyze(plainGame(board, rules), { budget: 1e6, coverage: 1 - 1e-13 }, rules.start),
        );
        const exact = exactFigures(board, rules.finish, rules);
        for (const key of ['winProbability', 'mean', 'sd'])
          throwUnless(ours[key]).toEqual(exact[key] === null ? null : near(exact[key]));
        if (exact.mean === null || exact.mean > 50) return;
        throwUnless(ours.curve.reduce((sum, chance, moves) => sum + chance * moves)).toEqual(
          near(exact.mean),
        );
        throwUnless(ours.curve.findIndex((chance) => chance > 0)).toBe(ours.shortestRolls.length);
      }),
    );
  });
});

describe('The figures of a group', () => {
  it('are those of the worked example in the manual', () => {
    const figures = figuresOf(boardOf(1), { finish: 'exact', players: 2 });
    expect(figures).toEqual(
      nearFigures({ meanRounds: 36 / 11, meanTurns: 6, seatChances: [6 / 11, 5 / 11] }),
    );
    expect(figures.nineInTen).toBe(7);
  });

  it('match exact fractions for two, whether or not a six rolls again', () => {
    fc.assert(
      fc.property(arbitraryGame(2, 3, 2), fc.boolean(), ([board, rules], sixAgain) => {
        const group = { ...rules, players: 2, sixAgain, ...(sixAgain && { dice: [6] }) };
        fc.pre(exactFigures(board, rules.finish, group).mean !== null);
        throwUnless(figuresOf(board, group)).toEqual(nearFigures(exactGroupFigures(board, group)));
      }),
      { numRuns: 40 },
    );
  });

  it('match exact fractions for three, and with runs of sixes on nine squares', () => {
    const cases = [
      [boardOf(2, [3, 1]), { finish: 'exact', players: 3 }],
      [boardOf(3, [6, 2], [8, 3]), { finish: 'bounce', players: 1, sixAgain: true }],
    ];
    for (const [board, group] of cases)
      expect(figuresOf(board, group)).toEqual(nearFigures(exactGroupFigures(board, group)));
  });

  for (const [rule, sixAgain] of [
    ['pass', false],
    ['exact', true],
    ['bounce', true],
  ]) {
    it(`agree with seeded matches under ${rule}${sixAgain ? ', where a six rolls again' : ''}`, () => {
      const board = boardOf(5, [3, 14], [18, 2], [23, 9]);
      const figures = figuresOf(board, { finish: rule, players: 3, sixAgain });
      const fresh = startMatch({
        game: plainGame(board, { finish: rule, sixAgain }),
        name: '',
        playerCount: 3,
      }).match;
      const [dice, games] = [seededRandom(12), 4000];
      const played = Array.from({ length: games }, () => {
        let [match, turns] = [fresh, 1];
        while (match.winner === null) {
          const { turn } = match;
          match = takeTurn(match, rollDie(dice), true).match;
          if (match.winner === null && match.turn !== turn) turns++;
        }
        return { turns, rounds: Math.ceil(turns / 3), winner: match.winner };
      });
      const mean = (measure) => played.reduce((sum, game) => sum + measure(game), 0) / games;
      expect(mean(({ turns }) => turns) / figures.meanTurns).toBeCloseTo(1, 1.2);
      expect(mean(({ rounds }) => rounds) / figures.meanRounds).toBeCloseTo(1, 1.2);
      for (const [seat, chance] of figures.seatChances.entries())
        expect(mean(({ winner }) => winner === seat)).toBeCloseTo(chance, 1.3);
      expect(mean(({ rounds }) => rounds <= figures.nineInTen)).toBeGreaterThan(0.885);
      expect(mean(({ rounds }) => rounds < figures.nineInTen)).toBeLessThan(0.915);
    });
  }

  it('close the sums of a game that is far too long to follow', () => {
    const { mean } = exactFigures(STEEP, 'pass');
    expect(mean).toBeGreaterThan(1e6);
    expect(figuresOf(STEEP, {}, 1e5)).toEqual(
      nearFigures({ meanRounds: mean, meanTurns: mean, seatChances: [1] }),
    );
    const { meanRounds, nineInTen } = figuresOf(STEEP, { players: 4 }, 1e5);
    expect(meanRounds / (mean / 4)).toBeCloseTo(1, 3);
    expect(nineInTen / (meanRounds * Math.LN10)).toBeCloseTo(1, 3);
  });

  it('are out of reach when the budget runs out', () => {
    expect(figuresOf(STEEP, { players: 2 }, 500)).toEqual({
      meanRounds: 'out-of-reach',
      meanTurns: 'out-of-reach',
      seatChances: null,
      nineInTen: 'out-of-reach',
    });
  });

  it('have no means where all can be trapped, but each seat has its chance', () => {
    expect(figuresOf(TRAP, { players: 2 })).toEqual({
      meanRounds: 'never',
      meanTurns: 'never',
      seatChances: [near(1 / 6), near(5 / 36)],
      nineInTen: 'never',
    });
    expect(figuresOf(TRAP, { players: 13 }).nineInTen).toBe(1);
    expect(figuresOf(TRAP, { players: 2, start: 2 }).seatChances).toEqual([0, 0]);
  });
});

describe('The tables', () => {
  it('of squares and jumps match exact fractions, alone and for two', () => {
    const games = fc.oneof(
      fc.tuple(arbitraryGame(5, 10), fc.constant(1)),
      fc.tuple(arbitraryGame(2, 3), fc.constant(2)),
    );
    fc.assert(
      fc.property(games, ([[board, rules], players]) => {
        const ends = (some) => exactFigures(some, rules.finish, rules).mean !== null;
        fc.pre(ends(board));
        const group = { ...rules, players };
        const exact = exactGroupFigures(board, group);
        for (const [square, visits] of table('squares', board, group).rows)
          throwUnless(visits).toEqual(near(exact.visits(square)));
        const expected = board.jumps.map((jump) => {
          const without = { ...board, jumps: board.jumps.filter((other) => other !== jump) };
          const mean = ends(without) ? near(exactGroupFigures(without, group).meanRounds) : Number.NaN;
          return [
            jump.from,
            jump.to,
            jump.to > jump.from ? 'ladder' : 'snake',
            near(exact.timesTaken(jump)),
            mean,
          ];
        });
        throwUnless(table('jumps', board, group).rows).toEqual(expected);
      }),
      { numRuns: 60 },
    );
  });

  it('of jumps has the same means when the budget allows only one elimination', () => {
    const board = boardOf(5, [3, 14], [18, 2], [23, 9], [16, 25], [24, 20]);
    for (const rule of FINISHES) {
      const group = { finish: rule, start: 3 };
      const expected = table('jumps', board, group).rows.map((row) => [...row.slice(0, 4), near(row[4])]);
      expect(table('jumps', board, group, 2000).rows).toEqual(expected);
    }
    const bridge = boardOf(4, [2, 15], ...[8, 9, 10, 11, 12, 13].map((from) => [from, 1]));
    expect(table('jumps', bridge, {}, 2000).rows.map((row) => row[4] > 0)).toEqual([
      false,
      ...new Array(6).fill(true),
    ]);
  });

  it('of lengths runs from one move or round until 99.99% are over', () => {
    for (const [players, unit, count] of [
      [1, 'moves', 51],
      [2, 'rounds', 26],
    ]) {
      const goOn = (5 / 6) ** players;
      expect(table('lengths', boardOf(1), { finish: 'exact', players })).toEqual({
        header: [unit, 'chance', 'cumulative'],
        rows: Array.from({ length: count }, (_, n) => [
          n + 1,
          near(goOn ** n * (1 - goOn)),
          near(1 - goOn ** (n + 1)),
        ]),
        gaps: [],
      });
    }
  });

  it('say why they lack something', () => {
    expect(table('lengths', TRAP).rows).toEqual([[1, 1 / 6, 1 / 6]]);
    expect(table('squares', TRAP).rows[2]).toEqual([2, Number.NaN, Number.NaN, Number.NaN]);
    expect(table('jumps', TRAP).rows[0]).toEqual([1, 16, 'ladder', near(1 / 6), Number.NaN]);
    for (const name of ['lengths', 'squares', 'jumps'])
      expect(table(name, TRAP).gaps).toEqual(['may-never-end']);
    expect(table('lengths', STEEP, {}, 1e4).gaps).toEqual(['cut-short']);
    expect(table('jumps', STEEP, {}, 1e3).gaps).toEqual(['too-many-jumps']);
    expect(table('squares', STEEP, { players: 2 }, 500).gaps).toEqual(['out-of-reach']);
  });
});
