import { Settings } from '../../../common/store/settings.ts';
import { type Notify, Store } from '../../../common/store/store.ts';
import { tr } from '../../../common/view/translate.ts';
import { PREFERENCES_FILE, type Preferences } from './preferences.ts';

/** The store of a player's own files, and the preferences in it. */
export class PlayerFiles {
  readonly store: Store;
  readonly #preferences: Settings<Preferences>;

  /** Touches no file yet. */
  constructor(notify: Notify) {
    this.store = new Store(notify, (reason) =>
      tr('Your settings and best games are not being saved ({reason}).', { reason }),
    );
    this.#preferences = new Settings(this.store, PREFERENCES_FILE);
  }

  /** Stores some preferences, and keeps the others. */
  remember(changes: Partial<Preferences>): void {
    this.#preferences.update(changes);
  }
}
