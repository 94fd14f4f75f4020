// usage: photograph PNGFILE
// Saves a picture of the window that has the keyboard.
import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import System from 'system';

Gtk.init(null);
const window = Gdk.Screen.get_default().get_active_window();
const picture = Gdk.pixbuf_get_from_window(window, 0, 0, window.get_width(), window.get_height());
picture.savev(System.programArgs[0], 'png', ['compression'], ['9']);
