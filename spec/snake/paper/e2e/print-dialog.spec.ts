import { App } from '../../../e2e/support/app.ts';
import { projectPath, readText, tempFile } from '../../../e2e/support/files.ts';
import { press, type } from '../../../e2e/support/input.ts';
import { pdfText } from '../../../e2e/support/pdf.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { until, untilMatch } from '../../../e2e/support/wait.ts';

describe('The Print dialog', () => {
  it('prints the teacher’s own rules, which start from the game’s and are saved with it', async () => {
    const path = tempFile('own.snakegame', '{"format": "snake-game", "version": 1, "columns": 6, "rows": 5}');
    const editor = await App.open([projectPath('bin/snake-board'), 'edit', path]);
    press('ctrl+p');
    await editor.dialog(/Page 1 of 1/);
    press('alt+w');
    // Tab passes over a field that has not been laid out yet.
    const field = await editor.find('Printed rules');
    await until('the field to have its place', () => field.extents.width > 100);
    press('Tab', 'ctrl+End');
    type(' Be kind.');
    await expectToFit(await editor.dialog(/Page 1 of 1/));
    press('alt+s');
    await editor.chooseFile(`${path}.pdf`, 'Save');
    await editor.dialog(/^Saved as/);
    expect(pdfText(`${path}.pdf`)).toMatch(/Begin on Start[\s\S]*Be\s+kind\./);
    press('Escape');
    await editor.dialogsClosed();
    press('ctrl+s');
    await untilMatch(() => [readText(path)], /"printedRules": "Begin on Start.* Be kind\."/);
  });
});
