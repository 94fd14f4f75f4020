import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import PangoCairo from 'gi://PangoCairo';
import { projectPath } from '../platform/project.ts';
import type { Identity } from '../view/identity.ts';
import { followDarkStyle } from './dark-style.ts';
import { buildShell, type Shell, setAppId } from './shell.ts';
import { installStyles } from './style.ts';

/** Starts GTK, and tells whether there is a display. */
export function startGtk({ id, title }: Identity): boolean {
  setAppId(id);
  GLib.set_application_name(title);
  // Pango reads the list of fonts on a thread of its own, meanwhile.
  PangoCairo.FontMap.get_default();
  return Gtk.init_check(null)[0];
}

/** Puts off some work until a window has been drawn for the first time. */
function afterFirstPicture(window: Gtk.Window, work: () => void): void {
  const handler = window.connect('draw', () => {
    window.disconnect(handler);
    GLib.idle_add(GLib.PRIORITY_LOW, () => {
      work();
      return GLib.SOURCE_REMOVE;
    });
    return false;
  });
}

/** Has a program's first window filled, and runs until the last has closed. Throws if it cannot start. */
export function runApplication(identity: Identity, fill: (shell: Shell) => void | Promise<void>): void {
  const followPortal = followDarkStyle();
  installStyles();
  // With no ID, each launch is a program of its own.
  const application = new Gtk.Application();
  const failures: unknown[] = [];
  /** Does a step of starting, and quits if it fails. GJS would only log the error, and wait for a window that never shows. */
  const start = async (step: () => void | Promise<void>): Promise<void> => {
    try {
      await step();
    } catch (error) {
      failures.push(error);
      application.quit();
    }
  };
  application.connect('activate', () =>
    start(() => {
      const shell = buildShell(application, identity);
      afterFirstPicture(shell.window, () =>
        start(() => {
          // A file spares GTK the reload of all icons that a search path costs.
          Gtk.Window.set_default_icon_from_file(
            projectPath('data/icons/hicolor/128x128/apps', `${identity.id}.png`),
          );
          return followPortal?.();
        }),
      );
      return fill(shell);
    }),
  );
  // Without this the loop runs a last time, and GTK warns if a screen reader then asks about a destroyed text field.
  application.connect_after('window-removed', () => {
    if (application.get_windows().length === 0) application.quit();
  });
  application.run([]);
  if (failures.length > 0) throw failures[0];
}
