import { seededRandom } from '../../../../src/common/core/random.ts';
import { rollDie } from '../../../../src/snake/board/core/pawn.ts';
import { readText, tempFolder } from '../../../e2e/support/files.ts';
import { click, hold, press, release, repeats } from '../../../e2e/support/input.ts';
import { CLASSIC, CLEAN_EXIT, openSnake, play, SNAKE, WIN } from '../../../e2e/support/snake.ts';
import { until } from '../../../e2e/support/wait.ts';

/** X repeats a held key 25 times a second, so these outlast the stillness that the win dialog asks for. */
const LONG_HOLD = 45;

/** A little more than the keys must be still before they answer the win dialog. */
const STILL_MS = 1700;

/** Presses Return whenever the keys have been still, until the program ends: a busy one may see a pause as shorter. */
async function answerWin(game) {
  let lastPress = Date.now();
  await until('Return to end the game', () => {
    if (game.running && Date.now() - lastPress >= STILL_MS) {
      press('Return');
      lastPress = Date.now();
    }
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

  it('rolls once for each click on it, a double click too', async () => {
    const game = await play('20');
    const { centre } = await game.find('Die');
    click(centre);
    click(centre);
    await game.says('2 moves');
    press('1');
    await game.says('3 moves');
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

  it('waits for the pawn, and leaves Quit working', async () => {
    const game = await play('10 9 100', { animations: true });
    const quit = (await game.find('Quit')).centre;
    press('9');
    const dialog = await game.dialog(WIN);
    expect(game.window.labels).toContain('Square 100 of 100');
    expect(dialog.labels).toEqual(jasmine.arrayContaining(['1 move', '1 ladder', '0 snakes']));
    click(quit);
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });

  it('remembers the best game on a board, but not a cheat', async () => {
    const env = { XDG_STATE_HOME: tempFolder() };
    for (const [board, key, verdict] of [
      ['1', '1', /^Games with the keys 1 to 9 do not count/],
      ['1', 'space', /best game so far/],
      [' +01\n', 'space', /equals the best/],
      ['1', '1', /^Best game on this board: 1 move\./],
    ]) {
      const game = await play(board, { env });
      press(key);
      await game.dialog(verdict);
      game.kill();
    }
    expect(readText(`${env.XDG_STATE_HOME}/snake/best-games.json`)).toBe(
      '{"version":1,"moves":{"4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865":1}}\n',
    );
  });

  for (const key of ['Return', 'space']) {
    it(`stays open while ${key} is held from the last move and then tapped, until a fresh Return`, async () => {
      const game = await play('1');
      hold(key);
      await game.dialog(WIN);
      await repeats(LONG_HOLD);
      release(key);
      press(key, key);
      await game.dialog(WIN);
      await answerWin(game);
    });
  }
});
