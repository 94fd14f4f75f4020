import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { APPLICATION_PREFIX } from '../platform/project.ts';
import { complain, EXIT_BAD_INPUT } from '../platform/terminal.ts';
import { tr } from '../view/translate.ts';
import { installStyles } from './style.ts';

export interface Identity {
  /** The last part of the application ID. */
  readonly id: string;
  readonly title: string;
}

/** Runs GTK until the last window has closed, and gives the exit status. */
export function runApplication(
  identity: Identity,
  openWindow: (application: Gtk.Application) => void,
): number {
  GLib.set_application_name(identity.title);
  if (!Gtk.init_check(null)[0]) {
    complain(tr('cannot open a display'));
    return EXIT_BAD_INPUT;
  }
  installStyles();
  const application = new Gtk.Application({
    applicationId: `${APPLICATION_PREFIX}.${identity.id}`,
    flags: Gio.ApplicationFlags.NON_UNIQUE,
  });
  application.connect('activate', () => openWindow(application));
  return application.run([]);
}
