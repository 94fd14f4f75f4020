import Gdk from 'gi://Gdk?version=3.0';
import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { refusingPipes } from './dialogs.ts';

/** Lets a file be dropped anywhere on a window. Of several, the first is opened. */
export function acceptDroppedFile(window: Gtk.Window, open: (file: Gio.File) => void): void {
  const openFile = refusingPipes(window, open);
  window.drag_dest_set(Gtk.DestDefaults.ALL, null, Gdk.DragAction.COPY);
  window.drag_dest_add_uri_targets();
  window.connect('drag-data-received', (_window, _context, _x, _y, data: Gtk.SelectionData) => {
    // An empty drop gives null, whatever the types say.
    const uri = (data.get_uris() as string[] | null)?.[0];
    if (uri) openFile(Gio.File.new_for_uri(uri));
  });
}
