import Gdk from 'gi://Gdk?version=3.0';
import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';

/** Lets a file be dropped anywhere on a window. Of several, the first is opened. */
export function acceptDroppedFile(window: Gtk.Window, open: (file: Gio.File) => void): void {
  window.drag_dest_set(Gtk.DestDefaults.ALL, null, Gdk.DragAction.COPY);
  window.drag_dest_add_uri_targets();
  window.connect('drag-data-received', (_window, _context, _x, _y, data: Gtk.SelectionData) => {
    const [uri] = data.get_uris();
    if (uri) open(Gio.File.new_for_uri(uri));
  });
}
