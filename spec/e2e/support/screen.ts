// The pixels on the display. Areas are `{ x, y, width, height }` on the screen.
import Gdk from 'gi://Gdk?version=3.0';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { until } from './wait.ts';

/** Longer than any pause between two frames of a motion. */
const STILL_MS = 150;

// Gdk.init alone segfaults gjs. The specs themselves must stay off the accessibility bus that they read.
GLib.setenv('NO_AT_BRIDGE', '1', true);
Gtk.init(null);
GLib.unsetenv('NO_AT_BRIDGE');
const rootWindow = Gdk.get_default_root_window();

export const SCREEN = { x: 0, y: 0, width: rootWindow.get_width(), height: rootWindow.get_height() };

/** Whether the area `inner` lies wholly within `outer`. */
export function contains(outer, inner) {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** A picture of part of the screen. Its own points count from its top left corner. */
export class Screenshot {
  #pixbuf;
  #bytes;

  /** Takes the picture now. */
  constructor({ x, y, width, height } = SCREEN) {
    this.width = width;
    this.height = height;
    // With four bytes to a pixel, rows have no padding, so pictures can be compared as plain bytes.
    this.#pixbuf = Gdk.pixbuf_get_from_window(rootWindow, x, y, width, height).add_alpha(false, 0, 0, 0);
  }

  /** Waits until an area differs from an earlier picture of it, and returns the new picture. */
  static changed(area, earlier) {
    return until(
      'the picture to change',
      () => new Screenshot(area),
      (shot) => !shot.equals(earlier),
    );
  }

  /** Waits until an area has stopped changing, and returns its picture. */
  static still(area) {
    let [shot, since] = [new Screenshot(area), Date.now()];
    return until('the picture to keep still', () => {
      const latest = new Screenshot(area);
      if (!latest.equals(shot)) [shot, since] = [latest, Date.now()];
      return Date.now() - since >= STILL_MS && shot;
    });
  }

  /** The colour at a point, as 0xRRGGBB. */
  pixel(x, y) {
    this.#bytes ??= this.#pixbuf.read_pixel_bytes().toArray();
    const at = 4 * (y * this.width + x);
    return (this.#bytes[at] << 16) | (this.#bytes[at + 1] << 8) | this.#bytes[at + 2];
  }

  /** Whether every pixel is the same in a picture of the same size. */
  equals(other) {
    return this.#pixbuf.read_pixel_bytes().equal(other.#pixbuf.read_pixel_bytes());
  }

  /** Yields each point whose colour here is unlike its colour in every one of the others. */
  *pointsUnlike(...others) {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const colour = this.pixel(x, y);
        if (others.every((other) => other.pixel(x, y) !== colour)) yield { x, y };
      }
    }
  }

  /** Writes a PNG, for a look at what a failing test saw. */
  save(path) {
    this.#pixbuf.savev(path, 'png', [], []);
  }
}

/**
 * Expects a window, and all that shows in it, to be on the screen with nothing to scroll. It waits, because GTK shows a
 * new window's scroll bars until its first layout.
 */
export async function expectToFit(window) {
  const misfits = () =>
    [window, ...window.descendants]
      .filter((widget) => widget.role === 'scroll bar' || !contains(SCREEN, widget.extents))
      .map(({ role, extents }) => ({ role, extents }));
  await expectAsync(until('the window to fit', misfits, ({ length }) => length === 0)).toBeResolved();
}
