import GLib from 'gi://GLib';
import { App } from '../../../e2e/support/app.ts';
import { dropOn } from '../../../e2e/support/drop.ts';
import { listFolder, projectPath, readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { click, press, type } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { pdfPageCount, pdfText } from '../../../e2e/support/pdf.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { boardFile } from '../../../e2e/support/snake.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

const CAT = 'square,text\n1,cat\n';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';
/** Copies a picture to the clipboard from another program. */
const COPY_PICTURE = `
  imports.gi.versions.Gtk = '3.0';
  const { Gdk, GdkPixbuf, Gtk } = imports.gi;
  Gtk.init(null);
  Gtk.Clipboard.get_default(Gdk.Display.get_default()).set_image(GdkPixbuf.Pixbuf.new_from_file(ARGV[0]));
  const window = new Gtk.Window({ defaultWidth: 9, defaultHeight: 9 });
  window.move(900, 0);
  window.show();
  Gtk.main();`;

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

describe('The editor’s squares', () => {
  const gameBeside = (path) => path.replace(/\.txt$/, '.snakegame');

  it('are typed in a row, saved in a game file beside the board, and opened again', async () => {
    const path = boardFile('3 3 7');
    const first = await edit(path);
    press('F2');
    type('cat\tKatze\r');
    await says(first, 'Square 2 of 9');
    press('alt+t');
    type('<b>& a, b\rnever');
    await says(first, /^No pawn stays here/);
    press('Escape', 'ctrl+s');
    await says(first, /^Saved as .board\.snakegame/);
    expect([readText(path), exists(labelsBeside(path))]).toEqual(['3 3 7', false]);
    expect(JSON.parse(readText(gameBeside(path))).squares).toEqual({
      1: { text: 'cat', answer: 'Katze' },
      2: { text: '<b>& a, b' },
    });
    first.kill();
    const editor = await edit(gameBeside(path));
    await describes(editor, /^Square 1 of 9, cat$/);
  });

  it('take a picture and an action, which are saved with the title, the shape and the rules', async () => {
    const folder = tempFolder();
    const editor = await edit(`${folder}/farm.snakegame`);
    press('alt+i');
    type('Farm\t6\t5\t');
    press('F2');
    await says(editor, 'Square 1 of 30');
    press('alt+i', 'alt+a', 'Down', 'ctrl+shift+i');
    await editor.chooseFile(writeFile(`${folder}/cow.svg`, SVG));
    await describes(editor, /^Square 1 of 30, picture: cow, Miss a turn$/);
    await editor.dialogsClosed();
    await expectToFit(editor.window);
    press('alt+u');
    const sixAgain = await editor.find('A six rolls again');
    sixAgain.click();
    await until('the rule', () => sixAgain.is('checked'));
    press('ctrl+s');
    await says(editor, /^Saved as/);
    expect(JSON.parse(readText(`${folder}/farm.snakegame`))).toEqual(
      jasmine.objectContaining({
        title: 'Farm',
        columns: 6,
        rows: 5,
        squares: { 1: { picture: 'cow', action: 'miss' } },
        rules: jasmine.objectContaining({ sixAgain: true }),
      }),
    );
  });

  it('take a picture that is pasted, and one that is dropped on another square', async () => {
    const picture = writeFile(`${tempFolder()}/cow.svg`, SVG);
    const editor = await edit(boardFile('3'));
    const board = await editor.find('Board');
    await App.open(['gjs', '-c', COPY_PICTURE, picture]);
    await dropOn(editor, picture, () => board.description === 'Square 5 of 9, picture: cow');
    click(board.centre);
    await until('the editor to have the keys', () => editor.window.is('active'));
    press('Return', 'ctrl+v');
    await describes(editor, /^Square 6 of 9, picture: pasted$/);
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
    await says(editor, /never saved/);
    press('ctrl+shift+r');
    await describes(editor, /, cat$/);
  });

  it('take the words beside a board, and leave both files alone', async () => {
    const path = labelledBoard(CAT);
    const editor = await edit(path);
    await describes(editor, /, cat$/);
    press('ctrl+shift+b', 'ctrl+s');
    await says(editor, /^Saved as .board\.snakegame/);
    expect([readText(path), readText(labelsBeside(path))]).toEqual(['3', CAT]);
  });

  it('never replace a game file that is beside the board unasked', async () => {
    const path = labelledBoard(CAT);
    writeFile(gameBeside(path), 'other');
    const editor = await edit(path);
    press('ctrl+s');
    await editor.dialog(/board\.snakegame. exists already/);
    expect(readText(gameBeside(path))).toBe('other');
  });

  it('take words from a list, and export them as CSV with the picture and in a web page', async () => {
    const folder = tempFolder();
    writeFile(`${folder}/words.txt`, 'cat\ndog\n');
    const editor = await edit(boardFile('3'));
    press('ctrl+shift+f');
    await editor.chooseFile(`${folder}/words.txt`);
    await says(editor, /2 squares now have words/);
    await editor.dialogsClosed();
    press('ctrl+shift+w');
    await editor.chooseFile(`${folder}/out.csv`, 'Save');
    await says(editor, /^The words are saved/);
    expect(readText(`${folder}/out.csv`)).toContain('2,"dog"');
    await editor.dialogsClosed();
    press('ctrl+shift+e');
    await editor.chooseFile(`${folder}/a.pdf`, 'Save');
    await says(editor, /^The picture is saved/);
    expect(pdfText(`${folder}/a.pdf`)).toMatch(/cat[\s\S]*dog/);
    await editor.dialogsClosed();
    press('ctrl+shift+n');
    await editor.chooseFile(`${folder}/a.html`, 'Save');
    await says(editor, /^The web page is saved/);
    expect(readText(`${folder}/a.html`)).toContain('[2,{"text":"dog"}]');
  });
});

describe('The editor’s Print dialog', () => {
  it('saves a class set with its words and kit, and keeps its choices', async () => {
    const [path, further, pdf] = [
      labelledBoard(CAT),
      labelledBoard('square,text\n2,dog\n'),
      `${tempFolder()}/a.pdf`,
    ];
    const editor = await edit(path);
    press('ctrl+p');
    await editor.dialog(/class set/);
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
    expect(pdfText(pdf, 1)).toMatch(/Snakes and Ladders[\s\S]*cat/);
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
    await expectToFit(await editor.dialog(/Klassensatz/));
  });
});
