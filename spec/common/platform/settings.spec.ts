import * as v from 'valibot';
import { OwnFiles } from '../../../src/common/platform/own-files.ts';
import { Settings } from '../../../src/common/platform/settings.ts';
import { listFolder, readText, tempFile, tempFolder } from '../../e2e/support/files.ts';

const DEFAULTS = { look: 'plain', sound: true };

/** Gives settings in a file, and the list that their warnings go to. */
function settingsAt(path) {
  const warnings = [];
  const files = new OwnFiles({
    show: (message) => warnings.push(message),
    describeFault: ({ kind, text }) => text ?? kind,
    describeFailedWrite: () => 'not written',
  });
  const schema = v.object({ look: v.string(), sound: v.boolean() });
  return { warnings, settings: new Settings(files, { path, version: 1, schema, defaults: DEFAULTS }) };
}

describe('Settings', () => {
  it('start at the defaults, and keep the changes of two windows', () => {
    const path = `${tempFolder()}/game/settings.json`;
    const [first, second] = [settingsAt(path), settingsAt(path)];
    expect(first.settings.read()).toEqual(DEFAULTS);
    second.settings.update({ sound: false });
    first.settings.update({ look: 'jungle' });
    expect(readText(path)).toBe('{"version":1,"look":"jungle","sound":false}\n');
    expect(first.warnings).toEqual([]);
  });

  for (const [text, reason] of [
    ['{"version":2}', 'newer-save'],
    ['{"version":1,"look":"plain","sound":3}', 'sound'],
    ['[]', 'version'],
    ['{"vers', '{"vers'],
  ]) {
    it(`set ${text} aside before they write`, () => {
      const path = tempFile('settings.json', text);
      const { settings, warnings } = settingsAt(path);
      settings.update({ sound: false });
      const folder = path.replace(/[^/]*$/, '');
      expect(listFolder(folder).map((name) => readText(folder + name))).toEqual([
        '{"version":1,"look":"plain","sound":false}\n',
        text,
      ]);
      expect(warnings).toEqual([jasmine.stringContaining(`set aside (${reason})`)]);
    });
  }

  it('warn once when they cannot be written', () => {
    const { settings, warnings } = settingsAt(`${tempFile('not-a-folder', '')}/settings.json`);
    settings.update({ sound: false });
    settings.update({ sound: true });
    expect(warnings).toEqual(['not written']);
  });
});
