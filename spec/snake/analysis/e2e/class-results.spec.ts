import { App } from '../../../e2e/support/app.ts';
import { projectPath, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { press, type } from '../../../e2e/support/input.ts';
import { pdfText } from '../../../e2e/support/pdf.ts';
import { run } from '../../../e2e/support/program.ts';
import { expectToFit } from '../../../e2e/support/screen.ts';
import { CLASSIC } from '../../../e2e/support/snake.ts';
import { untilMatch } from '../../../e2e/support/wait.ts';

const WORKSHOP = projectPath('bin/snake-board');

describe("A class's results", () => {
  it('are plotted by analyze, which counts those past the axis', async () => {
    const [results, pdf] = [tempFile('ours.csv', 'Rounds\n31\n18\n900\n'), `${tempFolder()}/plot.pdf`];
    const { status } = await run([WORKSHOP, 'analyze', CLASSIC, '--plot', pdf, '--results', results]);
    expect([status, pdfText(pdf, 1)]).toEqual([
      0,
      jasmine.stringContaining('3 games played, 1 too long to show'),
    ]);
  });

  it('are typed in the editor, which names one that it cannot read', async () => {
    const editor = await App.open([WORKSHOP, 'edit', CLASSIC], { env: { XDG_STATE_HOME: tempFolder() } });
    await untilMatch(() => editor.window.labels, /^About \d+ minutes/);
    press('ctrl+shift+k');
    const dialog = await editor.dialog(/^Page 1 of 1/);
    await expectToFit(dialog);
    type('31 18.5');
    await untilMatch(() => dialog.labels, /Line 1.*'18.5' is not a whole number/);
  });
});
