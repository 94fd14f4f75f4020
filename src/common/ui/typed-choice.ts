import Gtk from 'gi://Gtk?version=3.0';
import { named } from './widgets.ts';

/** Makes a list of usual values whose field takes any other too. Return in it presses the dialog's default button. */
export function typedChoice(
  name: string,
  usual: readonly string[],
  first: string,
  widthChars: number,
): Gtk.ComboBoxText {
  const list = Gtk.ComboBoxText.new_with_entry();
  for (const text of usual) list.append(text, text);
  Object.assign(named(list.get_child() as Gtk.Entry, name), {
    text: first,
    widthChars,
    activatesDefault: true,
  });
  list.set_active_id(first);
  return named(list, name);
}
