import Gdk from 'gi://Gdk?version=3.0';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type { Size } from '../view/geometry.ts';
import type { Identity } from '../view/identity.ts';

/** Room left on a small screen for the title bar, and for the window's shadow. */
const SCREEN_MARGIN: Size = { width: 64, height: 84 };
/** Wayland does not tell us how much of the screen the panels take, so room is left for them too. */
const WAYLAND_PANELS = 56;

/** A main window and its header bar, waiting to be filled. */
export interface Shell {
  readonly window: Gtk.Window;
  readonly header: Gtk.HeaderBar;
  readonly identity: Identity;
}

/** Shrinks the size of a window's body as far as the screen demands: that of its `parent`, or else the main one. */
export function fitToScreen(wanted: Size, parent?: Gtk.Window): Size {
  const display = Gdk.Display.get_default();
  const monitor = parent ? display?.get_monitor_at_window(parent.window) : display?.get_primary_monitor();
  const screen = (monitor ?? display?.get_monitor(0))?.get_workarea();
  if (!screen) return wanted;
  const panels = display?.constructor.name.includes('Wayland') ? WAYLAND_PANELS : 0;
  return {
    width: Math.min(wanted.width, screen.width - SCREEN_MARGIN.width),
    height: Math.min(wanted.height, screen.height - SCREEN_MARGIN.height - panels),
  };
}

/** Has a hidden window open at the size wanted, or as much smaller as the screen demands. */
export function setFirstSize(window: Gtk.Window, wanted: Size): void {
  const { width, height } = fitToScreen(wanted);
  window.set_default_size(width, height);
}

/** Sets the app id (Wayland) and class (X11) of the windows that open from now on. GTK 3 has one for the whole process. */
export function setAppId(id: string): void {
  GLib.set_prgname(id);
  Gdk.set_program_class(id);
}

/** Makes an empty, hidden window of the program's usual size. */
export function buildShell(application: Gtk.Application, identity: Identity): Shell {
  const { id, title, size } = identity;
  setAppId(id);
  const window = new Gtk.Window({ application, title });
  // The editor opens games in its own process, and a dialog belongs with the window that was in use.
  window.connect('notify::is-active', () => window.isActive && setAppId(id));
  setFirstSize(window, size);
  const header = new Gtk.HeaderBar({ title, showCloseButton: true });
  window.set_titlebar(header);
  return { window, header, identity };
}

/** Closes a window. It is destroyed a moment later, or GTK's bridge to screen readers may warn of widgets that it had yet to list. */
export function closeWindow(window: Gtk.Window): void {
  if (!window.visible) return;
  window.hide();
  GLib.idle_add(GLib.PRIORITY_DEFAULT_IDLE, () => {
    window.destroy();
    return GLib.SOURCE_REMOVE;
  });
}
