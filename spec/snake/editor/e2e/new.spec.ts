import { App } from '../../../e2e/support/app.ts';
import { projectPath, readText, tempFolder } from '../../../e2e/support/files.ts';
import { press } from '../../../e2e/support/input.ts';
import { localeNamed } from '../../../e2e/support/locale.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

/** Opens the editor and its New dialog, which must fit the screen. */
async function openNew(firstCard, env = {}) {
  const editor = await App.open([projectPath('bin/snake-board'), 'edit'], { env });
  press('ctrl+n');
  const dialog = await editor.dialog(firstCard);
  await expectToFit(dialog);
  return { editor, dialog };
}

describe('The editor’s New', () => {
  it('opens a ready-made game by keyboard, as a copy whose Save asks for a name', async () => {
    const { editor, dialog } = await openNew(/Empty Board/);
    const card = await dialog.find('Counting to 20, 5×4 · 4 players, about 4 minutes');
    press('Right', 'Right');
    await until('the card to have the keyboard', () => card.is('focused'));
    expect(card.description).toMatch(/^Count the things/);
    press('Return');
    await editor.dialogsClosed();
    const path = `${tempFolder()}/mine.snakegame`;
    press('ctrl+s');
    await editor.chooseFile(path, 'Save');
    await untilMatch(() => editor.window.labels, /^Saved as/);
    const { title, pictures } = JSON.parse(readText(path));
    const original = JSON.parse(readText(projectPath('data/games/counting.snakegame')));
    expect([title, pictures]).toEqual(['Counting to 20', original.pictures]);
  });

  it('asks before it drops unsaved changes', async () => {
    const { editor } = await openNew(/Empty Board/);
    press('Return');
    await editor.dialogsClosed();
    press('Right', 'Return', 'Up', 'Return');
    await untilMatch(() => editor.window.labels, /not saved/);
    press('ctrl+n');
    await editor.dialog(/Empty Board/);
    press('Return');
    (await (await editor.dialog(/Save the changes/)).find('Discard')).click();
    await editor.dialogsClosed();
    expect(editor.window.labels).toContain('New board');
  });

  it('goes on to Generate for a generated board', async () => {
    const { editor } = await openNew(/Empty Board/);
    press('Right', 'Return');
    expect((await editor.dialog(/Ladders/)).name).toMatch(/Generate/);
  });

  it('offers German games in German', async () => {
    const { dialog } = await openNew(/Leeres Brett/, localeNamed('de_DE'));
    expect(dialog.labels).toContain('Erste Wörter');
  });
});
