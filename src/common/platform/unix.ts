// GLib 2.80 moved these to the libraries GioUnix and GLibUnix, and GJS now warns of the old names.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';

const MOVED = GLib.MINOR_VERSION >= 80;

/** The new libraries, which are loaded on first use, and of which our types know nothing. */
const libraries = imports.gi as unknown as {
  GioUnix: { InputStream: typeof Gio.UnixInputStream; OutputStream: typeof Gio.UnixOutputStream };
  GLibUnix: { signal_add?: typeof GLib.unix_signal_add; signal_add_full: typeof GLib.unix_signal_add };
};

/** Closing the stream leaves the descriptor open. */
export function inputStreamOf(fd: number): Gio.InputStream {
  return new (MOVED ? libraries.GioUnix.InputStream : Gio.UnixInputStream)({ fd, closeFd: false });
}

/** Closing the stream leaves the descriptor open. */
export function outputStreamOf(fd: number): Gio.OutputStream {
  return new (MOVED ? libraries.GioUnix.OutputStream : Gio.UnixOutputStream)({ fd, closeFd: false });
}

/** Has the main loop call a handler when a signal arrives. */
export function onSignal(signal: number, handle: () => void): void {
  // GLib 2.88 renamed it again.
  const add = MOVED
    ? (libraries.GLibUnix.signal_add ?? libraries.GLibUnix.signal_add_full)
    : GLib.unix_signal_add;
  add(GLib.PRIORITY_HIGH, signal, () => {
    handle();
    return GLib.SOURCE_CONTINUE;
  });
}
