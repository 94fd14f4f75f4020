import Gdk from 'gi://Gdk?version=3.0';
import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { LatePart } from './late-part.ts';

/** Lets a file be dropped anywhere on a window. With `readText`, text and links may be dropped too. */
export function acceptDroppedFile(
  window: Gtk.Window,
  open: (file: Gio.File) => void,
  readText?: (text: string) => void,
): void {
  const receiver = new LatePart(window, async () =>
    (await import('./drop-receiver.ts')).dropReceiver(window, open, readText),
  );
  window.drag_dest_set(Gtk.DestDefaults.ALL, null, Gdk.DragAction.COPY);
  window.drag_dest_add_uri_targets();
  if (readText) window.drag_dest_add_text_targets();
  window.connect('drag-data-received', (_window, _context, _x, _y, data: Gtk.SelectionData) => {
    // The data is gone once this handler returns.
    const drop = { uris: data.get_uris(), text: data.get_text() };
    receiver.use((receive) => receive(drop));
  });
}
