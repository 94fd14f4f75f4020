import { GameStore } from '../../../../src/signpost/window/platform/game-store.ts';
import { listFolder, readText, tempFolder, writeFile } from '../../../e2e/support/files.ts';

const SAVE = {
  version: 1,
  puzzle: '3x3:1cdfbg6fcg9a',
  level: null,
  seconds: 754,
  hints: 2,
  links: 1,
  played: 1,
  moves: [{ kind: 'link', from: 6, to: 8 }],
};

describe('A zoom that makes no sense', () => {
  it('is dropped, and the game opens', () => {
    const folder = tempFolder();
    writeFile(`${folder}/old.json`, JSON.stringify({ ...SAVE, zoom: 'large' }));
    const { save } = new GameStore(() => {}, folder).last();
    expect([save.zoom, save.moves]).toEqual([undefined, SAVE.moves]);
  });
});

describe('A save is set aside whole, with a notice,', () => {
  const saves = {
    'cut short': JSON.stringify(SAVE).slice(0, 60),
    empty: '',
    'off the grid': JSON.stringify({ ...SAVE, moves: [{ kind: 'break', square: 9 }] }),
    'of no real day': JSON.stringify({ ...SAVE, version: 2, daily: '2026-02-31' }),
  };
  for (const [name, text] of Object.entries(saves)) {
    it(`when it is ${name}`, () => {
      const [folder, notices] = [tempFolder(), []];
      writeFile(`${folder}/old.json`, text);
      expect(new GameStore((_, notice) => notices.push(notice), folder).last()).toBeFalsy();
      expect(notices.join()).toContain('set aside');
      expect(listFolder(folder)).toEqual([jasmine.stringMatching(/\.set-aside$/)]);
      expect(readText(`${folder}/${listFolder(folder)[0]}`)).toBe(text);
    });
  }
});
