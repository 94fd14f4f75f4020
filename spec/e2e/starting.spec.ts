// How each window starts: under which name, and what happens when it cannot.
import { App } from './support/app.ts';
import { projectPath, readText, tempFolder } from './support/files.ts';
import { press } from './support/input.ts';
import { Program, shell, tool } from './support/program.ts';
import { SMALL } from './support/signpost.ts';
import { CLASSIC } from './support/snake.ts';
import { until } from './support/wait.ts';

const WINDOWS = [
  ['Snake', 'snake', CLASSIC],
  ['Snake', 'snake', '--seed=1', CLASSIC],
  ['Signpost', 'signpost', SMALL],
  ['Signpost', 'signpost', 'edit'],
  ['BoardEditor', 'snake-board', 'edit'],
  ['PlayTogether', 'snake-board', 'play'],
];

/** A command that overwrites some of the built code. The GResource stays sound if both texts are equally long. */
function overwrite(text, replacement) {
  return `LC_ALL=C sed -i 's/${text}/${replacement}/g' dist/programs.gresource`;
}

/** Ways to break a copy of the project, each with the words that its complaint must hold. */
const FAULTS = {
  'its code is missing': ['rm dist/programs.gresource', /programs\.gresource/],
  'GTK is missing': [overwrite('versions.Gtk="3.0"', 'versions.Gtk="0.1"'), /Gtk/],
  'the empty window fails': [overwrite('set_titlebar(', 'broken_title('), /broken/],
  'its constructor fails': [overwrite('pack_end(', 'broken_1('), /broken/],
  'its icon is missing': ['rm -r data/icons', /\.png/],
};

/** Copies what an install holds to a new folder. */
function copyOfProject() {
  const copy = tempFolder();
  tool('cp', '-r', ...['bin', 'data', 'dist', 'scripts'].map((name) => projectPath(name)), copy);
  return copy;
}

/** Both parts of the class of the window that has the keyboard. */
function activeClass() {
  return tool('xprop', '-id', tool('xdotool', 'getactivewindow'), 'WM_CLASS').match(/games[\w.]+/g);
}

describe('The class of a window', () => {
  for (const [name, program, ...args] of WINDOWS) {
    it(`is its desktop file's name in ${program} ${args[0].split('/').pop()}`, async () => {
      const id = `games.snakesignpost.${name}`;
      await App.open([projectPath(`bin/${program}`), ...args]);
      expect(activeClass()).toEqual([id, id]);
      expect(readText(projectPath(`packaging/applications/${id}.desktop.in`))).toContain(
        `StartupWMClass=${id}\n`,
      );
    });
  }

  it("is the game's own when the editor opens it, and the editor's again for its dialogs", async () => {
    const editor = await App.open([projectPath('bin/snake-board'), 'edit', CLASSIC]);
    const editorWindow = tool('xdotool', 'getactivewindow');
    press('F5');
    await editor.find('Start');
    await until('the game to have the keyboard', () => tool('xdotool', 'getactivewindow') !== editorWindow);
    expect(activeClass()).toEqual(Array(2).fill('games.snakesignpost.PlayTogether'));
    tool('xdotool', 'windowactivate', '--sync', editorWindow);
    await editor.dialogsClosed();
    press('shift+F1');
    await editor.dialog(/MIT/);
    expect(activeClass()).toEqual(Array(2).fill('games.snakesignpost.BoardEditor'));
  });
});

describe('Each program ends with one line and status 1', () => {
  for (const [fault, [damage, cause]] of Object.entries(FAULTS)) {
    it(`when ${fault}`, async () => {
      const copy = copyOfProject();
      tool(...shell(`cd "$1" && ${damage}`, copy));
      for (const [, program, ...args] of WINDOWS) {
        const { status, stdout, stderr } = await new Program([`${copy}/bin/${program}`, ...args]).ended();
        expect([status, stdout]).withContext(`${program} ${args}`).toEqual([1, '']);
        expect(stderr).toMatch(new RegExp(`^${program}: .*${cause.source}.*\n$`));
      }
    });
  }
});

describe('A window whose built files go, as in an upgrade or a rebuild,', () => {
  for (const [key, title, program, ...args] of [
    ['F1', /Help|How to/, 'snake', CLASSIC],
    ['ctrl+n', /New/, 'signpost', SMALL],
    ['ctrl+p', /Print/, 'snake-board', 'edit', CLASSIC],
  ]) {
    it(`still opens a dialog whose code loads late in ${program}`, async () => {
      const copy = copyOfProject();
      const app = await App.open([`${copy}/bin/${program}`, ...args]);
      tool('rm', '-r', `${copy}/dist`);
      press(key);
      await expectAsync(app.dialog(title)).toBeResolved();
    });
  }
});
