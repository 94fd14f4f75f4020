import GLib from 'gi://GLib';

/** A stopwatch that wakes once a second while it runs, and never while it is paused. */
export class Clock {
  readonly #onTick: (seconds: number) => void;
  /** The microseconds counted before the present run, and when that run began. */
  #earlier: number;
  #since: number | null = null;
  #timer = 0;

  /** Makes a paused clock. */
  constructor(seconds: number, onTick: (seconds: number) => void) {
    this.#earlier = seconds * 1e6;
    this.#onTick = onTick;
  }

  /** The whole seconds counted. */
  get seconds(): number {
    return Math.floor(this.#elapsed() / 1e6);
  }

  /** Starts or pauses the clock. */
  run(running: boolean): void {
    this.#earlier = this.#elapsed();
    this.#since = running ? GLib.get_monotonic_time() : null;
    if (this.#timer !== 0) GLib.source_remove(this.#timer);
    this.#timer = 0;
    if (running) this.#awaitNextSecond();
  }

  /** The time is in microseconds, and includes the stretch that is running now. */
  #elapsed(): number {
    return this.#earlier + (this.#since === null ? 0 : GLib.get_monotonic_time() - this.#since);
  }

  /** Ticks just as the second changes, so that the display never skips one. */
  #awaitNextSecond(): void {
    this.#timer = GLib.timeout_add(
      GLib.PRIORITY_DEFAULT,
      1001 - (Math.floor(this.#elapsed() / 1000) % 1000),
      () => {
        this.#awaitNextSecond();
        this.#onTick(this.seconds);
        return GLib.SOURCE_REMOVE;
      },
    );
  }
}
