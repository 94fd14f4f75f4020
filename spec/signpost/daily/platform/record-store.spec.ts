import GLib from 'gi://GLib';
import { recordRows } from '../../../../src/signpost/daily/core/records.ts';
import { RecordStore } from '../../../../src/signpost/daily/platform/record-store.ts';
import { listFolder, readText, tempFile, tempFolder } from '../../../e2e/support/files.ts';
import { Program, tool } from '../../../e2e/support/program.ts';
import { until } from '../../../e2e/support/wait.ts';
import { winOf } from '../../wins.ts';

/** The line of `winOf('abc', 60)`. */
const LINE =
  '{"version":1,"id":"ba7816bf8f01cfea","width":5,"height":5,"level":"easy","seconds":60,"helped":false,"daily":null}';

/** Gives a store in a file, and the list that its warnings go to. */
function storeAt(path = `${tempFolder()}/signpost/records.jsonl`) {
  const warnings = [];
  return { path, warnings, store: new RecordStore((_, notice) => notice && warnings.push(notice), path) };
}

/** Counts the wins of the first kind in a file. */
function solvedIn(path) {
  return recordRows(storeAt(path).store.read().wins)[0]?.unhelped.solved ?? 0;
}

/** Gives the text of each file in the folder of a file. */
function textsBeside(path) {
  const folder = GLib.path_get_dirname(path);
  return listFolder(folder).map((name) => readText(`${folder}/${name}`));
}

describe('RecordStore', () => {
  it('writes a game once, however often it is won', () => {
    const { store, path, warnings } = storeAt();
    expect(store.add(winOf('abc', 60)).previous).toBeNull();
    expect(storeAt(path).store.add(winOf('abc', 5))).toBeNull();
    expect(readText(path)).toBe(`\n${LINE}\n`);
    expect(warnings).toEqual([]);
  });

  it('compares a win with those of another window', () => {
    const { store, path } = storeAt();
    store.add(winOf('a', 60));
    storeAt(path).store.add(winOf('b', 40));
    expect(store.add(winOf('c', 50))).toBeNull();
    expect(store.add(winOf('d', 30)).previous).toBe(40);
  });

  it('marks the day of a daily that was first won by its ID', () => {
    const { store, path } = storeAt();
    store.add(winOf('a', 60));
    expect(store.add(winOf('a', 9, { daily: '2026-03-02' }))).toBeNull();
    expect(store.solvedDays()).toEqual(new Set(['2026-03-02']));
    expect(solvedIn(path)).toBe(1);
  });

  it('loses no other win to a write that was cut short, at any byte', () => {
    for (let length = 0; length < LINE.length; length++) {
      const path = tempFile('records.jsonl', `${LINE}\n\n${LINE.replace('ba78', '0000').slice(0, length)}`);
      storeAt(path).store.add(winOf('later', 30));
      expect(solvedIn(path)).withContext(`${length} bytes`).toBe(2);
    }
  });

  it('clears times and days, and then starts afresh', () => {
    const { store, path, warnings } = storeAt();
    store.clear();
    store.add(winOf('a', 60, { daily: '2026-03-02' }));
    store.clear();
    expect([store.read().wins, store.solvedDays().size, textsBeside(path), warnings]).toEqual([
      [],
      0,
      [],
      [],
    ]);
    expect(store.add(winOf('a', 90)).previous).toBeNull();
  });

  for (const [name, text] of [
    ['newer', `${LINE.replace('"version":1', '"version":2')}\n`],
    ['damaged', '\0\0{"vers'],
  ]) {
    it(`keeps a ${name} file whole through a win and through Clear`, () => {
      const { store, path, warnings } = storeAt(tempFile('records.jsonl', text));
      expect(store.read().wins).toEqual([]);
      store.add(winOf('abc', 60));
      expect(solvedIn(path)).toBe(1);
      store.clear();
      expect(store.read().wins).toEqual([]);
      expect(textsBeside(path)).toEqual([`${text}\n${LINE}\n`]);
      expect(warnings).toEqual([jasmine.stringContaining('set aside')]);
    });
  }

  it('warns of a win that it cannot keep, and calls it no record', () => {
    const { store, warnings } = storeAt(`${tempFile('not-a-folder', '')}/records.jsonl`);
    expect(store.add(winOf('a', 60))).toBeNull();
    expect(warnings).toEqual(['This win could not be added to your records (Not a directory).']);
  });

  it('adds a win that it could not keep once the disk allows', () => {
    const obstacle = tempFile('signpost', '');
    const { store, path } = storeAt(`${obstacle}/records.jsonl`);
    store.add(winOf('a', 60));
    GLib.unlink(obstacle);
    store.add(winOf('b', 50));
    expect(solvedIn(path)).toBe(2);
  });

  describe('in other processes', () => {
    const bundle = `${tempFolder()}/add-wins.js`;
    const addWins = (path, name, count) => new Program(['gjs', '-m', bundle, path, name, String(count)]);

    beforeAll(() => {
      const options = ['--bundle', '--format=esm', '--target=firefox102', `--outfile=${bundle}`];
      const external = ['gi://*', 'system', 'gettext'].map((name) => `--external:${name}`);
      tool('node_modules/.bin/esbuild', 'spec/signpost/window/platform/add-wins.ts', ...options, ...external);
    });

    it('loses nothing when many win at once, and counts a game that two of them won once', async () => {
      const { path } = storeAt();
      const programs = ['a', 'b', 'c', 'c'].map((name) => addWins(path, name, 50));
      for (const program of programs) expect((await program.ended()).stderr).toBe('');
      expect(solvedIn(path)).toBe(150);
    });

    it('holds every win that was reported before a kill', async () => {
      const { path } = storeAt();
      const program = addWins(path, 'a', 5000);
      const reported = () => program.output.stdout.split('\n').length - 1;
      await until('some wins', () => reported() >= 20).finally(() => program.kill());
      expect(solvedIn(path)).toBeGreaterThanOrEqual(reported());
    });
  });
});
