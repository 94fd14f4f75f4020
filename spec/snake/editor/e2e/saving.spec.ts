import { App } from '../../../e2e/support/app.ts';
import { listFolder, projectPath, readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { hold, press, release, repeats } from '../../../e2e/support/input.ts';
import { shell, tool } from '../../../e2e/support/program.ts';
import { boardFile, CLEAN_EXIT } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const OFFER = /never saved/;
const EDITED = '3\n1 6\n';

/** Waits for a label in the editor's window. */
const says = (editor, pattern) => untilMatch(() => editor.window.labels, pattern);
/** Waits for a file chooser to have the keyboard. */
const chooserOf = (editor) =>
  until('a file chooser', () =>
    editor.dialogs.find((dialog) => dialog.role === 'file chooser' && dialog.is('active')),
  );
/** Waits until a state folder holds so many drafts. */
const draftsIn = (state, count) =>
  until(
    `${count} drafts`,
    () => listFolder(`${state}/snake-board/drafts`).filter((name) => name.endsWith('.json')).length === count,
  );
/** Opens the editor on the files, none or one. */
const edit = (paths, state = tempFolder()) =>
  App.open([WORKSHOP, 'edit', ...paths], { env: { XDG_STATE_HOME: state } });

/** Adds a ladder from square 1 to the square above it. */
async function addLadder(editor) {
  press('Return', 'Up', 'Return');
  await says(editor, /^Placed the ladder/);
  return editor;
}

/** Has the editor find some keys and Ctrl+Q all waiting together, and expects a clean exit. */
async function quitAtOnceAfter(editor, ...keys) {
  await editor.whileStopped(() => press(...keys, 'ctrl+q'));
  expect(await editor.ended()).toEqual(CLEAN_EXIT);
}

describe('The editor loses no work:', () => {
  it('opening the same file, and answering Save, shows what was saved', async () => {
    const path = boardFile('3');
    const editor = await addLadder(await edit([path]));
    press('ctrl+o');
    await editor.chooseFile(path);
    await editor.dialog(/Save the changes/);
    press('Return');
    await editor.dialogsClosed();
    press('ctrl+s');
    await says(editor, /^Saved as/);
    expect(readText(path)).toBe(EDITED);
  });

  it('it asks before overwriting what another program wrote', async () => {
    const path = boardFile('3');
    const editor = await addLadder(await edit([path]));
    writeFile(path, '4');
    press('ctrl+s');
    const question = await editor.dialog(/Another program/);
    expect(readText(path)).toBe('4');
    (await question.find('Overwrite')).click();
    await says(editor, /^Saved as/);
    expect(readText(path)).toBe(EDITED);
  });

  it('a file that cannot be written is refused, and Save As is offered', async () => {
    const [folder, other] = [tempFolder(), `${tempFolder()}/other.txt`];
    const editor = await addLadder(await edit([writeFile(`${folder}/board.txt`, '3')]));
    tool('rm', '-r', folder);
    press('ctrl+s');
    (await (await editor.dialog(/cannot be saved/)).find('Save As…')).click();
    await editor.chooseFile(other, 'Save');
    await says(editor, /^Saved as/);
    expect(readText(other)).toBe(EDITED);
  });

  it("Save As starts in the board's folder", async () => {
    const path = `${tempFolder()}/fresh.txt`;
    const editor = await addLadder(await edit([path]));
    press('ctrl+shift+s');
    await (await chooserOf(editor)).find(path.split('/').at(-2));
    press('Return');
    await says(editor, /^Saved as/);
    expect(readText(path)).toBe('10\n1 20\n');
  });

  it('a draft outlives a kill, is recovered as one step, and goes on Save', async () => {
    const [path, state] = [boardFile('3'), tempFolder()];
    const killed = await addLadder(await edit([path], state));
    await draftsIn(state, 1);
    killed.kill();
    const editor = await edit([path], state);
    await says(editor, OFFER);
    (await editor.find('Recover')).click();
    await says(editor, /are recovered/);
    press('ctrl+z');
    await says(editor, /^About 1 minute/);
    press('ctrl+y', 'ctrl+s');
    await says(editor, /^Saved as/);
    expect(readText(path)).toBe(EDITED);
    await draftsIn(state, 0);
  });

  it('two editors of new boards keep a draft each, and Discard removes only one', async () => {
    const state = tempFolder();
    const first = await addLadder(await edit([], state));
    await draftsIn(state, 1);
    const second = await addLadder(await edit([], state));
    expect(second.window.labels.join()).not.toMatch(OFFER);
    await draftsIn(state, 2);
    press('ctrl+q');
    (await (await second.dialog(/Save the changes/)).find('Discard')).click();
    expect(await second.ended()).toEqual(CLEAN_EXIT);
    await draftsIn(state, 1);
    first.kill();
    await says(await edit([], state), OFFER);
    press('ctrl+shift+x');
    await draftsIn(state, 0);
  });

  it('it asks where to save a board from a FIFO, and refuses a FIFO that is picked', async () => {
    const fifo = `${tempFolder()}/fifo`;
    tool('mkfifo', fifo);
    const editor = await App.open(shell('echo 3 >"$2" & exec "$1" edit "$2"', WORKSHOP, fifo));
    press('ctrl+s');
    await chooserOf(editor);
    press('Escape');
    await editor.dialogsClosed();
    press('ctrl+o');
    await editor.chooseFile(fifo);
    expect((await editor.dialog(/a pipe or a device/)).labels.join()).toContain('fifo');
  });

  it('Ctrl+Q, held in a game, closes only the game', async () => {
    const editor = await edit([boardFile('3')]);
    press('F5');
    await until('the game to have the keys', () => !editor.window.is('active'));
    hold('ctrl+q');
    await editor.dialogsClosed();
    await repeats();
    release('ctrl+q');
    await addLadder(editor);
    press('ctrl+z', 'ctrl+q');
    expect(await editor.ended()).toEqual(CLEAN_EXIT);
  });

  it('quitting while code is still loading prints nothing', async () => {
    await quitAtOnceAfter(await edit([boardFile('3 1 6')]), 'Return', 'ctrl+shift+h');
  });

  it('quitting before a screen reader has heard of a change prints nothing', async () => {
    const editor = await edit([boardFile('3 1 6')]);
    press('Return');
    await says(editor, /^Moving/);
    await quitAtOnceAfter(editor, 'Escape');
  });

  it('the heat map puts a carried end back, and its message goes too', async () => {
    const editor = await edit([boardFile('3 1 6')]);
    press('Return');
    await says(editor, /^Moving/);
    press('ctrl+shift+h');
    await until('the message to go', () => !editor.window.labels.join().includes('Moving'));
    press('ctrl+q');
    expect(await editor.ended()).toEqual(CLEAN_EXIT);
  });
});
