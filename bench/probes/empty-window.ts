// The least that a GJS program with a GTK window and a header bar can be: the yardstick for start-up.
import Gtk from 'gi://Gtk?version=3.0';

Gtk.init(null);
const window = new Gtk.Window({ defaultWidth: 960, defaultHeight: 516 });
window.set_titlebar(new Gtk.HeaderBar({ title: 'Empty', showCloseButton: true }));
window.show_all();
Gtk.main();
