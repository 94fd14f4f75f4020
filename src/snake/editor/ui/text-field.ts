import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type { Editor } from '../core/editor.ts';
import type { TextField } from '../core/intents.ts';
import { textIn } from '../core/square-edits.ts';
import { editedGame } from '../core/state.ts';

/** Makes an entry that edits a text of the game as it is typed. Escape takes the typing back, and calls `leave`. */
export function buildTextField(
  editor: Editor,
  field: TextField,
  maxLength: number,
  leave: () => void,
): Gtk.Entry {
  const entry = new Gtk.Entry({ maxLength, hexpand: true, widthChars: 10 });
  const typed = entry.connect('changed', ({ text }) => editor.send({ kind: 'type', field, text }));
  /** Shows the game's text. A space that has just been typed at its end stays. */
  const follow = (): void => {
    const text = textIn(editedGame(editor.state), editor.state.cursor, field);
    if (text === entry.text.trim()) return;
    entry.block_signal_handler(typed);
    entry.text = text;
    entry.unblock_signal_handler(typed);
  };
  follow();
  editor.listen(follow);
  // Afterwards, so that an input method that is composing gets the key first.
  entry.connect_after('key-press-event', (_, event) => {
    if ((event as unknown as Gdk.Event).get_keyval()[1] !== Gdk.KEY_Escape) return false;
    if (editor.state.typing?.field === field) editor.send({ kind: 'cancel' });
    leave();
    return true;
  });
  return entry;
}
