import type Gio from 'gi://Gio';
import type { Notify } from '../../../common/store/store.ts';
import type { Action, Actions } from '../../../common/ui/actions.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { KEYS } from '../../../common/view/keys.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Preferences, readPreferences } from '../platform/preferences.ts';
import type { Signal } from '../platform/sound-player.ts';
import { LOOKS, type Look, nameLook } from '../view/looks/palette.ts';
import type { Cue } from '../view/play/cues.ts';

/** A window's look and sound: the actions that change them, and the file that keeps them. */
export class LookAndSound {
  #preferences = readPreferences();
  /** The parts that draw call this each time, so they follow a change of look. */
  readonly look = (): Look => this.#preferences.look;
  readonly actions: Record<'look' | 'sound', Action> = {
    look: {
      label: tr('Next Look'),
      run: () => this.#prefer({ look: LOOKS[(LOOKS.indexOf(this.look()) + 1) % LOOKS.length] }),
      keys: [KEYS.look],
    },
    sound: {
      label: tr('_Sound'),
      run: () => this.#prefer({ sound: !this.#preferences.sound }),
      keys: [KEYS.sound],
      checked: this.#preferences.sound,
    },
  };
  readonly files = once(
    async () => new (await import('../platform/player-files.ts')).PlayerFiles(this.#notify),
  );
  readonly #sounds = once(async () => new (await import('./move-sounds.ts')).MoveSounds());
  readonly #changed: () => void;
  readonly #notify: Notify;

  /** Takes the functions that hear of a change, and of trouble with the files. */
  constructor(changed: () => void, notify: Notify) {
    this.#changed = changed;
    this.#notify = notify;
  }

  /** Builds a menu section with the looks as radio items. */
  buildLooks(actions: Pick<Actions<never>, 'choice'>): Gio.Menu {
    return actions.choice('chosen-look', {
      values: LOOKS,
      chosen: this.look(),
      label: nameLook,
      choose: (look) => this.#prefer({ look }),
    });
  }

  /** Sets the marks of the menu's items. */
  mark(actions: Pick<Actions<never>, 'mark'>): void {
    actions.mark('chosen-look', this.look());
    actions.mark('sound', this.#preferences.sound);
  }

  /** Plays a cue's sound, unless sound is off. */
  async play(cue: Cue | { readonly kind: Signal }, won: boolean): Promise<void> {
    if (this.#preferences.sound) (await this.#sounds()).play(cue, won);
  }

  /** Changes some preferences, in this window and for later ones. */
  async #prefer(changes: Partial<Preferences>): Promise<void> {
    this.#preferences = { ...this.#preferences, ...changes };
    this.#changed();
    (await this.files()).remember(changes);
  }
}
