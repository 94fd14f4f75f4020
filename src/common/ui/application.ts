import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { projectPath } from '../platform/project.ts';
import type { Shell } from './shell.ts';
import { installStyles } from './style.ts';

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
  return application.run([]);
}
