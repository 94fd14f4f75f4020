// What the Print dialogs of both games share, tried in Signpost's.
import { tempFolder, writeFile } from './support/files.ts';
import { press, type } from './support/input.ts';
import { localeNamed } from './support/locale.ts';
import { pdfPageSize } from './support/pdf.ts';
import { openSignpost, SMALL } from './support/signpost.ts';
import { until } from './support/wait.ts';

/** Opens a game and its Print dialog. */
async function openPrint(env = {}) {
  const game = await openSignpost([SMALL], { env });
  press('ctrl+p');
  await game.dialog(/^Page 1 of 1$/);
  return game;
}

/** Saves what the dialog shows under a new name, and gives the path. */
async function save(game) {
  const path = `${tempFolder()}/out.pdf`;
  press('alt+s');
  await game.chooseFile(path, 'Save');
  return path;
}

/** Saves what the dialog shows, and gives the height of its paper in points. */
async function savedHeight(game) {
  const path = await save(game);
  await game.dialog(/^Saved as/);
  return pdfPageSize(path).height;
}

describe('The Print dialog', () => {
  it('turns pages by key and by button, and stops at the first', async () => {
    const game = await openSignpost([SMALL]);
    press('ctrl+alt+p');
    const dialog = await game.dialog(/^Page 1 of [3-9]$/);
    press('Page_Up', 'Page_Down', 'Page_Down');
    await game.dialog(/^Page 3 of/);
    (await dialog.find('Previous page')).click();
    await game.dialog(/^Page 2 of/);
  });

  it("starts on the country's paper", async () => {
    expect(await savedHeight(await openPrint(localeNamed('en_US')))).toBe(792);
  });

  it('starts on the paper that was last printed on', async () => {
    const config = tempFolder();
    writeFile(
      `${config}/signpost/print.ini`,
      '[Print Settings]\n[Page Setup]\nName=iso_a5\nWidth=148\nHeight=210\nMarginTop=6\nMarginBottom=6\nMarginLeft=6\nMarginRight=6\n',
    );
    expect(await savedHeight(await openPrint({ XDG_CONFIG_HOME: config }))).toBe(595);
  });

  it('names a character that has no font, and saves nothing until it is gone', async () => {
    const game = await openPrint();
    press('alt+t', 'ctrl+shift+u');
    type('10fffd ');
    const dialog = await game.dialog(/^no font has the character U\+10FFFD/);
    expect((await dialog.find('Save as PDF…')).is('sensitive')).toBeFalse();
    press('BackSpace');
    await until('the complaint to go', () => !dialog.labels.join().includes('no font'));
    expect(await savedHeight(game)).toBe(842);
  });

  it('says why a PDF cannot be saved', async () => {
    const game = await openPrint({ TMPDIR: `${tempFolder()}/missing` });
    await save(game);
    expect((await game.dialog(/'out.pdf' cannot be saved/)).labels.join()).toContain('temporary folder');
  });
});
