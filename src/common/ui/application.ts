import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { projectPath } from '../platform/project.ts';
import type { Shell } from './shell.ts';
import { installStyles } from './style.ts';

const BUS_VARIABLE = 'DBUS_SESSION_BUS_ADDRESS';

/**
 * Keeps GIO from starting `dbus-launch` to look for a session bus that starting up does not need.
 * Gives the function that ends this, for the file chooser, which may need one.
 */
function holdOffBusSearch(): () => void {
  if (GLib.getenv(BUS_VARIABLE) !== null) return () => {};
  GLib.setenv(BUS_VARIABLE, 'disabled:', true);
  return () => GLib.unsetenv(BUS_VARIABLE);
}

/** Has a program's first window filled, and runs until the last has closed. Gives the exit status. */
export function runApplication(shell: Shell, fill: () => void): number {
  const allowBusSearch = holdOffBusSearch();
  installStyles();
  // With no ID, each launch is a program of its own.
  const application = new Gtk.Application();
  application.connect('activate', () => {
    shell.window.application = application;
    fill();
  });
  // The icon is an SVG, whose loader can wait until the first frame is out.
  GLib.idle_add(GLib.PRIORITY_LOW, () => {
    Gtk.IconTheme.get_default().append_search_path(projectPath('data', 'icons'));
    Gtk.Window.set_default_icon_name(shell.identity.icon);
    allowBusSearch();
    return GLib.SOURCE_REMOVE;
  });
  return application.run([]);
}
