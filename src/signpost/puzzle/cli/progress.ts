import GLib from 'gi://GLib';
import { writeError } from '../../../common/platform/terminal.ts';

const STANDARD_ERROR = 2;
/** Work that ends within this many microseconds shows nothing, and later news comes no more often. */
const INTERVAL = 400_000;
const CLEAR_LINE = '\r\x1b[K';

/** One line of news on standard error, if that is a terminal. */
export class ProgressLine {
  readonly #wanted = GLib.log_writer_supports_color(STANDARD_ERROR);
  #due = GLib.get_monotonic_time() + INTERVAL;
  #showing = false;

  /** Replaces the line, if it is time to. */
  update(news: () => string): void {
    if (!this.#wanted || GLib.get_monotonic_time() < this.#due) return;
    this.#due = GLib.get_monotonic_time() + INTERVAL;
    this.#showing = true;
    writeError(CLEAR_LINE + news());
  }

  /** Wipes the line, to make way for output. */
  clear(): void {
    if (this.#showing) writeError(CLEAR_LINE);
    this.#showing = false;
  }
}
