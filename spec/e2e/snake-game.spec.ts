import { seededRandom } from '../../src/common/core/random.ts';
import { rollDie } from '../../src/snake/core/game.ts';
import { click, hold, press, release } from './support/input.ts';
import { CLASSIC, CLEAN_EXIT, openSnake, play, SNAKE, WIN } from './support/snake.ts';
import { elapse, until } from './support/wait.ts';

/** Long enough for X to repeat a held key. No spec fails if this takes longer. */
const KEY_REPEAT_MS = 1300;

/** Presses Return until the win dialog, which ignores it at first, ends the program. */
async function answerWin(game) {
  await until('Return to end the game', () => {
    if (game.running) press('Return');
    return !game.running;
  });
  expect(await game.ended()).toEqual(CLEAN_EXIT);
}

/** Rolls with Space on a board with no jumps, checks each move against the die, and returns the faces. */
async function roll(game, times) {
  const die = await game.find('Die');
  const faces = [];
  let square = 0;
  while (faces.length < times) {
    const before = game.board.description;
    press('space');
    await until('the pawn to move', () => game.board.description !== before);
    faces.push(Number(die.description));
    square += faces.at(-1);
    await game.at(square);
  }
  return faces;
}

describe('a game of snake', () => {
  it('runs from off the classic board to the goal, and ends on Return', async () => {
    const game = await openSnake([SNAKE, CLASSIC]);
    await game.at(0);
    await game.move('4', 14);
    await game.says('Rolled 4, climbed the ladder from 4 to 14');
    await game.says('1 move');
    for (const [key, square] of [
      ['7', 42],
      ['9', 67],
      ['4', 91],
      ['8', 99],
    ])
      await game.move(key, square);
    await game.says('5 moves');
    expect(game.dialogs).toEqual([]);
    await game.move('1', 100);
    await game.dialog(WIN);
    await answerWin(game);
  });

  it('can be won with the Move button alone, and closing the dialog ends the program', async () => {
    const game = await play('3', { args: ['--seed', '1'] });
    const move = (await game.find('Move')).centre;
    while (!game.board.description.startsWith('Square 9 ')) {
      const before = game.board.description;
      click(move);
      await until('the pawn to move', () => game.board.description !== before);
    }
    await game.dialog(WIN);
    press('alt+F4');
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });

  it('takes every key during motion, without waiting for the pawn', async () => {
    // Played one after another, these moves would take far longer than a spec waits for anything.
    const game = await play('30', { animations: true });
    press(...'9'.repeat(40));
    await game.at(360);
    await game.says('40 moves');
  });
});

describe('the die', () => {
  it('follows --seed, and the pawn goes as far as it shows', async () => {
    const dice = seededRandom(5);
    const faces = await roll(await play('20', { args: ['--seed=5'] }), 8);
    expect(faces).toEqual(faces.map(() => rollDie(dice)));
  });

  it('differs from game to game without a seed', async () => {
    const first = await play('20');
    const faces = await roll(first, 10);
    first.kill();
    expect(await roll(await play('20'), 10)).not.toEqual(faces);
  });
});

describe('the win dialog', () => {
  it('comes once, however many keys follow, and a click on its button ends the program', async () => {
    const game = await play('3', { animations: true });
    press(...'9123456');
    const dialog = await game.dialog(WIN);
    press(...'789');
    await game.says('1 move');
    expect(game.dialogs.length).toBe(1);
    dialog.descendants.find((widget) => widget.role === 'push button').click();
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });

  for (const key of ['Return', 'space']) {
    it(`stays open while ${key} is held from the last move, until a fresh Return`, async () => {
      const game = await play('1');
      hold(key);
      await game.dialog(WIN);
      await elapse(KEY_REPEAT_MS);
      release(key);
      await game.dialog(WIN);
      await answerWin(game);
    });
  }
});
