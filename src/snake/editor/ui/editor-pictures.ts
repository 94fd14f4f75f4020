import Gdk from 'gi://Gdk?version=3.0';
import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import { KEYS } from '../../../common/view/keys.ts';
import type { Editor } from '../core/editor.ts';
import type { EditorArea } from './editor-area.ts';
import type { PictureInput } from './picture-input.ts';

export type Pictures = LatePart<PictureInput>;

/** Tells whether a file's name is that of a picture. */
function isPicture(file: Gio.File): boolean {
  return Gio.content_type_guess(displayName(file), null)[0].startsWith('image/');
}

/** Tells whether Paste is meant for the words in a field, and not for a picture. */
function pastesWords(window: Gtk.Window): boolean {
  const clipboard = Gtk.Clipboard.get(Gdk.Atom.intern('CLIPBOARD', false));
  return (
    window.get_focus() instanceof Gtk.Entry &&
    clipboard.wait_is_text_available() &&
    !clipboard.wait_is_uris_available()
  );
}

/** Lets a picture be pasted on the cursor's square, or dropped on any. Any other dropped file is given to `open`. */
export function connectPictures(
  window: Gtk.Window,
  editor: Editor,
  area: EditorArea,
  open: (file: Gio.File) => void,
): Pictures {
  const pictures = new LatePart(
    window,
    async () => new (await import('./picture-input.ts')).PictureInput(window, editor),
  );
  let dropSquare: number | null = null;
  window.connect('drag-data-received', (_window, _context, windowX, windowY) => {
    const [, x, y] = window.translate_coordinates(area.canvas, windowX, windowY);
    dropSquare = area.squareAt({ x, y });
  });
  acceptDroppedFile(window, (file) => {
    if (isPicture(file)) {
      editor.send({ kind: 'open-square', square: dropSquare ?? undefined });
      pictures.use((input) => input.takeFile(file));
    } else open(file);
  });
  const [pasteKey, pasteModifiers] = Gtk.accelerator_parse(KEYS.paste);
  window.connect('key-press-event', (_, key) => {
    const event = key as unknown as Gdk.Event;
    const modifiers = event.get_state()[1] & Gtk.accelerator_get_default_mod_mask();
    const isPaste = Gdk.keyval_to_lower(event.get_keyval()[1]) === pasteKey && modifiers === pasteModifiers;
    if (!isPaste || pastesWords(window)) return false;
    pictures.use((input) => input.paste());
    return true;
  });
  return pictures;
}
