import Gdk from 'gi://Gdk?version=3.0';
import type Gtk from 'gi://Gtk?version=3.0';
import type { Settings } from '../../../common/store/settings.ts';
import { setFirstSize } from '../../../common/ui/shell.ts';
import type { WindowSettings } from '../platform/window-settings.ts';

/** One window's settings. Only what changes in it is stored, so it undoes nothing that another window chose. */
export class Preferences {
  readonly #settings: Settings<WindowSettings>;
  #values: WindowSettings;
  #shape: Partial<WindowSettings> = {};

  /** Reads the settings, gives a hidden window its last size, and follows that size from then on. */
  constructor(window: Gtk.Window, settings: Settings<WindowSettings>) {
    this.#settings = settings;
    this.#values = settings.read();
    if (this.#values.size) setFirstSize(window, this.#values.size);
    if (this.#values.maximized) window.maximize();
    let [lastWidth, lastHeight] = window.get_default_size();
    window.connect_after('size-allocate', () => {
      if (!window.get_mapped() || window.window.get_state() & Gdk.WindowState.FULLSCREEN) return;
      const [[width, height], maximized] = [window.get_size(), window.isMaximized];
      if (maximized !== (this.#shape.maximized ?? this.#values.maximized))
        this.#shape = { ...this.#shape, maximized };
      if (maximized || (width === lastWidth && height === lastHeight)) return;
      [lastWidth, lastHeight] = [width, height];
      this.#shape = { ...this.#shape, size: { width, height } };
    });
  }

  /** The settings in force. */
  get values(): WindowSettings {
    return this.#values;
  }

  /** Changes some settings, and stores them. */
  change(changes: Partial<WindowSettings>): void {
    this.#values = { ...this.#values, ...changes };
    this.#settings.update(changes);
  }

  /** Stores the window's size, if it has changed. */
  saveSize(): void {
    if (Object.keys(this.#shape).length > 0) this.change(this.#shape);
  }
}
