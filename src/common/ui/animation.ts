import type Gtk from 'gi://Gtk?version=3.0';

/** Redraws a widget on every frame for a while, and costs nothing the rest of the time. */
export class Animation {
  readonly #widget: Gtk.Widget;
  #tick = 0;
  /** Milliseconds since the first frame; infinite when nothing is playing. */
  elapsed = Number.POSITIVE_INFINITY;

  /** Makes an animation at rest. */
  constructor(widget: Gtk.Widget) {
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
      this.elapsed = (clock.get_frame_time() - start) / 1000;
      widget.queue_draw();
      if (this.elapsed >= duration) this.stop();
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
