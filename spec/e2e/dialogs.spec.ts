// What all dialogs share: Ctrl+Q, and the file chooser's location field.
import { App } from './support/app.ts';
import { projectPath, readText, tempFile, tempFolder, writeFile } from './support/files.ts';
import { press, type } from './support/input.ts';
import { SIGNPOST, SMALL } from './support/signpost.ts';
import { boardFile, CLEAN_EXIT, SNAKE } from './support/snake.ts';
import { until, untilMatch } from './support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const PROGRAMS = {
  'the game': () => [SNAKE, boardFile('3')],
  'the family game': () => [WORKSHOP, 'play'],
  'the editor': () => [WORKSHOP, 'edit', boardFile('3')],
  Signpost: () => [SIGNPOST, SMALL],
};

/** Starts a program with a state folder of its own, and no printer but the file. */
function open(argv) {
  const config = tempFolder();
  writeFile(`${config}/gtk-3.0/settings.ini`, '[Settings]\ngtk-print-backends=file\n');
  return App.open(argv, { env: { XDG_STATE_HOME: tempFolder(), XDG_CONFIG_HOME: config } });
}

/** Waits until so many dialogs are open, and the last has the keyboard. */
const dialogsOpen = (app, count) =>
  until(`${count} dialogs`, () => app.dialogs.length === count && app.dialogs.at(-1).is('active'));

/** Presses Ctrl+Q, and expects a clean exit. */
async function expectToQuit(app) {
  press('ctrl+q');
  expect(await app.ended()).toEqual(CLEAN_EXIT);
}

describe('Ctrl+Q quits', () => {
  for (const [program, dialog, key] of [
    ['the game', 'the file chooser', 'ctrl+o'],
    ['the family game', 'the file chooser', 'alt+o'],
    ['the editor', 'About', 'shift+F1'],
    ['Signpost', 'New Game', 'ctrl+n'],
    ['Signpost', 'the lesson', 'F3'],
  ]) {
    it(`${program} from ${dialog}`, async () => {
      const app = await open(PROGRAMS[program]());
      press(key);
      await dialogsOpen(app, 1);
      await expectToQuit(app);
    });
  }

  it("from GTK's list of printers", async () => {
    const app = await open(PROGRAMS.Signpost());
    press('ctrl+p');
    await app.dialog(/^Page 1 of/);
    press('alt+p');
    await dialogsOpen(app, 2);
    await expectToQuit(app);
  });

  it("from GTK's question about replacing a file, which stays as it was", async () => {
    const [app, path] = [await open(PROGRAMS.Signpost()), tempFile('old.pdf', 'old')];
    press('ctrl+p');
    await app.dialog(/^Page 1 of/);
    press('alt+s');
    await app.chooseFile(path, 'Save');
    await app.dialog(/already exists/);
    await expectToQuit(app);
    expect(readText(path)).toBe('old');
  });

  it('only after asking about unsaved work, however often it is pressed', async () => {
    const path = boardFile('3');
    const editor = await open([WORKSHOP, 'edit', path]);
    press('Return', 'Up', 'Return', 'ctrl+o');
    await dialogsOpen(editor, 1);
    press('ctrl+q');
    await editor.dialog(/Save the changes/);
    expect(editor.dialogs.length).toBe(1);
    press('ctrl+q');
    await until('Save to end the editor', () => {
      if (editor.running) press('alt+s');
      return !editor.running;
    });
    expect([await editor.ended(), readText(path)]).toEqual([CLEAN_EXIT, '3\n1 6\n']);
  });

  it("the editor's trial game alone, from that game's file chooser", async () => {
    const editor = await open(PROGRAMS['the editor']());
    press('F5');
    await editor.find('Start');
    await until('the game to have the keys', () => !editor.window.is('active'));
    press('alt+o');
    await dialogsOpen(editor, 1);
    press('ctrl+q');
    await editor.dialogsClosed();
    await expectToQuit(editor);
  });
});

describe('A file chooser takes a path that is typed while its field slides in', () => {
  for (const keys of [['ctrl+l'], []]) {
    it(`after ${keys[0] ?? 'the first slash'}`, async () => {
      const editor = await App.open(PROGRAMS['the editor'](), { animations: true });
      press('ctrl+o');
      await dialogsOpen(editor, 1);
      await editor.whileStopped(() => {
        for (const key of keys) press(key);
        type(tempFile('typed.txt', '4'));
      });
      await editor.chooseFile('');
      await untilMatch(() => editor.window.labels, /typed\.txt/);
    });
  }
});
