import Gdk from 'gi://Gdk?version=3.0';
import type Gtk from 'gi://Gtk?version=3.0';

/** The key that is down with Ctrl, and the window in which it went down. */
let held: { readonly keycode: number; readonly window: object } | null = null;

/** Keeps a shortcut that is still held from another window from acting on this one, until it is pressed anew. */
export function ignoreHeldShortcuts(window: Pick<Gtk.Widget, 'connect'>): void {
  window.connect('key-press-event', (_, key) => {
    const event = key as unknown as Gdk.Event;
    const keycode = event.get_keycode()[1];
    if (held?.keycode === keycode && event.get_state()[1] & Gdk.ModifierType.CONTROL_MASK)
      return held.window !== window;
    // Any other press, Ctrl's own too, ends the hold: the release may have gone to a window that was closing.
    held = { keycode, window };
    return false;
  });
  window.connect('key-release-event', (_, key) => {
    if (held?.keycode === (key as unknown as Gdk.Event).get_keycode()[1]) held = null;
    return false;
  });
}
