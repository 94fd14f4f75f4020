import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import * as v from 'valibot';
import { parseVersioned } from '../../../src/common/core/versioned-json.ts';
import { listFolder, readText, tempFolder, writeFile } from '../../e2e/support/files.ts';
import { watchedStore } from './notices.ts';

const parse = (text) => parseVersioned(text, { version: 1, schema: v.object({ score: v.number() }) });
const fileWith = (path, text) => Gio.File.new_for_path(writeFile(path, text));

describe('A store', () => {
  it('tells of a failed save each time, and only while it is true', () => {
    const { store, shown, closeBar } = watchedStore();
    const game = {};
    expect(store.save(game, () => 'full')).toBeFalse();
    expect(shown()).toEqual(['not saved: full']);
    expect(store.save(game, () => null)).toBeTrue();
    expect(shown()).toEqual([]);
    for (const reason of ['full', 'full', 'read-only']) {
      closeBar();
      store.save(game, () => reason);
      expect(shown()).toEqual([`not saved: ${reason}`]);
    }
    store.forget(game);
    expect(shown()).toEqual([]);
  });

  it('keeps the notice until an earlier failed save has landed too', () => {
    const { store, shown } = watchedStore();
    const write = jasmine.createSpy().and.returnValues('full', 'full', null);
    store.save({}, write);
    expect(store.save({}, () => null)).toBeTrue();
    expect(shown()).toEqual(['not saved: full']);
    expect([store.retry(), store.retry(), shown()]).toEqual([null, null, []]);
    expect(write).toHaveBeenCalledTimes(3);
  });

  it('sets each damaged file aside whole, and tells of each', () => {
    const [{ store, shown, closeBar }, folder] = [watchedStore(), tempFolder()];
    expect(store.read(fileWith(`${folder}/a.json`, '{"vers'), parse)).toEqual({ ok: true, value: null });
    expect(shown()).toEqual([
      jasmine.stringMatching(/^1 saved file was set aside.*a\.json\.\d+\.set-aside$/),
    ]);
    closeBar();
    store.read(fileWith(`${folder}/b.json`, '{"version":1}'), parse);
    expect(shown()).toEqual([jasmine.stringMatching(/^2 saved files .*damaged at score.*b\.json\./)]);
    expect(listFolder(folder).map((name) => readText(`${folder}/${name}`))).toEqual([
      '{"vers',
      '{"version":1}',
    ]);
  });

  it('leaves a file alone when a read fails, and reads it later', () => {
    const [{ store, shown }, folder] = [watchedStore(), tempFolder()];
    const file = fileWith(`${folder}/a.json`, '{"version":1,"score":3}');
    const busy = new GLib.Error(
      Gio.io_error_quark(),
      Gio.IOErrorEnum.TOO_MANY_OPEN_FILES,
      'Too many open files',
    );
    const failing = {
      get_parse_name: () => file.get_parse_name(),
      read: jasmine.createSpy().and.callFake(() => {
        throw busy;
      }),
    };
    expect(store.read(failing, parse)).toEqual({ ok: false, error: 'Too many open files' });
    expect(shown()).toEqual([jasmine.stringContaining('cannot be read (Too many open files)')]);
    expect([store.read(file, parse).value, shown()]).toEqual([{ score: 3 }, []]);
  });

  it('leaves a newer file alone, and says so', () => {
    const [{ store, shown }, folder] = [watchedStore(), tempFolder()];
    expect(store.read(fileWith(`${folder}/a.json`, '{"version":2}'), parse).ok).toBeFalse();
    expect([listFolder(folder), shown()]).toEqual([['a.json'], [jasmine.stringContaining('newer version')]]);
  });

  it('says nothing of a file or a folder that is missing', () => {
    const [{ store, shown }, missing] = [watchedStore(), Gio.File.new_for_path(`${tempFolder()}/no/such`)];
    expect([store.read(missing, parse), store.list(missing), shown()]).toEqual([
      { ok: true, value: null },
      [],
      [],
    ]);
  });
});
