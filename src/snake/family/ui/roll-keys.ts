import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { SHORTCUT_MODIFIERS } from '../../../common/ui/board-controls.ts';

const RETURN_KEYS = [Gdk.KEY_Return, Gdk.KEY_KP_Enter, Gdk.KEY_ISO_Enter];

/**
 * Takes Space and Return for a button that has the focus. GTK would drop a press that follows another closely, and
 * repeat a held one, which would roll for everyone in turn.
 */
export function takeRollKeys(button: Gtk.Button, pressed: (key: 'space' | 'return') => void): void {
  let held: number | null = null;
  button.connect('key-press-event', (_, key) => {
    const event = key as unknown as Gdk.Event;
    const keyval = event.get_keyval()[1];
    const isReturn = RETURN_KEYS.includes(keyval);
    if (event.get_state()[1] & SHORTCUT_MODIFIERS || (!isReturn && keyval !== Gdk.KEY_space)) return false;
    const repeated = held === keyval;
    held = keyval;
    if (!repeated) pressed(isReturn ? 'return' : 'space');
    return true;
  });
  button.connect('key-release-event', (_, key) => {
    if (held === (key as unknown as Gdk.Event).get_keyval()[1]) held = null;
    return false;
  });
  button.connect('focus-out-event', () => {
    held = null;
    return false;
  });
}

/** Takes Page Down, which a presenter's clicker sends, once for each press. `find` says what it does just now, if anything. */
export function takeClickerKey(window: Pick<Gtk.Widget, 'connect'>, find: () => (() => void) | null): void {
  let held = false;
  window.connect('key-press-event', (_, key) => {
    const event = key as unknown as Gdk.Event;
    if (event.get_keyval()[1] !== Gdk.KEY_Page_Down || event.get_state()[1] & SHORTCUT_MODIFIERS)
      return false;
    const press = find();
    const repeated = held;
    held = true;
    if (!repeated) press?.();
    return press !== null;
  });
  /** Forgets the held key, whose release may have gone to another window. */
  const release = (): boolean => {
    held = false;
    return false;
  };
  window.connect('key-release-event', release);
  window.connect('focus-out-event', release);
}

/** Finds what Space would do in a window: press the button that has the focus. */
export function focusedPress(window: Pick<Gtk.Window, 'get_focus'>): (() => void) | null {
  const focus = window.get_focus();
  return focus instanceof Gtk.Button ? () => focus.clicked() : null;
}
