import Gdk from 'gi://Gdk?version=3.0';
import { SHORTCUT_MODIFIERS } from './board-controls.ts';

/** Reads the digit printed on a key, or null, since AZERTY's top row and an unlocked keypad send other symbols. */
export function digitOf(event: Gdk.Event): number | null {
  const display = Gdk.Display.get_default();
  if (!display || event.get_state()[1] & SHORTCUT_MODIFIERS) return null;
  const [, keys, symbols] = Gdk.Keymap.get_for_display(display).get_entries_for_keycode(
    event.get_keycode()[1],
  );
  const printed = (symbols ?? []).filter((_, index) => (keys?.[index].level ?? 0) <= 1);
  const digits = [event.get_keyval()[1], ...printed].map(
    (keyval) => Gdk.keyval_to_unicode(keyval) - '0'.charCodeAt(0),
  );
  return digits.find((digit) => digit >= 0 && digit <= 9) ?? null;
}
