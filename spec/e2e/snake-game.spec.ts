import { click, hold, press, release } from './support/input.ts';
import { CLASSIC, CLEAN_EXIT, openSnake, play, SNAKE, WIN } from './support/snake.ts';
import { elapse, until } from './support/wait.ts';

/** Just past the half second for which the win dialog ignores Return. */
const WIN_GUARD_MS = 600;
/** Long enough for X to start repeating a held key, well after the guard is over. */
const KEY_REPEAT_MS = 1300;

/** Rolls with Space on a board with no jumps, checks each move against the die, and returns the faces. */
async function roll(game, times) {
  const die = await game.find('Die');
  const faces = [];
  let square = 0;
  while (faces.length < times) {
    const before = game.board.description;
    press('space');
    await until('the token to move', () => game.board.description !== before);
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
    await game.move('2', 6);
    await game.says(/^Rolled 2, .*snake from 16 to 6/);
    await game.move('3', 31);
    await game.says('3 moves');
    await game.move('5', 44);
    await game.move('3', 26);
    await game.move('2', 84);
    await game.move('8', 92);
    await game.move('7', 99);
    expect(game.dialogs).toEqual([]);
    await game.move('1', 100);
    await game.dialog(WIN);
    await elapse(WIN_GUARD_MS);
    press('Return');
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });

  it('can be won with the Move button alone', async () => {
    const game = await play('3', { args: ['--seed', '1'] });
    const move = (await game.find('Move')).centre;
    while (!game.board.description.startsWith('Square 9 ')) {
      const before = game.board.description;
      click(move);
      await until('the token to move', () => game.board.description !== before);
    }
    await game.dialog(WIN);
  });

  it('is won by overshooting the goal by one', async () => {
    const game = await play('3');
    await game.move('8', 8);
    await game.move('2', 9);
    await game.dialog(WIN);
  });

  it('never drops or delays a key during motion', async () => {
    const game = await play('20 9 200 209 20', { animations: true });
    const start = Date.now();
    press(...'99999999');
    await game.at(74);
    expect(Date.now() - start).toBeLessThan(2000);
    await game.says('8 moves');
  });
});

describe('the die', () => {
  it('shows all six faces and no other, and the token goes that far', async () => {
    const faces = await roll(await play('20', { args: ['--seed', '7'] }), 40);
    expect([...new Set(faces)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('repeats for one seed, and differs for another or for none', async () => {
    const sequences = [];
    for (const args of [['--seed', '5'], ['--seed=5'], ['--seed', '6'], [], []]) {
      const game = await play('20', { args });
      sequences.push((await roll(game, 10)).join(''));
      game.kill();
    }
    expect(sequences[1]).toBe(sequences[0]);
    expect(new Set(sequences).size).toBe(4);
  });
});

describe('the win dialog', () => {
  it('comes once, however many keys follow, and closing it ends the program', async () => {
    const game = await play('3', { animations: true });
    press(...'9123456');
    await game.dialog(WIN);
    press(...'789');
    await elapse(WIN_GUARD_MS);
    expect(game.dialogs.length).toBe(1);
    await game.says('1 move');
    press('alt+F4');
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });

  for (const key of ['Return', 'space']) {
    it(`outlasts ${key} held from the last move, but not a fresh Return`, async () => {
      const game = await play('1');
      hold(key);
      await game.dialog(WIN);
      await elapse(KEY_REPEAT_MS);
      release(key);
      await game.dialog(WIN);
      press('Return');
      expect(await game.ended()).toEqual(CLEAN_EXIT);
    });
  }

  it('outlasts a second Return hard on the heels of the winning one', async () => {
    const game = await play('1');
    press('--delay', 200, 'Return', 'Return');
    await elapse(WIN_GUARD_MS);
    await game.dialog(WIN);
  });

  it('ends the program on a click of its button', async () => {
    const game = await play('1');
    press('1');
    const dialog = await game.dialog(WIN);
    await elapse(WIN_GUARD_MS);
    dialog.descendants.find((widget) => widget.role === 'push button').click();
    expect(await game.ended()).toEqual(CLEAN_EXIT);
  });
});
