import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { complain, EXIT_BAD_INPUT } from '../platform/terminal.ts';
import type { Size } from '../view/geometry.ts';
import { tr } from '../view/translate.ts';
import { openShell, type Shell } from './shell.ts';
import { installStyles } from './style.ts';

/** Opens a program's first window, has it filled, and runs until the last has closed. Gives the exit status. */
export function runApplication(title: string, size: Size, fill: (shell: Shell) => void): number {
  GLib.set_application_name(title);
  if (!Gtk.init_check(null)[0]) {
    complain(tr('cannot open a display'));
    return EXIT_BAD_INPUT;
  }
  const shell = openShell(title, size);
  installStyles();
  // With no ID, each launch is a program of its own.
  const application = new Gtk.Application();
  application.connect('activate', () => {
    shell.window.application = application;
    fill(shell);
  });
  return application.run([]);
}
