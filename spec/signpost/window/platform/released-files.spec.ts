import { Settings } from '../../../../src/common/store/settings.ts';
import { formatSave } from '../../../../src/signpost/puzzle/core/formats/save.ts';
import { GameStore } from '../../../../src/signpost/window/platform/game-store.ts';
import { NEW_GAME_SETTINGS } from '../../../../src/signpost/window/platform/new-game-settings.ts';
import { WINDOW_SETTINGS } from '../../../../src/signpost/window/platform/window-settings.ts';
import { watchedStore } from '../../../common/store/notices.ts';
import { readText, tempFile, tempFolder, writeFile } from '../../../e2e/support/files.ts';

const GAME = '"puzzle":"3x2:1c2fecb6a","level":"easy","seconds":9,"hints":2,"links":2,"played":1';

describe("The first release's files", () => {
  for (const text of [
    `{"version":1,${GAME},"moves":[{"kind":"link","from":1,"to":5}]}`,
    `{"version":2,${GAME},"moves":[{"kind":"checkpoint"}],"daily":"2026-01-05","checks":1,"solves":2,"undos":3,"restarts":4}`,
  ]) {
    it(`open whole from the state folder: ${text.slice(1, 12)}`, () => {
      const folder = tempFolder();
      writeFile(`${folder}/game.json`, text);
      const store = new GameStore((_, notice) => notice && fail(notice), folder);
      const { save, slot } = store.last();
      const { undos, restarts, ...inUse } = { checks: 0, solves: 0, ...JSON.parse(text), version: 2 };
      expect(JSON.parse(formatSave(save))).toEqual(inUse);
      store.save(slot, save);
      expect(JSON.parse(readText(`${folder}/game.json`))).toEqual({ ...JSON.parse(text), ...inUse });
    });
  }

  for (const [format, text] of [
    [NEW_GAME_SETTINGS, '{"version":1,"width":6,"height":4,"level":"tricky","freeEnds":true}'],
    [
      WINDOW_SETTINGS,
      '{"version":1,"clock":false,"clashMarks":false,"allPaths":true,"size":{"width":900,"height":500},"maximized":true,"offerLesson":false}',
    ],
  ]) {
    it(`open, and lose nothing when written again: ${format.path}`, () => {
      const path = tempFile('settings.json', text);
      const settings = new Settings(watchedStore().store, { ...format, path });
      expect(JSON.parse(text)).toEqual(jasmine.objectContaining(settings.read()));
      settings.update({});
      expect(JSON.parse(readText(path))).toEqual(JSON.parse(text));
    });
  }
});
