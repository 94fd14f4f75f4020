import Gdk from 'gi://Gdk?version=3.0';
import type Gtk from 'gi://Gtk?version=3.0';
import { KEYS } from '../view/keys.ts';
import { tr } from '../view/translate.ts';
import type { Action } from './actions.ts';

/**
 * Describes Full Screen, which Escape also leaves if nothing else has a use for the key. `changed` hears of each change,
 * those that the desktop makes too. GTK hides the header bar meanwhile.
 */
export function fullScreenAction(window: Gtk.Window, changed: (full: boolean) => void): Action {
  let full = false;
  window.connect('window-state-event', () => {
    const now = (window.window.get_state() & Gdk.WindowState.FULLSCREEN) !== 0;
    if (now !== full) changed(now);
    full = now;
    return false;
  });
  window.connect_after('key-press-event', (_, key) => {
    const leaves = full && (key as unknown as Gdk.Event).get_keyval()[1] === Gdk.KEY_Escape;
    if (leaves) window.unfullscreen();
    return leaves;
  });
  return {
    label: tr('_Full Screen'),
    keys: [KEYS.fullScreen],
    run: () => (full ? window.unfullscreen() : window.fullscreen()),
  };
}
