import type Gdk from 'gi://Gdk?version=3.0';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { SHORTCUT_MODIFIERS } from '../../../common/ui/board-controls.ts';
import { digitOf } from '../../../common/ui/digit-key.ts';

/** A window, dialog or menu. The types do not let a dialog pass as a `Gtk.Widget`. */
type KeySource = Pick<Gtk.Widget, 'connect'>;

/** Handles the digit keys in all of a game's windows and menus, and knows when a key was last pressed. */
export class GameKeys {
  readonly #onDigit: (digit: number, repeated: boolean) => void;
  readonly #wantsDigits: () => boolean;
  readonly #connected = new WeakSet<KeySource>();
  #lastPress = Number.NEGATIVE_INFINITY;
  /** The key last pressed, while it is down. */
  #heldKeycode: number | null = null;

  /** Takes the function to call for a digit, and one that tells when digits are for the game. No keys arrive until `listenTo` is called. */
  constructor(onDigit: (digit: number, repeated: boolean) => void, wantsDigits = (): boolean => true) {
    this.#onDigit = onDigit;
    this.#wantsDigits = wantsDigits;
  }

  /** Takes the digits before the focused widget can. `shouldBlock` may keep other keys from it too, given the milliseconds since the last. */
  listenTo(widget: KeySource, shouldBlock?: (timeStill: number, keyval: number) => boolean): void {
    if (this.#connected.has(widget)) return;
    this.#connected.add(widget);
    widget.connect('key-press-event', (_, key) => {
      const event = key as unknown as Gdk.Event;
      const now = GLib.get_monotonic_time() / 1000;
      const timeStill = now - this.#lastPress;
      this.#lastPress = now;
      const digit = this.#wantsDigits() ? (digitOf(event) ?? 0) : 0;
      const repeated = this.#heldKeycode === event.get_keycode()[1];
      this.#heldKeycode = event.get_keycode()[1];
      if (digit > 0) this.#onDigit(digit, repeated);
      return (
        digit > 0 ||
        (!(event.get_state()[1] & SHORTCUT_MODIFIERS) &&
          (shouldBlock?.(timeStill, event.get_keyval()[1]) ?? false))
      );
    });
    /** Forgets the held key, whose release may have gone to another window. */
    const release = (): boolean => {
      this.#heldKeycode = null;
      return false;
    };
    widget.connect('key-release-event', release);
    widget.connect('focus-out-event', release);
    // GTK's own pop-up menus, such as a label's or the title bar's, take all keys while they are open.
    widget.connect('grab-notify', () => {
      const menu = Gtk.grab_get_current();
      if (menu instanceof Gtk.Menu) this.listenTo(menu);
    });
  }
}
