import { App } from './support/app.ts';
import { projectPath, readText, tempFolder } from './support/files.ts';
import { press } from './support/input.ts';
import { localeNamed } from './support/locale.ts';
import { run, shell } from './support/program.ts';
import { expectToFit, Screenshot } from './support/screen.ts';
import { SIGNPOST, SMALL, untilSaved } from './support/signpost.ts';
import { CLASSIC, SNAKE } from './support/snake.ts';
import { untilMatch } from './support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const german = {};

beforeAll(() => {
  Object.assign(german, localeNamed('de_DE'));
});

describe('The German translation', () => {
  it('has every message of the source, and no other', async () => {
    const script = 'cp "$1" . && "$2" . && cmp "$1" de.po && msgattrib --untranslated de.po';
    const checked = await run(
      shell(script, projectPath('po/de.po'), projectPath('scripts/update-translations.sh')),
    );
    expect(checked).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  it('keeps the placeholders of each message', () => {
    const entries = readText(projectPath('po/de.po')).trim().split('\n\n').slice(1);
    const placeholders = (line) => String(line.match(/\{\w+\}/g)?.sort());
    expect(entries.filter((entry) => new Set(entry.split('\n').map(placeholders)).size > 1)).toEqual([]);
  });

  it('words complaints and reports, but leaves output for programs alone', async () => {
    expect((await run([SNAKE, 'nowhere'], { env: german })).stderr).toContain('lässt sich nicht öffnen');
    expect((await run([WORKSHOP, 'analyze', CLASSIC], { env: german })).stdout).toMatch(
      /Mittel: +35,834938 Züge/,
    );
    for (const command of [
      [WORKSHOP, 'analyze', '--json', CLASSIC],
      [WORKSHOP, 'generate', '--side', '6', '--mean', '12.5', '--seed', '1'],
      [SIGNPOST, 'solve', SMALL],
    ]) {
      expect(await run(command, { env: german })).toEqual(await run(command));
    }
  });

  it('words the game with its plurals, and fits the screen', async () => {
    const game = await App.open([SNAKE, CLASSIC], { env: german });
    for (const count of ['1 Zug', '2 Züge']) {
      press('2');
      await untilMatch(() => game.window.labels, count);
    }
    await expectToFit(game.window);
    press('F1');
    await expectToFit(await game.dialog(/Deine Figur/));
  });

  it('words the puzzle, fits the screen, and stays out of its saves', async () => {
    const state = tempFolder();
    const game = await App.open([SIGNPOST], { env: { ...german, XDG_STATE_HOME: state } });
    expect((await game.find('Spielbrett')).description).toMatch(/^\d+ von 24 verbunden; Zeile 1/);
    expect((await untilSaved(state, Boolean)).level).toBe('easy');
    for (const [key, words] of [
      ['F1', /So wird gespielt/],
      ['ctrl+F1', /Tastenkürzel/],
    ]) {
      press(key);
      await expectToFit(await game.dialog(words));
      press('Escape');
      await game.dialogsClosed();
    }
  });
});

describe('A right-to-left locale', () => {
  it('mirrors the controls, but not the board or its arrows', async () => {
    const seen = [];
    for (const env of [{}, localeNamed('he_IL')]) {
      const game = await App.open([SIGNPOST, SMALL], { env });
      const [board, hint] = [await game.find('Board'), await game.find('Hint')];
      const { x, y } = board.centre;
      seen.push({
        hintOnRight: hint.centre.x > x,
        shot: await Screenshot.still({ x: x - 150, y: y - 150, width: 300, height: 300 }),
      });
      game.kill();
    }
    expect(seen.map(({ hintOnRight }) => hintOnRight)).toEqual([true, false]);
    expect(seen[0].shot.equals(seen[1].shot)).toBeTrue();
  });
});
