import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { projectPath } from '../platform/project.ts';
import type { Shell } from './shell.ts';
import { installStyles } from './style.ts';

const BUS_VARIABLE = 'DBUS_SESSION_BUS_ADDRESS';

/** Registers an application. It needs no session bus, and where none is named GIO would start a program to find one. */
function register(application: Gtk.Application): void {
  const unnamed = GLib.getenv(BUS_VARIABLE) === null;
  if (unnamed) GLib.setenv(BUS_VARIABLE, 'disabled:', true);
  application.register(null);
  if (unnamed) GLib.unsetenv(BUS_VARIABLE);
}

/** Has a program's first window filled, and runs until the last has closed. Gives the exit status. */
export function runApplication(shell: Shell, fill: () => void): number {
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
    return GLib.SOURCE_REMOVE;
  });
  register(application);
  return application.run([]);
}
