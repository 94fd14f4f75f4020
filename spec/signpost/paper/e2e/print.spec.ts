import GLib from 'gi://GLib';
import { readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { press, type } from '../../../e2e/support/input.ts';
import { codesIn, pdfCodes, pdfPageCount, pdfPageSize, pdfText } from '../../../e2e/support/pdf.ts';
import { tool } from '../../../e2e/support/program.ts';
import { expectToFit, Screenshot } from '../../../e2e/support/screen.ts';
import { openSignpost, SMALL, SMALL_PATH, walk } from '../../../e2e/support/signpost.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

/** Opens Print or Booklet, and waits for its preview. */
function openPrint(game, key = 'ctrl+p') {
  press(key);
  return game.dialog(/^Page 1 of/);
}

/** Types over the fields that have these mnemonics. */
function fillIn(fields) {
  for (const [key, value] of Object.entries(fields)) {
    press(`alt+${key}`, 'ctrl+a');
    type(`${value}\t`);
  }
}

/** Saves what the dialog shows, and gives the PDF's path. */
async function save(game, name) {
  const path = `${tempFolder()}/${name}`;
  press('alt+s');
  await game.chooseFile(path, 'Save');
  await game.dialog(new RegExp(`Saved as '${name}'`));
  return path;
}

/** The numbers in a text, in rising order. */
const numbersIn = (text) =>
  text
    .split(/\s+/)
    .filter((word) => /^\d+$/.test(word))
    .sort()
    .join(' ');

describe('Print', () => {
  it('saves the puzzle untouched or the game as it stands, under a title as typed', async () => {
    const game = await openSignpost([SMALL]);
    walk(SMALL_PATH.slice(0, 3));
    await game.has('2 of 8');
    await openPrint(game);
    expect(numbersIn(pdfText(await save(game, 'puzzle.pdf')))).toBe('1 6 9');
    press('alt+g', 'alt+t');
    type('<b>& Zoe');
    const text = pdfText(await save(game, 'game.pdf'));
    expect(numbersIn(text)).toBe('1 2 3 6 9');
    expect(text).toContain('<b>& Zoe');
    expect(text).toContain('3×3 · Easy');
    press('Escape');
    await game.dialogsClosed();
    await game.has('2 of 8');
  });

  it('prints on the paper chosen, remembers the printer, and offers no outside Preview', async () => {
    const [config, cwd] = [tempFolder(), tempFolder()];
    writeFile(`${config}/gtk-3.0/settings.ini`, '[Settings]\ngtk-print-backends=file\n');
    const game = await openSignpost([SMALL], { cwd, env: { XDG_CONFIG_HOME: config } });
    await openPrint(game);
    fillIn({ a: '17x24cm' });
    press('alt+p');
    (await game.find('Print to File')).click();
    const printers = game.dialogs.find((dialog) => dialog.is('active'));
    const isPrint = (widget) =>
      widget.name === 'Print' && widget.role === 'push button' && widget.is('sensitive');
    const button = await until('Print to be ready', () => printers.descendants.find(isPrint));
    expect(printers.descendants.map(({ name }) => name)).not.toContain('Preview');
    button.click();
    const pdf = `${cwd}/output.pdf`;
    await untilMatch(() => new TextDecoder('latin1').decode(GLib.file_get_contents(pdf)[1]), /^%PDF.*%%EOF/s);
    expect([pdfPageCount(pdf), pdfPageSize(pdf).height, numbersIn(pdfText(pdf))]).toEqual([1, 680, '1 6 9']);
    await untilMatch(() => readText(`${config}/signpost/print.ini`), /printer=Print to File/);
  });

  it('shows the link as a code that a scanner reads in the dark style too, and prints it on any paper', async () => {
    const game = await openSignpost([SMALL], { env: { GTK_THEME: 'Adwaita:dark' } });
    const link = [`https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/signpost.html#${SMALL}`];
    press('q');
    const dialog = await game.dialog(/^Scan it/);
    await expectToFit(dialog);
    const picture = `${tempFolder()}/code.png`;
    (await Screenshot.still(dialog.extents)).save(picture);
    expect(codesIn(picture)).toEqual(link);
    press('Escape');
    await game.dialogsClosed();
    await openPrint(game);
    press('alt+q');
    fillIn({ a: '6x9' });
    await game.dialog(/^The paper cannot be '6x9'/);
    fillIn({ a: '6x9in' });
    await game.dialog(/^Page 1 of 1/);
    const pdf = await save(game, 'code.pdf');
    expect([pdfPageSize(pdf), pdfCodes(pdf, 1)]).toEqual([{ width: 432, height: 648 }, link]);
  });
});

describe('Booklet', () => {
  it('saves a booklet, whose puzzles stay until new ones are asked for', async () => {
    const game = await openSignpost([SMALL]);
    await expectToFit(await openPrint(game, 'ctrl+alt+p'));
    fillIn({ e: '2\t5x4', m: '1\t5x4', k: 0 });
    const first = await save(game, 'first.pdf');
    const text = pdfText(first);
    expect(text).toContain('Signpost puzzles');
    expect(text.match(/Puzzle \d+|Tricky/g).sort()).toEqual(['Puzzle 1', 'Puzzle 2', 'Puzzle 3']);
    /** The rows of a booklet's answers, in the order in which they are drawn. */
    const answersOf = (path) =>
      tool('pdftotext', '-raw', '-f', pdfPageCount(path), path, '-')
        .match(/^(\d+ ){4}\d+$/gm)
        .join();
    expect(answersOf(first).match(/\b20\b/g).length).toBe(3);

    press('alt+o', 'Down', 'alt+t');
    type('Week 12\tKim');
    const second = await save(game, 'second.pdf');
    expect(pdfText(second, 1)).toMatch(/Week 12\s+Kim/);
    expect(pdfPageCount(second)).toBe(4);
    expect(answersOf(second)).toBe(answersOf(first));

    (await game.find('New Puzzles')).click();
    expect(answersOf(await save(game, 'third.pdf'))).not.toBe(answersOf(first));
  });

  it('says why there is no booklet, and names every control', async () => {
    const game = await openSignpost([SMALL]);
    const dialog = await openPrint(game, 'ctrl+alt+p');
    fillIn({ e: 0, m: 0, k: 0 });
    await game.dialog(/from 1 to 500 puzzles/);
    expect((await dialog.find('Save as PDF…')).is('sensitive')).toBe(false);
    fillIn({ d: '1\t50x50' });
    await game.dialog(/writing needs 6 mm/);
    fillIn({ d: '1\t2x1' });
    await game.dialog(/2x1 is too small for the level Hard/);
    const controls = dialog.descendants.filter(({ role }) => /button|combo box|^text$/.test(role));
    expect(controls.length).toBeGreaterThan(15);
    expect(controls.filter(({ spokenName }) => !spokenName).map(({ role }) => role)).toEqual([]);
  });
});
