import type Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';

/** Opens a chooser for saving on a name, in the folder of another file if that is still on this machine. */
export function offerName(chooser: Gtk.FileChooserDialog, name: string, beside: Gio.File | null): void {
  const folder = beside?.get_parent();
  if (folder?.is_native() && folder.query_exists(null)) chooser.set_current_folder_file(folder);
  chooser.set_current_name(name);
  chooser.present();
}
