import { formatWin } from '../../../../src/signpost/daily/core/records.ts';
import { listFolder, tempFolder, writeFile } from '../../../e2e/support/files.ts';
import { press } from '../../../e2e/support/input.ts';
import { openSignpost, SMALL } from '../../../e2e/support/signpost.ts';
import { until } from '../../../e2e/support/wait.ts';
import { winOf } from '../../wins.ts';

/** Opens Records on a file of this text, and waits for a label in it. */
async function openRecords(text, pattern) {
  const data = tempFolder();
  writeFile(`${data}/signpost/records.jsonl`, text);
  const app = await openSignpost([SMALL], { env: { XDG_DATA_HOME: data } });
  press('ctrl+e');
  return { app, dialog: await app.dialog(pattern), files: () => listFolder(`${data}/signpost`) };
}

/** Waits for the row with this spoken name to have the focus, in sight. */
function untilFocused(dialog, name) {
  return until(name, () => dialog.descendants.some((widget) => widget.name === name && widget.is('focused')));
}

describe('the Records dialog', () => {
  it('fits a small screen with many rows, and speaks each as the keys reach it', async () => {
    const wins = Array.from({ length: 20 }, (_, index) => winOf(`${index}`, 61, { width: index + 2 }));
    const { app, dialog } = await openRecords(`${wins.map(formatWin).join('')}{"vers`, /puzzles solved/);
    expect(dialog.description).toBe('20 puzzles solved, 20 without help, 0 daily puzzles');
    expect(dialog.labels).toContain('1 record is not shown: it is damaged, or from a newer version.');
    expect(dialog.extents.height).toBeLessThanOrEqual(600);
    await untilFocused(dialog, '2×5 Easy: 1 solved, 1 without help. Best time 1:01, usual time 1:01.');
    press('Down', 'Down', 'Up');
    await untilFocused(dialog, '3×5 Easy: 1 solved, 1 without help. Best time 1:01, usual time 1:01.');
    press('Escape');
    await app.dialogsClosed();
  });

  it('clears only after a yes', async () => {
    const { app, files } = await openRecords(formatWin(winOf('a', 61)), /puzzle solved/);
    press('alt+l');
    await app.dialog(/Clear all records/);
    press('Return');
    await app.dialog(/puzzle solved/);
    expect(files()).toEqual(['records.jsonl']);
    press('alt+l');
    await app.dialog(/Clear all records/);
    press('alt+r');
    await app.dialog(/No records yet/);
    expect(files()).toEqual([]);
  });
});
