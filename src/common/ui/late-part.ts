import type Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';

/**
 * A part of a window whose code loads on first use. Keys typed meanwhile are held and then played back, so they reach
 * the dialog that their shortcut opened.
 */
export class LatePart<Part> {
  readonly #load: () => Promise<Part>;
  readonly #uses: ((part: Part) => void)[] = [];
  readonly #keys: Gdk.Event[] = [];
  #part: Part | undefined;
  #closed = false;

  /** Loads nothing yet. Make it before anything else listens to the window's keys. */
  constructor(window: Gtk.Window, load: () => Promise<Part>) {
    this.#load = load;
    /** Holds a key back while the part is loading. */
    const hold = (_: Gtk.Window, key: Gdk.EventKey): boolean => {
      if (this.#uses.length > 0) this.#keys.push((key as unknown as Gdk.Event).copy());
      return this.#uses.length > 0;
    };
    window.connect('key-press-event', hold);
    window.connect('key-release-event', hold);
    window.connect('unmap', () => {
      this.#closed = true;
    });
  }

  /** Does something with the part: at once if it is loaded, and never if the window closes first. */
  async use(work: (part: Part) => void): Promise<void> {
    if (this.#part) return work(this.#part);
    if (this.#uses.push(work) > 1) return;
    const part = await this.#load();
    this.#part = part;
    for (const use of this.#uses.splice(0)) if (!this.#closed) use(part);
    for (const key of this.#keys.splice(0)) if (!this.#closed) Gtk.main_do_event(key);
  }
}
