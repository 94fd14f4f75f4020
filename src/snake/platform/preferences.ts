import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import { readFile } from '../../common/platform/files.ts';
import { LOOKS, type Look } from '../view/palette.ts';

/** What the player has chosen in the menu. */
export interface Preferences {
  readonly look: Look;
  readonly sound: boolean;
}

export const PREFERENCES_FILE = {
  path: 'snake/settings.json',
  version: 1,
  defaults: { look: LOOKS[0], sound: true } as Preferences,
};

/** Reads the preferences without the validator, which would slow the start. A bad file is dealt with when it is next written. */
export function readPreferences(): Preferences {
  const { path, version, defaults } = PREFERENCES_FILE;
  const bytes = readFile(Gio.File.new_for_path(`${GLib.get_user_config_dir()}/${path}`), 1);
  if (!bytes.ok) return defaults;
  try {
    const stored = JSON.parse(new TextDecoder().decode(bytes.value));
    const usable =
      stored.version === version && LOOKS.includes(stored.look) && typeof stored.sound === 'boolean';
    return usable ? { look: stored.look, sound: stored.sound } : defaults;
  } catch {
    return defaults;
  }
}
