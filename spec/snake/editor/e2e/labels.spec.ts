import GLib from 'gi://GLib';
import { App } from '../../../e2e/support/app.ts';
import { listFolder, projectPath, readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { press, type } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { pdfPageCount, pdfText } from '../../../e2e/support/pdf.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { boardFile } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const CAT = 'square,text\n1,cat\n';

const edit = (path, env = {}) => App.open([projectPath('bin/snake-board'), 'edit', path], { env });
const says = (editor, pattern) => untilMatch(() => editor.window.labels, pattern);
const labelsBeside = (path) => path.replace(/\.txt$/, '.labels.csv');
const exists = (path) => GLib.file_test(path, GLib.FileTest.EXISTS);

/** Waits until a screen reader would hear something of the cursor's square. */
async function describes(editor, pattern) {
  const board = await editor.find('Board');
  await untilMatch(() => [board.description], pattern);
}

/** Writes a board of side 3, and a labels file beside it. */
function labelledBoard(labels) {
  const path = boardFile('3');
  writeFile(labelsBeside(path), labels);
  return path;
}

describe('The editor’s labels', () => {
  it('are typed in a row, saved beside the board, opened again and cleared', async () => {
    const path = boardFile('3');
    const first = await edit(path);
    press('F2');
    type('cat\r\t<b>& a, b\rnever');
    press('Escape', 'ctrl+s');
    await says(first, /^Saved as/);
    expect(readText(path)).toBe('3\n');
    first.kill();
    const editor = await edit(path);
    await describes(editor, /^Square 1 of 9, cat$/);
    press('Right', 'Right');
    await describes(editor, /^Square 3 of 9, <b>& a, b$/);
    press('Up');
    await describes(editor, /^Square 4 of 9$/);
    press('ctrl+shift+b', 'ctrl+s');
    await says(editor, /^Saved as/);
    expect(exists(labelsBeside(path))).toBeFalse();
  });

  it('are in the draft while they are still being typed', async () => {
    const [path, state] = [boardFile('3'), tempFolder()];
    const killed = await edit(path, { XDG_STATE_HOME: state });
    press('F2');
    type('cat');
    const folder = `${state}/snake-board/drafts`;
    await until('a draft', () =>
      listFolder(folder).some(
        (name) => name.endsWith('.json') && readText(`${folder}/${name}`).includes('cat'),
      ),
    );
    killed.kill();
    const editor = await edit(path, { XDG_STATE_HOME: state });
    press('ctrl+shift+r');
    await describes(editor, /, cat$/);
  });

  it('that cannot be read are told of, and overwritten only after asking', async () => {
    const bad = 'square,text\n99,far\n';
    const path = labelledBoard(bad);
    const editor = await edit(path);
    await says(editor, /board\.labels\.csv.* cannot be read.*far/);
    press('ctrl+s');
    await says(editor, /^Saved as/);
    press('F2');
    type('cat');
    press('ctrl+s');
    const question = await editor.dialog(/holds other labels/);
    expect(readText(labelsBeside(path))).toBe(bad);
    (await question.find('Overwrite')).click();
    await until('the new labels', () => readText(labelsBeside(path)).includes('"cat"'));
  });

  it('of another board are not removed by Save As unasked', async () => {
    const other = `${tempFolder()}/other.txt`;
    writeFile(labelsBeside(other), CAT);
    const editor = await edit(boardFile('3'));
    press('ctrl+shift+s');
    await editor.chooseFile(other, 'Save');
    await editor.dialog(/other\.labels\.csv.* holds other labels/);
    press('Escape');
    await editor.dialogsClosed();
    expect([exists(other), readText(labelsBeside(other))]).toEqual([false, CAT]);
  });

  it('are taken from a list, and exported with the picture', async () => {
    const folder = tempFolder();
    writeFile(`${folder}/words.txt`, 'cat\ndog\n');
    const editor = await edit(boardFile('3'));
    press('ctrl+shift+f');
    await editor.chooseFile(`${folder}/words.txt`);
    await says(editor, /now has 2 labels/);
    await editor.dialogsClosed();
    press('ctrl+shift+e');
    await editor.chooseFile(`${folder}/a.pdf`, 'Save');
    await says(editor, /^The picture is saved/);
    expect(pdfText(`${folder}/a.pdf`)).toMatch(/cat[\s\S]*dog/);
  });
});

describe('The editor’s Print dialog', () => {
  it('saves a class set with its title, labels and kit, and keeps its choices', async () => {
    const [path, further, pdf] = [
      labelledBoard(CAT),
      labelledBoard('square,text\n2,dog\n'),
      `${tempFolder()}/a.pdf`,
    ];
    const editor = await edit(path);
    press('ctrl+p');
    await editor.dialog(/class set/);
    type('<b>& Class 2');
    press('alt+c', 'alt+d');
    await editor.chooseFile(further);
    await editor.dialog(/With 1 further board/);
    press('Escape');
    await editor.dialogsClosed();
    press('ctrl+p');
    await editor.dialog(/With 1 further board/);
    press('alt+s');
    await editor.chooseFile(pdf, 'Save');
    await editor.dialog(/^Saved as/);
    expect(pdfPageCount(pdf)).toBe(3);
    expect(pdfText(pdf, 1)).toMatch(/<b>& Class 2[\s\S]*cat/);
    expect(pdfText(pdf, 2)).toContain('dog');
  });

  it('names a label that is too long to read', async () => {
    const path = boardFile('12');
    writeFile(labelsBeside(path), `square,text\n7,${'word '.repeat(30)}\n`);
    const editor = await edit(path);
    press('ctrl+p');
    const dialog = await editor.dialog(/square 7, .* too long/);
    expect((await dialog.find('Save as PDF…')).is('sensitive')).toBeFalse();
  });

  it('names a character in a label that cannot be printed', async () => {
    const editor = await edit(labelledBoard('square,text\n1,a\uffff\n'));
    press('ctrl+p');
    const dialog = await editor.dialog(/^no font has the character U\+FFFF/);
    expect((await dialog.find('Save as PDF…')).is('sensitive')).toBeFalse();
  });

  it('fits the screen in German', async () => {
    const editor = await edit(boardFile('3'), localeNamed('de_DE'));
    press('ctrl+p');
    expectToFit(await editor.dialog(/Klassensatz/));
  });
});
