import * as v from 'valibot';
import { peekSettings, type SettingsFile } from '../../../common/store/settings.ts';
import { LOOKS, type Look } from '../view/looks/palette.ts';

/** What the player has chosen in the menu. */
export interface Preferences {
  readonly look: Look;
  readonly sound: boolean;
}

export const PREFERENCES_FILE: SettingsFile<Preferences> = {
  path: 'snake/settings.json',
  version: 1,
  schema: v.object({ look: v.picklist(LOOKS), sound: v.boolean() }),
  defaults: { look: LOOKS[0], sound: true },
};

/** Reads the preferences. A bad file is dealt with when it is next written. */
export function readPreferences(): Preferences {
  return peekSettings(PREFERENCES_FILE);
}
