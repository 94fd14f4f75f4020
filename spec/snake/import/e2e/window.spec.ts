import { App } from '../../../e2e/support/app.ts';
import {
  listFolder,
  projectPath,
  readText,
  tempFile,
  tempFolder,
  writeFile,
} from '../../../e2e/support/files.ts';
import { press, type } from '../../../e2e/support/input.ts';
import { boardFile, play } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');
const FOREIGN = '# for Monday\r\n5\r\n3,12\r\n20,4\r\n';
const CONVERTED = '5\n3 12\n20 4\n';

const folderOf = (path) => path.replace(/\/[^/]*$/, '');
/** Waits for a label in a window. */
const says = (window, pattern) => untilMatch(() => window.labels, pattern);
/** Starts one of the workshop's windows, with a state folder of its own. */
const start = (...args) => App.open([WORKSHOP, ...args], { env: { XDG_STATE_HOME: tempFolder() } });

/** Opens the editor on a new board, and picks a file with Open or Import. */
async function openInEditor(path, key = 'ctrl+o') {
  const editor = await start('edit');
  press(key);
  await editor.chooseFile(path);
  return editor;
}

/** Saves under the name that is suggested. */
async function saveAsSuggested(editor, folder) {
  press('ctrl+s');
  const chooser = await until('a file chooser', () =>
    editor.dialogs.find((dialog) => dialog.role === 'file chooser' && dialog.is('active')),
  );
  await chooser.find(folder.split('/').at(-1));
  press('Return');
  await says(editor.window, /^Saved as/);
}

describe('Open Board in snake', () => {
  it('refuses a game file with the command that plays it, and leaves the game alone', async () => {
    const game = await play('4');
    await game.move('2', 2);
    press('ctrl+o');
    await game.chooseFile(projectPath('data/games/counting.snakegame'));
    await game.dialog(/snake-board play/);
    press('Escape');
    await game.dialogsClosed();
    await game.at(2);
  });
});

describe('The import dialog', () => {
  it('gives the editor a new board, whose Save leaves the original and its labels as they were', async () => {
    const path = tempFile('monday.txt', FOREIGN);
    const folder = folderOf(path);
    writeFile(`${folder}/monday.labels.csv`, '7,cat\r\n');
    const editor = await openInEditor(path);
    await says(await editor.dialog(/can be imported/), /ignored the comment .*for Monday/);
    press('Return');
    await editor.dialogsClosed();
    await says(editor.window, 'Imported from monday.txt (not saved)');
    await saveAsSuggested(editor, folder);
    const { columns, jumps, squares } = JSON.parse(readText(`${folder}/monday-imported.snakegame`));
    expect([columns, ...jumps.flat()]).toEqual(CONVERTED.match(/\d+/g).map(Number));
    expect(squares).toEqual({ 7: { text: 'cat' } });
    expect(readText(path)).toBe(FOREIGN);
    expect(readText(`${folder}/monday.labels.csv`)).toBe('7,cat\r\n');
  });

  it("asks for the side of the editor's argument, and takes one that is only typed", async () => {
    const path = tempFile('arrows.txt', '3 -> 12\n20 -> 4\n');
    const editor = await start('edit', path);
    await editor.dialog(/Which side/);
    type('7');
    press('Return');
    await until('the dialog to close', () => editor.dialogs.length === 0);
    editor.window = await editor.find('Board Editor');
    await says(editor.window, /^Imported as a new board/);
    await saveAsSuggested(editor, folderOf(path));
    expect(readText(`${folderOf(path)}/arrows-imported.txt`)).toBe('7\n3 12\n20 4\n');
  });

  it('lets a legal file be opened as written, or as what it probably means', async () => {
    const path = boardFile('25\n3 12\n');
    const editor = await openInEditor(path);
    await editor.dialog(/more than one way/);
    press('Return');
    await editor.dialogsClosed();
    await says(editor.window, 'board.txt');
    press('ctrl+o');
    await editor.chooseFile(path);
    (await (await editor.dialog(/more than one way/)).find('5×5')).click();
    await editor.find('Import');
    press('Return');
    await says(editor.window, 'Imported from board.txt (not saved)');
  });

  it('waits behind a bar while a board of ours is open for mending', async () => {
    const editor = await start('edit', boardFile('5\n3 8\n8 14\n'));
    await says(editor.window, /where another starts/);
    press('ctrl+i');
    await says(await editor.dialog(/can be imported/), /followed the chain/);
    press('Return');
    await says(editor.window, /^Imported as a new board/);
  });

  it('gives way to the cause, if there is no board to import', async () => {
    const editor = await openInEditor(boardFile('rows=7\ncols=5\n3 36\n'), 'ctrl+i');
    await editor.dialog(/outside the board/);
  });

  it('starts a game and writes no file, and on Cancel leaves the game alone', async () => {
    const path = tempFile('monday.csv', FOREIGN);
    const game = await play('4');
    await game.move('2', 2);
    for (const answer of ['Escape', 'Return']) {
      await game.at(2);
      press('ctrl+o');
      await game.chooseFile(path);
      await game.dialog(/can be imported/);
      press(answer);
      await game.dialogsClosed();
    }
    await game.says('monday.csv');
    await game.move('3', 12);
    expect(listFolder(folderOf(path))).toEqual(['monday.csv']);
    expect(readText(path)).toBe(FOREIGN);
  });

  it('adds a board to a class set', async () => {
    const editor = await start('edit');
    press('ctrl+p');
    (await editor.find('Add Boards…')).click();
    await editor.chooseFile(tempFile('monday.csv', FOREIGN));
    await editor.dialog(/can be imported/);
    press('Return');
    await editor.find('With 1 further board.');
  });

  it("puts a board on the family game's last card", async () => {
    const family = await start('play');
    press('alt+o');
    await family.chooseFile(tempFile('monday.json', '{"side": 5, "ladders": {"3": 12}}'));
    await family.dialog(/can be imported/);
    press('Return');
    await family.find('monday.json, 5×5');
  });
});
