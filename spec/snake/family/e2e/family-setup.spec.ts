import { App } from '../../../e2e/support/app.ts';
import { listFolder, projectPath, tempFolder } from '../../../e2e/support/files.ts';
import { press, type } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { run } from '../../../e2e/support/program.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { boardFile } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const UNWINNABLE = '5  13 7  14 8  15 9  16 10  17 11  18 12';

/** Runs `snake-board play`, with a state folder of its own unless `env` names one. */
function open(args = [], env = {}) {
  return App.open([WORKSHOP, 'play', ...args], { env: { XDG_STATE_HOME: tempFolder(), ...env } });
}

/** Waits for a label in the main window. */
function says(app, pattern) {
  return untilMatch(() => app.window.labels, pattern);
}

/** Waits for a widget to be in a state. */
async function untilIs(app, name, state) {
  const widget = await app.find(name);
  await until(`${name} to be ${state}`, () => widget.is(state));
}

/** Waits for a card of the gallery to be selected. */
async function expectBoard(app, name) {
  const gallery = await app.find('Boards');
  await until(`${name} to be selected`, () => gallery.selection === name);
}

/** Waits for the board to say where the players are. */
async function expectPlaces(app, places) {
  const board = await app.find('Board');
  await untilMatch(() => board.description, places);
}

describe('snake-board play', () => {
  it('starts at once with a file and --players, by the rule of --finish', async () => {
    const app = await open([boardFile('2'), '--players', '3', '--finish', 'bounce']);
    press('5');
    await expectPlaces(app, 'Ball: square 3, Heart: square 0, Star: square 0');
  });

  it('refuses bad options and a bad board before it opens a window', async () => {
    for (const args of [
      ['--players', '0'],
      ['--players', '7'],
      ['--finish', 'soon'],
      ['--seed', 'x'],
    ])
      expect((await run([WORKSHOP, 'play', ...args])).status)
        .withContext(args.join(' '))
        .toBe(2);
    const { status, stderr } = await run([WORKSHOP, 'play', boardFile('3 2 99')]);
    expect(status).toBe(1);
    expect(stderr).toContain('board.txt:1');
  });
});

describe('The set-up page', () => {
  it('is filled in by keyboard, keeps the length up to date, and remembers the table', async () => {
    const env = { XDG_STATE_HOME: tempFolder() };
    const app = await open([], env);
    await says(app, 'About 8 minutes');
    expect((await app.find('A six rolls again')).is('checked')).toBeFalse();
    press('alt+a');
    await untilIs(app, 'Name of player 3', 'focused');
    await says(app, 'About 10 minutes');
    press('Tab', 'space');
    await untilIs(app, 'Counts the squares', 'focused');
    press('Down', 'Down', 'space', 'Escape');
    await untilIs(app, 'Player 3 plays as: Computer', 'focused');
    press('alt+p');
    type('Ida <3');
    press('shift+Tab', 'space');
    await untilIs(app, 'Blue ball', 'focused');
    press('Right', 'space');
    await app.find('Pawn of player 2: Blue ball');
    press('alt+b', 'Up');
    await says(app, 'About 2 minutes');
    press('Tab');
    press('End', 'shift+Tab');
    await untilIs(app, 'First Steps, 5×5', 'focused');
    press('alt+x', 'alt+s');
    await expectPlaces(app, 'Ida <3: square 0, Ball: square 0, Star: square 0');
    app.kill();

    const again = await open([], env);
    await again.find('Pawn of player 1: Red heart');
    await expectBoard(again, 'First Steps, 5×5');
    await untilIs(again, 'A six rolls again', 'checked');
    const finishes = again.window.descendants.filter(({ name }) => name === 'At the goal');
    expect(finishes.at(-1).selection).toBe('Roll exactly, or bounce back');
    (await again.find('Remove player 2')).click();
    await again.find('Player 2 plays as: Computer');
    press('alt+s');
    await expectPlaces(again, 'Ida <3: square 0, Star: square 0');
  });

  it('takes a board of one’s own, refuses a bad one, and says if nobody can win', async () => {
    const app = await open([boardFile(UNWINNABLE)]);
    await says(app, 'Nobody can win');
    press('alt+o');
    await app.chooseFile(boardFile('3 2 99'));
    await app.dialog(/cannot be opened/);
    press('Escape');
    await app.dialogsClosed();
    await expectBoard(app, 'board.txt, 5×5');
    press('alt+o');
    await app.chooseFile(boardFile('3'));
    await expectBoard(app, 'board.txt, 3×3');
    await says(app, 'About 1 minute');
  });

  it('lists the ready-made games, and starts from the rules of the one chosen', async () => {
    const app = await open([projectPath('data/games/family-classic.snakegame')]);
    await untilIs(app, 'Ready-made Games', 'checked');
    await untilIs(app, 'Bumping', 'checked');
    await expectToFit(app.window);
    press('alt+d');
    await expectBoard(app, 'First Steps, 5×5');
    expect((await app.find('Bumping')).is('checked')).toBeFalse();
  });

  it('draws a new board for each game, and keeps it with the save', async () => {
    const env = { XDG_STATE_HOME: tempFolder() };
    const boards = () => listFolder(`${env.XDG_STATE_HOME}/snake/family-boards`).length;
    const app = await open([projectPath('data/boards/first-steps.txt'), '--seed', '1'], env);
    await says(app, 'About 2 minutes');
    press('alt+e', 'alt+s');
    await expectPlaces(app, 'Ball: square 0, Heart: square 0');
    for (let roll = 0; roll < 40; roll++) press(String(6 - (roll % 3)));
    const won = await app.dialog(/wins!$/);
    expect(boards()).toBe(2);
    (await won.find('Rematch')).click();
    await until('the board of the rematch', () => boards() === 3);
    await expectPlaces(app, 'Ball: square 0, Heart: square 0');
  });

  it('fits the screen with six players in German', async () => {
    const app = await open([], localeNamed('de_DE'));
    for (const number of [3, 4, 5, 6]) {
      press('alt+z');
      await untilIs(app, `Name von Spieler ${number}`, 'focused');
    }
    await says(app, 'Etwa 15 Minuten');
    press('alt+u');
    await says(app, /^Geschätzt/);
    await expectToFit(app.window);
  });
});
