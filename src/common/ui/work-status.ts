import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from './speech.ts';
import { column, named, panelText } from './widgets.ts';

/** Work that ends within this many microseconds shows no progress. */
const QUIET_TIME = 150_000;

/** Shows and speaks how a dialog's work is going, or how it ended. */
export class WorkStatus {
  readonly #label = panelText(30);
  readonly #region = liveRegion(0, [this.#label]);
  readonly #bar = new Gtk.ProgressBar({ noShowAll: true });
  readonly widget = column(6, [this.#region, this.#bar]);

  /** Puts plain text in place of the last message and the progress. */
  say(message: string): void {
    this.#region.get_style_context().remove_class('notice');
    this.#bar.hide();
    if (message === this.#label.label) return;
    this.#label.label = message;
    announce(this.#region, message);
  }

  /** Like `say`, in a frame that catches the eye. */
  complain(complaint: string): void {
    this.say(complaint);
    this.#region.get_style_context().add_class('notice');
  }

  /** The listener shows the bar only once the work, which starts now, has lasted a moment. */
  progressOf(title: string): (share: number) => void {
    const due = GLib.get_monotonic_time() + QUIET_TIME;
    return (share) => {
      if (GLib.get_monotonic_time() < due) return;
      this.#bar.fraction = share;
      if (this.#bar.visible) return;
      this.say(title);
      named(this.#bar, title).show();
    };
  }
}
