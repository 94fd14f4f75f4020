import Atspi from 'gi://Atspi?version=2.0';
import { App } from './support/app.ts';
import { dropOn } from './support/drop.ts';
import { projectPath, readText, tempFile } from './support/files.ts';
import { press } from './support/input.ts';
import { expectToFit, Screenshot } from './support/screen.ts';
import { openSignpost, SIGNPOST, SMALL } from './support/signpost.ts';
import { boardFile, CLASSIC, play, SNAKE } from './support/snake.ts';
import { until, untilMatch } from './support/wait.ts';

const EDITOR = [projectPath('bin/snake-board'), 'edit'];
const PROGRAMS = { snake: [SNAKE, CLASSIC], signpost: [SIGNPOST, SMALL], editor: EDITOR };
const CONTROLS = [
  'push button',
  'toggle button',
  'check box',
  'spin button',
  'combo box',
  'drawing area',
  'progress bar',
  'text',
];

/** Collects all that is announced to screen readers from now on. */
function listenForAnnouncements() {
  const heard = [];
  const listener = Atspi.EventListener.new((event) => heard.push(event.any_data.get_string()));
  listener.register('object:announcement');
  return { heard, stop: () => listener.deregister('object:announcement') };
}

for (const [name, command] of Object.entries(PROGRAMS)) {
  describe(name, () => {
    it('names every control', async () => {
      const { window } = await App.open(command);
      await window.find('Board');
      const controls = window.descendants.filter(({ role }) => CONTROLS.includes(role));
      expect(controls.length).toBeGreaterThan(5);
      expect(controls.filter((control) => !control.spokenName).map(({ role }) => role)).toEqual([]);
    });

    it('lets the arrow keys walk its menu, the first time that it opens', async () => {
      const { window } = await App.open(command);
      const focused = () => window.descendants.find((one) => one.is('focused'));
      const before = new Set(window.descendants.filter((one) => one.is('showing')).map(({ name }) => name));
      press('F10');
      const first = await until(
        'the first item',
        () => focused() && !before.has(focused().name) && focused().name,
      );
      press('Down');
      await until('the second item', () => focused() && ![first, ...before].includes(focused().name));
    });

    it("shows the project's one version number in About", async () => {
      const app = await App.open(command);
      press('shift+F1');
      await expectToFit(
        await app.dialog(new RegExp(JSON.parse(readText(projectPath('package.json'))).version)),
      );
    });

    it('paints its board for the light, dark and high-contrast themes', async () => {
      const shots = [];
      for (const GTK_THEME of ['Adwaita', 'Adwaita:dark', 'HighContrast']) {
        const app = await App.open(command, { env: { GTK_THEME } });
        const { x, y } = (await app.find('Board')).centre;
        shots.push(await Screenshot.still({ x: x - 90, y: y - 90, width: 180, height: 180 }));
        app.kill();
      }
      expect(shots.map((shot) => shots.filter((other) => other.equals(shot)).length)).toEqual([1, 1, 1]);
    });
  });
}

describe('A screen reader', () => {
  it('is told each move of the game', async () => {
    const { heard, stop } = listenForAnnouncements();
    await play('3 2 7');
    press('2');
    await untilMatch(() => heard, 'Rolled 2, climbed the ladder from 2 to 7');
    stop();
  });

  it('is told each link, refusal and hint of the puzzle', async () => {
    const { heard, stop } = listenForAnnouncements();
    await openSignpost([SMALL]);
    press('Return', 'Down', 'l', 'h');
    await untilMatch(() => heard, /^Cannot link/);
    for (const news of [/^Where to look.*row \d, column \d/, /^Why.*lead to/]) {
      await untilMatch(() => heard, news);
      press('h');
    }
    await untilMatch(() => heard, /^Linked row/);
    stop();
  });

  it('is told of the offer of today’s puzzle', async () => {
    const { heard, stop } = listenForAnnouncements();
    await openSignpost([]);
    await untilMatch(() => heard, /^Today’s Puzzle: \d+×\d+ .*Ctrl\+D/);
    stop();
  });

  it('is told of long work, from a live region', async () => {
    const { heard, stop } = listenForAnnouncements();
    const game = await openSignpost([SMALL]);
    press('ctrl+n');
    await game.dialog(/Width/);
    press('5', '0', 'Tab', '5', '0', 'Return');
    await untilMatch(() => heard, 'Making a puzzle…');
    const regions = game.window.descendants.filter(({ role }) => role === 'notification');
    expect(regions.flatMap(({ labels }) => labels)).toContain('Making a puzzle…');
    stop();
  });
});

describe('A dropped file opens', () => {
  it('in the game', async () => {
    const game = await play('3');
    await dropOn(game, CLASSIC, () => game.window.labels.includes('classic.txt'));
  });

  it('as an offer to import it, if it is in another format', async () => {
    const game = await play('3');
    await dropOn(game, tempFile('x.csv', '5\n3,12\n'), () => game.dialogs.length > 0);
    await game.find('Picture of the board, 5×5');
  });

  it('after an empty drop, which prints nothing', async () => {
    const game = await play('3');
    await dropOn(game, { uri: '' }, () => true);
    await dropOn(game, CLASSIC, () => game.window.labels.includes('classic.txt'));
  });

  it('in the puzzle', async () => {
    const game = await openSignpost([SMALL]);
    await dropOn(game, tempFile('id.txt', '2x2:1cfc4a'), () => game.board.description.startsWith('0 of 3'));
  });

  it('in the editor', async () => {
    const editor = await App.open(EDITOR);
    await dropOn(editor, boardFile('1'), () => editor.window.labels.includes('board.txt'));
  });
});

describe('A dropped link or text', () => {
  const LINK = 'https://puzzles.invalid/signpost.html#2x2%3A1cfc4a';
  const drops = {
    'a link alone': { uri: LINK },
    'a link with its title, as from a browser': { uri: LINK, text: 'A nice puzzle' },
    'a link with no slashes': { uri: 'sgtpuzzles:signpost:2x2:1cfc4a' },
    'a typed grid': { text: '1→ ↙\n→ 4\n' },
  };
  for (const [name, dragged] of Object.entries(drops)) {
    it(`opens in the puzzle: ${name}`, async () => {
      const game = await openSignpost([SMALL]);
      await dropOn(game, dragged, () => game.board.description.startsWith('0 of 3'));
    });
  }

  it('that holds no puzzle changes nothing', async () => {
    const game = await openSignpost([SMALL]);
    await dropOn(game, { text: 'Good morning' }, () => game.dialogs.length > 0);
    expect(game.dialogs[0].labels).toContain('What you dropped holds no puzzle');
    await game.has('0 of 8');
  });

  for (const name of ['snake', 'editor']) {
    it(`is not fetched by the ${name}`, async () => {
      const app = await App.open(PROGRAMS[name]);
      await dropOn(app, { uri: 'HTTPS://boards.invalid/board.txt' }, () => app.dialogs.length > 0);
      expect(app.dialogs[0].labels).toContain('A link cannot be opened');
    });
  }
});
