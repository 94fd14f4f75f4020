import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { isLadder } from '../../../../src/snake/board/core/board.ts';
import { findJumpFaults } from '../../../../src/snake/board/core/board-rules.ts';
import { allJumps, plainGame, withRules, withSquares } from '../../../../src/snake/board/core/game.ts';
import { groupFiguresOf } from '../../../../src/snake/board/core/odds/group.ts';
import { generateBoard } from '../../../../src/snake/generator/core/generate.ts';
import { usualMinutes } from '../../../../src/snake/generator/core/length.ts';
import { tuneBoard } from '../../../../src/snake/generator/core/tune.ts';

const empty = (columns, rows, rules) => plainGame({ columns, rows, jumps: [] }, rules);
const minutes = (amount) => ({ amount, unit: 'minutes', players: 4 });
const generate = (game, options, seed = 1) => finish(generateBoard(game, options, seededRandom(seed)));
const tune = (game, length, seed = 1) => finish(tuneBoard(game, length, seededRandom(seed)));
/** Six turns take a minute. */
const minutesOf = (game) => Math.round(finish(groupFiguresOf(game, { players: 4 }, 1e8)).meanTurns / 6);
const words = (squares) => squares.map((square) => [square, { text: 'Clap' }]);
const ACTIONS = [
  [9, { action: { kind: 'miss' } }],
  [12, { action: { kind: 'again' } }],
  [23, { action: { kind: 'move', by: -3 } }],
];
const LESSON = withSquares(empty(6, 5), [...ACTIONS, ...words([2, 4, 6, 8, 14, 16, 18, 22, 26, 28])]);

describe('A game generated to some minutes', () => {
  it('takes them, on small and oblong boards too', () => {
    for (const [columns, rows, amount] of [
      [5, 4, 3],
      [5, 4, 5],
      [6, 5, 10],
      [9, 10, 15],
    ])
      expect(minutesOf(generate(empty(columns, rows), { length: minutes(amount) }).value)).toBe(amount);
  });

  for (const rules of [
    { finish: 'exact', sixToStart: true },
    { dice: [4, 4] },
    { sixAgain: true, bump: true },
  ]) {
    it(`follows the rules ${JSON.stringify(rules)}, and so does tuning`, () => {
      const game = withRules(LESSON, rules);
      const amount = usualMinutes(game, 4) + 2;
      const made = generate(game, { length: minutes(amount) }).value;
      const tuned = tune(made, minutes(amount - 1)).value.board;
      expect([minutesOf(made), minutesOf(tuned), tuned.rules]).toEqual([amount, amount - 1, game.rules]);
    });
  }

  it('keeps the counts that were chosen, even if the minutes are then out of reach', () => {
    expect(generate(empty(5, 4), { length: minutes(10), snakes: 1, ladders: 1 }).error.kind).toBe('mean');
    expect(
      generate(empty(6, 5), { length: minutes(10), ladders: 2 }).value.jumps.filter(isLadder).length,
    ).toBe(2);
  });
});

describe('New and tuned jumps', () => {
  it('keep all else, and start on bare squares', () => {
    for (let seed = 0; seed < 8; seed++) {
      const made = generate(LESSON, { length: minutes(4) }, seed).value;
      for (const game of [made, tune(made, minutes(5), seed).value.board]) {
        expect({ ...game, jumps: [] }).toEqual(LESSON);
        expect(findJumpFaults({ ...game, jumps: allJumps(game) })).toEqual([]);
        expect(game.jumps.filter(({ from }) => game.squares.has(from))).toEqual([]);
      }
    }
  });

  it('are fewer where few squares are bare', () => {
    const bare = [4, 13, 18, 28];
    const filled = Array.from({ length: 29 }, (_, index) => index + 1).filter((each) => !bare.includes(each));
    const { jumps } = generate(withSquares(empty(6, 5), words(filled)), { length: null }).value;
    expect(jumps.map(({ from }) => from)).toEqual(jasmine.arrayWithExactContents(bare));
  });

  it('cover words where no square is bare, but never an action', () => {
    const full = withSquares(LESSON, words(Array.from({ length: 30 }, (_, index) => index + 1)));
    for (let seed = 0; seed < 8; seed++) {
      const { jumps } = generate(full, { length: null }, seed).value;
      expect(jumps.map(({ from }) => full.squares.get(from))).toEqual(Array(6).fill({ text: 'Clap' }));
    }
  });
});
