import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { etagOf, textOf } from '../../../../src/common/platform/own-files.ts';
import { MAX_SAVED_ROLLS } from '../../../../src/snake/family/core/save.ts';
import { FamilyStore, KEPT_WON_GAMES } from '../../../../src/snake/family/platform/family-store.ts';
import { writeFile } from '../../../e2e/support/files.ts';
import { boardOf } from '../../arbitrary-board.ts';
import { goOn, playFamily, setupOf, squaresOf } from '../../play-family.ts';

const newGame = (...intents) => playFamily(setupOf(boardOf(10), 'AB'), intents).family;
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
  const open = () => new FamilyStore((_, notice) => notice && warnings.push(notice), folder.get_path());
  const savedRolls = () => Array.from(open().savedGames(), ({ save }) => save.rolls.join(''));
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
    open().save(playFamily(setupOf(boardOf(2), 'AB'), [4, 'rematch']).family);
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

  it('keeps every unfinished game, and only the latest won ones', () => {
    for (let game = 0; game < KEPT_WON_GAMES + 2; game++) {
      open().save(newGame(1));
      open().save(playFamily(setupOf(boardOf(2), 'AB'), [game < 2 ? 5 : 4]).family);
    }
    expect(savedRolls().sort().join('')).toBe('1'.repeat(KEPT_WON_GAMES + 2) + '4'.repeat(KEPT_WON_GAMES));
  });

  it('leaves the game in play out of the list', () => {
    const [store, family] = [open(), newGame(2)];
    store.save(newGame(1));
    store.save(family);
    expect(Array.from(store.savedGames(family), ({ save }) => save.rolls.join(''))).toEqual(['1']);
  });

  it('opens the files of the first release', () => {
    const words = Gio.File.new_for_path(writeFile(`${folder.get_path()}/mine.labels.csv`, '2,cow'));
    const setup = `{"board":{"side":4,"jumps":[{"from":3,"to":11}]},"boardName":"mine.txt","labelFile":"${words.get_uri()}","players":[{"name":"Zoë","pawn":2,"computer":false},{"name":"","pawn":0,"computer":true}],"finish":"exact","sixAgain":true,"counting":true}`;
    const game = `{"version":1,"table":${setup},"first":0,"earlierWins":[2,1],"rolls":"31","playingOn":false,"count":{"roll":2,"done":1},"takeBackTo":2,"owedRolls":"5"}\n`;
    writeFile(`${folder.get_path()}/family-table.json`, `{"version":1,"table":${setup}}\n`);
    writeFile(`${folder.get_path()}/family-games/old.json`, game);
    const store = open();
    const old = store.lastGame();
    expect(open().lastSetup()).toEqual(old.setup);
    expect(old.setup.players.map(({ counts }) => counts)).toEqual([true, false]);
    expect([old.setup.name, old.setup.rules.finish, old.setup.rules.sixAgain]).toEqual([
      'mine.txt',
      'exact',
      true,
    ]);
    expect([squaresOf(old), old.count.done, old.earlierWins, old.owedRolls]).toEqual([
      [11, 1],
      1,
      [2, 1],
      [[5]],
    ]);
    store.save(goOn(old, ['step']).family);
    words.delete(null);
    expect(open().lastGame().setup.game.squares.get(2)).toEqual({ text: 'cow' });
    expect([savedRolls(), warnings]).toEqual([['312'], []]);
  });

  it('writes a game once, apart from its rolls, and deletes it with its last save', () => {
    const store = open();
    const { family } = playFamily(setupOf(boardOf(10), 'AB', { squares: { 2: { text: 'cow' } } }), [1]);
    const copies = () => childrenOf(folder.get_child('family-boards')).map(etagOf);
    store.save(family);
    const written = copies();
    store.save(goOn(family, [2]).family);
    store.save(playFamily({ ...family.setup }, [3]).family);
    expect([copies(), gameFiles().map(textOf).join().includes('cow')]).toEqual([written, false]);
    const left = [...store.savedGames()].map(({ slot }) => store.delete(slot) ?? copies().length);
    expect(left).toEqual([1, 0]);
  });

  it('leaves a save as it is while its game cannot be read', () => {
    open().save(newGame(1));
    remove(folder.get_child('family-boards'));
    expect([open().lastGame(), warnings]).toEqual([null, [jasmine.stringContaining('left as it is')]]);
  });

  it('sets a damaged game aside, and offers the one before', () => {
    open().save(newGame(5));
    age();
    GLib.file_set_contents(`${folder.get_path()}/family-games/torn.json`, '{"version":1,');
    expect(open().lastGame().rolls).toEqual([[5]]);
    expect(warnings).toEqual([jasmine.stringContaining('set aside')]);
    expect(gameFiles().map(textOf)).toContain('{"version":1,');
  });

  it('says so when a game is too long to save', () => {
    const store = open();
    store.save({ ...newGame(1), rolls: Array(MAX_SAVED_ROLLS + 1).fill([1]) });
    expect(store.retry()).toMatch(/more than 100,?000 rolls/);
  });
});
