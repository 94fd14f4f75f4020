import type Gtk from 'gi://Gtk?version=3.0';

/** Redraws a widget on every frame for a while, and costs nothing the rest of the time. */
export class Animation {
  readonly #widget: Gtk.Widget;
  readonly #onFrame?: (elapsed: number) => void;
  #tick = 0;
  /** Milliseconds since the first frame; infinite when nothing is playing. */
  elapsed = Number.POSITIVE_INFINITY;

  /** Makes an animation at rest. `onFrame` hears the time before each frame is drawn, the last one too. */
  constructor(widget: Gtk.Widget, onFrame?: (elapsed: number) => void) {
    this.#onFrame = onFrame;
    this.#widget = widget;
  }

  /** Starts again from zero. With animations turned off in GTK, the widget just shows the end. */
  play(duration: number): void {
    this.stop();
    if (!this.#widget.get_settings().gtkEnableAnimations) return;
    let start: number | undefined;
    this.elapsed = 0;
    this.#tick = this.#widget.add_tick_callback((widget, clock) => {
      start ??= clock.get_frame_time();
      const elapsed = (clock.get_frame_time() - start) / 1000;
      this.elapsed = elapsed;
      widget.queue_draw();
      if (elapsed >= duration) this.stop();
      this.#onFrame?.(elapsed);
      return true;
    });
  }

  /** Skips to the end. */
  stop(): void {
    if (this.#tick !== 0) this.#widget.remove_tick_callback(this.#tick);
    this.#tick = 0;
    this.elapsed = Number.POSITIVE_INFINITY;
    this.#widget.queue_draw();
  }
}
