import GLib from 'gi://GLib';

/** A second click on the die, or a hop too many, comes within this time, and must not roll for the next player. */
const SLIP_MS = 600;

/** Keeps a game's time: the one thing that is to happen by itself, and the moment in which a press is a slip. */
export class Pacer {
  #timer = 0;
  /** Until this time, in microseconds, a press is taken for a slip of the last player's. */
  #slipsUntil = 0;

  /** Whether something is about to happen by itself. */
  get waiting(): boolean {
    return this.#timer !== 0;
  }

  /** Whether a press just now would be taken for a slip. */
  get slipping(): boolean {
    return GLib.get_monotonic_time() < this.#slipsUntil;
  }

  /** Takes the presses of the next moment for slips. */
  expectSlip(): void {
    this.#slipsUntil = GLib.get_monotonic_time() + SLIP_MS * 1000;
  }

  /** Calls a function later, unless it is cancelled first. */
  after(milliseconds: number, call: () => void): void {
    this.#timer = GLib.timeout_add(GLib.PRIORITY_DEFAULT, milliseconds, () => {
      this.#timer = 0;
      call();
      return GLib.SOURCE_REMOVE;
    });
  }

  /** Forgets what `after` was to call. */
  cancel(): void {
    if (this.#timer !== 0) GLib.source_remove(this.#timer);
    this.#timer = 0;
  }
}
