import Gio from 'gi://Gio';
import { seededRandom } from '../../../../src/common/core/random.ts';
import { finish } from '../../../../src/common/core/task.ts';
import { loadGame } from '../../../../src/snake/board/platform/load-game.ts';
import { lengthOf } from '../../../../src/snake/generator/core/length.ts';
import { redrawBoard } from '../../../../src/snake/generator/core/redraw.ts';

describe('redrawBoard', () => {
  const files = [
    'boards/classic.txt',
    'boards/first-steps.txt',
    'games/times-tables.snakegame',
    'games/family-classic.snakegame',
  ];
  it('starts no jump on a picture of the counting game', () => {
    const game = loadGame(Gio.File.new_for_path('data/games/counting.snakegame')).value;
    for (const seed of [1, 2, 3, 4]) {
      const { jumps } = finish(redrawBoard(game, game.rules, 3, seededRandom(seed)));
      expect(jumps.filter(({ from }) => game.squares.has(from))).toEqual([]);
    }
  });

  for (const file of files)
    it(`gives ${file} other jumps, and keeps its length and all else`, () => {
      const game = loadGame(Gio.File.new_for_path(`data/${file}`)).value;
      const rules = { ...game.rules, bump: false };
      const minutes = (board) => finish(lengthOf({ ...board, rules }, { unit: 'minutes', players: 3 }));
      const drawn = finish(redrawBoard(game, game.rules, 3, seededRandom(1)));
      expect(drawn.jumps).not.toEqual(game.jumps);
      expect({ ...drawn, jumps: game.jumps }).toEqual(game);
      expect(minutes(drawn) / minutes(game)).toBeCloseTo(1, 1);
    });
});
