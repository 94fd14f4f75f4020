import GLib from 'gi://GLib';
import * as v from 'valibot';
import { peekSettings, Settings } from '../../../src/common/store/settings.ts';
import { listFolder, readText, tempFile, tempFolder, writeFile } from '../../e2e/support/files.ts';
import { watchedStore } from './notices.ts';

const DEFAULTS = { look: 'plain', sound: true };

/** Opens settings in a file. */
function settingsAt(path) {
  const { store, shown } = watchedStore();
  const format = {
    path,
    version: 1,
    schema: v.object({ look: v.string(), sound: v.boolean() }),
    defaults: DEFAULTS,
  };
  return { store, shown, settings: new Settings(store, format), peek: () => peekSettings(format) };
}

describe('Settings', () => {
  it('start at the defaults, and keep the changes of two windows', () => {
    const path = `${tempFolder()}/game/settings.json`;
    const [first, second] = [settingsAt(path), settingsAt(path)];
    expect(first.settings.read()).toEqual(DEFAULTS);
    second.settings.update({ sound: false });
    first.settings.update({ look: 'jungle' });
    expect(readText(path)).toBe('{"version":1,"look":"jungle","sound":false}\n');
    expect(first.shown()).toEqual([]);
  });

  it('take the default of a missing field, and keep an unknown one', () => {
    const path = tempFile('settings.json', '{"version":1,"pets":["cat"],"sound":false}');
    const { settings, shown, peek } = settingsAt(path);
    expect([settings.read(), peek()]).toEqual(new Array(2).fill({ look: 'plain', sound: false }));
    settings.update({ look: 'jungle' });
    expect(readText(path)).toBe('{"version":1,"look":"jungle","sound":false,"pets":["cat"]}\n');
    expect(shown()).toEqual([]);
  });

  for (const [text, place] of [
    ['{"version":1,"look":"plain","sound":3}', 'sound'],
    ['[]', 'version'],
    ['{"vers', '{"vers'],
  ]) {
    it(`set ${text} aside before they write`, () => {
      const path = tempFile('settings.json', text);
      const { settings, shown, peek } = settingsAt(path);
      expect([peek(), readText(path)]).toEqual([DEFAULTS, text]);
      settings.update({ sound: false });
      const folder = path.replace(/[^/]*$/, '');
      expect(listFolder(folder).map((name) => readText(folder + name))).toEqual([
        '{"version":1,"look":"plain","sound":false}\n',
        text,
      ]);
      expect(shown()).toEqual([jasmine.stringContaining(`set aside (it is damaged at ${place})`)]);
    });
  }

  it('do not overwrite a newer file', () => {
    const path = tempFile('settings.json', '{"version":2}');
    const { settings, shown } = settingsAt(path);
    settings.update({ sound: false });
    expect([readText(path), shown()]).toEqual(['{"version":2}', ['not saved: it is from a newer version']]);
    expect(settings.read().sound).toBeFalse();
  });

  it('apply a change that failed to what the file holds once it can be read', () => {
    const path = `${tempFolder()}/settings.json`;
    GLib.mkdir_with_parents(path, 0o700);
    const { settings, store, shown } = settingsAt(path);
    settings.update(({ look }) => ({ look: `dark ${look}` }));
    expect(shown()).toEqual([jasmine.stringContaining('not saved')]);
    GLib.rmdir(path);
    writeFile(path, '{"version":1,"look":"jungle","sound":false}');
    store.retry();
    expect([readText(path), shown()]).toEqual(['{"version":1,"look":"dark jungle","sound":false}\n', []]);
  });
});
