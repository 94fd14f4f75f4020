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
  ['BoardEditor', 'snake-board', 'edit'],
  ['PlayTogether', 'snake-board', 'play'],
];

/** Ways to break a copy of the project, each with the words that its complaint must hold. */
const FAULTS = {
  'its code is missing': ['rm dist/play-*.js dist/*-window-*.js', /\.js/],
  'GTK is missing': [`sed -i 's/versions.Gtk="3.0"/versions.Gtk="0.1"/' dist/*.js`, /Gtk/],
  'the empty window fails': [`sed -i 's/[.]set_titlebar(/.broken(/g' dist/*.js`, /broken/],
  'its constructor fails': [`sed -i 's/[.]pack_end(/.broken(/g' dist/*.js`, /broken/],
  'its icon is missing': ['rm -r data/icons', /\.png/],
};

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
    await editor.find('Move');
    await until('the game to have the keyboard', () => tool('xdotool', 'getactivewindow') !== editorWindow);
    expect(activeClass()).toEqual(Array(2).fill('games.snakesignpost.Snake'));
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
      const copy = tempFolder();
      tool(
        ...shell(
          `cd "$1" && cp -r bin data dist scripts "$2" && cd "$2" && ${damage}`,
          projectPath(''),
          copy,
        ),
      );
      for (const [, program, ...args] of WINDOWS) {
        const { status, stdout, stderr } = await new Program([`${copy}/bin/${program}`, ...args]).ended();
        expect([status, stdout]).withContext(`${program} ${args}`).toEqual([1, '']);
        expect(stderr).toMatch(new RegExp(`^${program}: .*${cause.source}.*\n$`));
      }
    });
  }
});
