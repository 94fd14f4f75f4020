import type Gtk from 'gi://Gtk?version=3.0';
import Cairo from 'cairo';
import type { Box } from '../view/geometry.ts';

/** A costly part of a widget's picture, painted once and copied to the screen until it changes. */
export class CachedPicture {
  readonly #widget: Gtk.Widget;
  #surface: Cairo.Surface | undefined;
  #surfaceKey = '';
  #inputs: readonly unknown[] = [];

  /** Makes an empty cache that follows the widget's scale factor. */
  constructor(widget: Gtk.Widget) {
    this.#widget = widget;
  }

  /** Copies the picture into `box`. It is painted anew only when the box or one of `inputs` has changed. */
  draw(cr: Cairo.Context, box: Box, inputs: readonly unknown[], paint: (cr: Cairo.Context) => void): void {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
    const surfaceKey = `${width} ${height} ${this.#widget.scaleFactor}`;
    if (!this.#surface || surfaceKey !== this.#surfaceKey) {
      this.#surface = this.#widget.window.create_similar_surface(Cairo.Content.COLOR_ALPHA, width, height);
      this.#surfaceKey = surfaceKey;
    }
    const current = [surfaceKey, x, y, ...inputs];
    if (current.some((input, index) => input !== this.#inputs[index])) {
      this.#inputs = current;
      const picture = new Cairo.Context(this.#surface);
      try {
        picture.setOperator(Cairo.Operator.CLEAR);
        picture.paint();
        picture.setOperator(Cairo.Operator.OVER);
        picture.translate(-x, -y);
        paint(picture);
      } finally {
        picture.$dispose();
      }
    }
    cr.setSourceSurface(this.#surface, x, y);
    cr.paint();
  }
}
