// The least that a GJS program with a GTK window can be: the yardstick for start-up.
import Gtk from 'gi://Gtk?version=3.0';

Gtk.init(null);
new Gtk.Window().show_all();
Gtk.main();
