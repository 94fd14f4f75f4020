import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../core/task.ts';
import { Background } from '../platform/background.ts';
import { tr } from '../view/translate.ts';
import { once } from './dialogs.ts';
import { announce, liveRegion } from './speech.ts';
import { column, named } from './widgets.ts';

/** Work that ends within this many microseconds never shows the bar. */
const QUIET_TIME = 150_000;
const PULSE_TIME = 100_000;

/** Runs long work without freezing the window, and shows its progress and a Cancel button. */
export class WorkBar {
  readonly #background = new Background();
  readonly #parts = once(() => this.#build());
  readonly widget = Object.assign(column(6, []), { noShowAll: true });

  /** Makes a hidden bar, which is filled when it first shows. */
  constructor() {
    this.widget.connect('destroy', () => this.#background.cancel());
  }

  /** Tells whether work is under way. */
  get busy(): boolean {
    return this.#background.busy;
  }

  /** Starts work in place of any other. A task that reports no progress makes the bar pulse. */
  run<Value>(title: string, task: Task<Value>, onDone: (value: Value) => void): void {
    this.cancel();
    let due = GLib.get_monotonic_time() + QUIET_TIME;
    /** Shows the bar, and moves it on from time to time. */
    const onProgress = (share: number): void => {
      if (GLib.get_monotonic_time() < due) return;
      due = GLib.get_monotonic_time() + PULSE_TIME;
      const { bar, label, region } = this.#parts();
      if (!this.widget.visible) {
        named(bar, title);
        label.label = title;
        this.widget.show();
        announce(region, title);
      }
      if (share > 0) bar.fraction = share;
      else bar.pulse();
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

  /** Builds the words, the bar and the button. */
  #build(): { bar: Gtk.ProgressBar; label: Gtk.Label; region: Gtk.Box } {
    const [bar, label] = [new Gtk.ProgressBar(), new Gtk.Label()];
    const region = liveRegion(0, [label]);
    const button = new Gtk.Button({ label: tr('_Cancel'), useUnderline: true, focusOnClick: false });
    button.connect('clicked', () => this.cancel());
    for (const part of [region, bar, button]) {
      this.widget.add(part);
      part.show_all();
    }
    return { bar, label, region };
  }
}
