import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { writeFile } from '../../../src/common/platform/write-file.ts';
import { tempFolder } from '../../e2e/support/files.ts';

describe('Writing a large file', () => {
  it('leaves no collection half done, which would drop the next timer', async () => {
    const file = Gio.File.new_for_path(`${tempFolder()}/large`);
    // A collection takes several steps only if much is alive.
    const alive = Array.from({ length: 300_000 }, (_, index) => ({ part: [index] }));
    const photographs = 'x'.repeat(7e6);
    const outcomes = [];
    for (const edit of alive.slice(0, 20))
      await new Promise((resolve) => {
        GLib.idle_add(GLib.PRIORITY_DEFAULT, () => {
          resolve(
            outcomes.push(writeFile(file, JSON.stringify(JSON.parse(JSON.stringify({ edit, photographs }))))),
          );
          return GLib.SOURCE_REMOVE;
        });
      });
    expect([alive.length, outcomes]).toEqual([300_000, new Array(20).fill(null)]);
  });
});
