import GLib from 'gi://GLib';
import * as v from 'valibot';
import { formatVersioned, parseVersioned } from '../../../src/common/core/versioned-json.ts';
import { GameFolder } from '../../../src/common/store/game-folder.ts';
import { readText, tempFile, tempFolder, writeFile } from '../../e2e/support/files.ts';
import { watchedStore } from './notices.ts';

const FORMAT = {
  parse: (text) =>
    parseVersioned(text, { version: 1, schema: v.object({ moves: v.string(), seconds: v.number() }) }),
  format: (game) => formatVersioned(game, 1),
  formatProgress: ({ moves }) => moves,
};
const open = (path) => new GameFolder(watchedStore().store, path, FORMAT);
const movesIn = (folder) => Array.from(folder.games(), ({ save }) => save.moves);

/** Makes a folder with one game, and returns its path. */
function folderWithGame() {
  const path = tempFolder();
  writeFile(`${path}/a.json`, '{"version":1,"moves":"a","seconds":0,"note":"mine"}');
  return path;
}

describe('A folder of games', () => {
  it('lists the last used first, whenever it was written', () => {
    const folder = open(tempFolder());
    for (const usedAt of [2, 3, 1])
      folder.save({ ...folder.newSlot(), usedAt }, { moves: `${usedAt}`, seconds: 0 });
    expect(movesIn(folder)).toEqual(['3', '2', '1']);
  });

  it('keeps a field that it does not know', () => {
    const path = folderWithGame();
    const folder = open(path);
    const [{ slot }] = folder.games();
    for (const moves of ['ab', 'abc']) folder.save(slot, { moves, seconds: 1 });
    expect(readText(`${path}/a.json`)).toBe('{"version":1,"moves":"abc","seconds":1,"note":"mine"}\n');
  });

  it("neither overwrites nor deletes another window's moves, but its clock does not count", () => {
    const path = folderWithGame();
    const [idle, first, second, deleter] = Array.from({ length: 4 }, () => [...open(path).games()][0].slot);
    open(path).save(idle, { moves: 'a', seconds: 9 });
    open(path).save(first, { moves: 'ab', seconds: 1 });
    open(path).save(second, { moves: 'ac', seconds: 1 });
    open(path).delete(deleter);
    expect(movesIn(open(path)).sort()).toEqual(['ab', 'ac']);
    open(path).delete(first);
    expect(movesIn(open(path))).toEqual(['ac']);
  });

  it('still offers a game that it could not save, and saves it with the next', () => {
    const path = tempFile('games', 'in the way');
    const folder = open(path);
    expect(folder.save(folder.newSlot(), { moves: 'a', seconds: 0 })).toBeFalse();
    expect(movesIn(folder)).toEqual(['a']);
    expect([folder.retry(() => true), folder.retry(() => false)]).toEqual([jasmine.any(String), null]);
    GLib.unlink(path);
    folder.save(folder.newSlot(), { moves: 'b', seconds: 0 });
    expect(movesIn(open(path)).sort()).toEqual(['a', 'b']);
  });
});
