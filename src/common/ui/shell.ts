import Gdk from 'gi://Gdk?version=3.0';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type { Size } from '../view/geometry.ts';
import type { Identity } from '../view/identity.ts';

/** Room left on a small screen for the title bar, and for the window's shadow. */
const SCREEN_MARGIN: Size = { width: 64, height: 84 };
/** Wayland does not tell us how much of the screen the panels take, so room is left for them too. */
const WAYLAND_PANELS = 56;
const HEADER_HEIGHT = 47;

/** A main window and its header bar, waiting to be filled. */
export interface Shell {
  readonly window: Gtk.Window;
  readonly header: Gtk.HeaderBar;
  readonly identity: Identity;
}

/**
 * Opens an empty window at the size wanted, or as much smaller as the screen demands. The window manager places it
 * while fonts, icons and the code of its contents load.
 */
export function openShell(identity: Identity): Shell {
  const { title, size: wanted } = identity;
  const window = new Gtk.Window({ title });
  const display = Gdk.Display.get_default();
  const screen = (display?.get_primary_monitor() ?? display?.get_monitor(0))?.get_workarea();
  const panels = display?.constructor.name.includes('Wayland') ? WAYLAND_PANELS : 0;
  window.set_default_size(
    screen ? Math.min(wanted.width, screen.width - SCREEN_MARGIN.width) : wanted.width,
    screen ? Math.min(wanted.height, screen.height - SCREEN_MARGIN.height - panels) : wanted.height,
  );
  // Even an empty header bar measures text, so a blank title stands in until the window is up.
  const blank = new Gtk.Box();
  const header = new Gtk.HeaderBar({
    customTitle: blank,
    hasSubtitle: false,
    heightRequest: HEADER_HEIGHT,
    visible: true,
  });
  window.set_titlebar(header);
  window.show();
  display?.flush();
  header.set_custom_title(null);
  Object.assign(header, { title, showCloseButton: true });
  return { window, header, identity };
}

/** Starts GTK and opens a program's first window; null if there is no display. */
export function openFirstShell(identity: Identity): Shell | null {
  GLib.set_application_name(identity.title);
  return Gtk.init_check(null)[0] ? openShell(identity) : null;
}

/** Keeps the keys that reach a window while it is still empty. Gives the function that hands them on. */
export function holdKeys(window: Gtk.Window): () => void {
  const held: Gdk.Event[] = [];
  const handler = window.connect('event', (_, event: Gdk.Event) => {
    const isKey = [Gdk.EventType.KEY_PRESS, Gdk.EventType.KEY_RELEASE].includes(event.get_event_type());
    if (isKey) held.push(event.copy());
    return isKey;
  });
  return () => {
    window.disconnect(handler);
    for (const event of held) Gtk.main_do_event(event);
  };
}
