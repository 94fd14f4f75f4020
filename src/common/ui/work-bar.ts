import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../core/task.ts';
import { Background } from '../platform/background.ts';
import { tr } from '../view/translate.ts';
import { announce, liveRegion } from './speech.ts';
import { column, named } from './widgets.ts';

/** Work that ends within this many microseconds never shows the bar. */
const QUIET_TIME = 150_000;
const PULSE_TIME = 100_000;

/** Runs long work without freezing the window, and shows its progress and a Cancel button. */
export class WorkBar {
  readonly #background = new Background();
  readonly #bar = new Gtk.ProgressBar();
  readonly #title = new Gtk.Label();
  readonly #region = liveRegion(0, [this.#title]);
  readonly #button = new Gtk.Button({ label: tr('_Cancel'), useUnderline: true, focusOnClick: false });
  readonly widget = column(6, [this.#region, this.#bar, this.#button]);

  /** Makes a hidden bar. */
  constructor() {
    this.widget.show_all();
    Object.assign(this.widget, { noShowAll: true, visible: false });
    this.#button.connect('clicked', () => this.cancel());
    this.widget.connect('destroy', () => this.#background.cancel());
  }

  /** Tells whether work is under way. */
  get busy(): boolean {
    return this.#background.busy;
  }

  /** Starts work in place of any other. A task that reports no progress makes the bar pulse. */
  run<Value>(title: string, task: Task<Value>, onDone: (value: Value) => void): void {
    this.cancel();
    named(this.#bar, title);
    this.#title.label = title;
    let due = GLib.get_monotonic_time() + QUIET_TIME;
    /** Shows the bar, and moves it on from time to time. */
    const onProgress = (share: number): void => {
      if (GLib.get_monotonic_time() < due) return;
      due = GLib.get_monotonic_time() + PULSE_TIME;
      if (!this.widget.visible) {
        this.widget.show();
        announce(this.#region, title);
      }
      if (share > 0) this.#bar.fraction = share;
      else this.#bar.pulse();
    };
    this.#background.run(
      task,
      (value) => {
        this.widget.hide();
        onDone(value);
      },
      onProgress,
    );
  }

  /** Drops the work under way, if any. */
  cancel(): void {
    this.#background.cancel();
    this.widget.hide();
  }
}
