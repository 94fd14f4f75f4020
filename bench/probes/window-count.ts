// Prints the number of windows that the window manager has mapped, at once and whenever it changes.
import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';

Gtk.init(null);
const screen = Gdk.Screen.get_default();
let printed = -1;

/** Prints the count if it is new. */
function report() {
  const count = screen.get_window_stack()?.length ?? 0;
  if (count !== printed) print(count);
  printed = count;
}

// The list is a property of the root window, so nothing needs polling.
screen.get_root_window().set_events(Gdk.EventMask.PROPERTY_CHANGE_MASK);
Gdk.event_handler_set(report);
report();
Gtk.main();
