import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { textOf } from '../../../src/common/platform/own-files.ts';
import { FamilyStore, KEPT_GAMES } from '../../../src/snake/platform/family-store.ts';
import { boardOf } from '../arbitrary-board.ts';
import { goOn, playFamily, tableOf } from '../play-family.ts';

const newGame = (...intents) => playFamily(tableOf(boardOf(10), 'AB'), intents).family;
const childrenOf = (file) =>
  Array.from(file.enumerate_children('standard::name', 0, null), (info) => file.get_child(info.get_name()));

/** Removes a file, or a folder with all that it holds. */
function remove(file) {
  if (file.query_file_type(0, null) === Gio.FileType.DIRECTORY) childrenOf(file).forEach(remove);
  file.delete(null);
}

describe('the store of family games', () => {
  let folder: Gio.File;
  let warnings: string[];
  const open = () => new FamilyStore((message) => warnings.push(message), folder.get_path());
  const savedRolls = () => Array.from(open().savedGames(), ({ rolls }) => rolls);
  const gameFiles = () => childrenOf(folder.get_child('family-games'));
  /** Makes every save a minute older, since files written in a row may bear the same time. */
  const age = () => {
    for (const file of gameFiles()) {
      const time = file.query_info('time::modified', 0, null).get_attribute_uint64('time::modified');
      file.set_attribute_uint64('time::modified', time - 60, 0, null);
    }
  };

  beforeEach(() => {
    folder = Gio.File.new_for_path(GLib.dir_make_tmp('family-XXXXXX'));
    warnings = [];
  });
  afterEach(() => remove(folder));

  it('offers the last game again, and goes on in its file', () => {
    expect(open().lastGame()).toBeNull();
    const family = newGame(1, 2);
    open().save(family);
    const store = open();
    const resumed = store.lastGame();
    expect(resumed).toEqual(family);
    store.save(goOn(resumed, [3]).family);
    store.save(goOn(resumed, [3, 4]).family);
    expect([savedRolls(), warnings]).toEqual([['1234'], []]);
  });

  it('keeps no game without a roll or a score', () => {
    open().save(newGame());
    expect(childrenOf(folder)).toEqual([]);
    open().save(playFamily(tableOf(boardOf(2), 'AB'), [4, 'rematch']).family);
    expect(open().lastGame().earlierWins).toEqual([1, 0]);
  });

  it('keeps both games when two windows play on from one save', () => {
    open().save(newGame(1));
    const stores = [open(), open(), open()];
    const [first, second, onlooker] = stores.map((store) => store.lastGame());
    stores[0].save(goOn(first, [2]).family);
    stores[1].save(goOn(second, [3]).family);
    stores[2].save(onlooker);
    stores[0].save(goOn(first, [2, 4]).family);
    expect(savedRolls().sort()).toEqual(['124', '13']);
  });

  it('pushes out the game that was played longest ago', () => {
    const games = Array.from({ length: KEPT_GAMES + 1 }, (_, index) =>
      newGame(...new Array(index + 1).fill(1)),
    );
    for (const family of games) {
      open().save(family);
      age();
    }
    expect(savedRolls()).toEqual(
      games
        .slice(1)
        .reverse()
        .map(({ rolls }) => rolls),
    );
  });

  it('sets a damaged game aside, and offers the one before', () => {
    open().save(newGame(5));
    age();
    GLib.file_set_contents(`${folder.get_path()}/family-games/torn.json`, '{"version":1,');
    expect(open().lastGame().rolls).toBe('5');
    expect(warnings).toEqual([jasmine.stringContaining('set aside')]);
    expect(gameFiles().map(textOf)).toContain('{"version":1,');
  });

  it('remembers the table, and does not overwrite a newer one', () => {
    GLib.file_set_contents(`${folder.get_path()}/family-table.json`, '{"version":2}');
    const { table } = newGame();
    open().rememberTable(table);
    expect(open().lastTable()).toEqual(table);
    expect(childrenOf(folder).map(textOf)).toContain('{"version":2}');
  });

  it('warns once if it cannot save', () => {
    GLib.file_set_contents(`${folder.get_path()}/family-games`, 'in the way');
    const store = open();
    store.save(newGame(1));
    store.save(newGame(2));
    expect(warnings).toEqual([jasmine.stringContaining('not being saved')]);
  });
});
