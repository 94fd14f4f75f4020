import Gdk from 'gi://Gdk?version=3.0';
import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import type { Receiver } from './drop-receiver.ts';

/** Lets a file be dropped anywhere on a window. With `readText`, text and links may be dropped too. */
export function acceptDroppedFile(
  window: Gtk.Window,
  open: (file: Gio.File) => void,
  readText?: (text: string) => void,
): void {
  let receive: Receiver | undefined;
  window.drag_dest_set(Gtk.DestDefaults.ALL, null, Gdk.DragAction.COPY);
  window.drag_dest_add_uri_targets();
  if (readText) window.drag_dest_add_text_targets();
  window.connect('drag-data-received', async (_window, _context, _x, _y, data: Gtk.SelectionData) => {
    // GTK frees the data at the first await.
    const [uris, text] = [data.get_uris(), data.get_text()];
    receive ??= (await import('./drop-receiver.ts')).dropReceiver(window, open, readText);
    receive(uris, text);
  });
}
