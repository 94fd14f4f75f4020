import type Gtk from 'gi://Gtk?version=3.0';
import Cairo from 'cairo';
import type { Box } from '../view/geometry.ts';
import { paintAndDispose } from '../view/shapes.ts';

/** How many pixels a drawn curve may stray. The eye cannot tell this from Cairo's 0.1, which paints a third slower. */
const CURVE_TOLERANCE = 0.25;

/** A costly part of a widget's picture, painted once and copied to the screen until it changes. */
export class CachedPicture {
  readonly #widget: Gtk.Widget;
  #surface: Cairo.Surface | undefined;
  #surfaceKey = '';
  #corner: readonly [number, number] = [0, 0];
  #inputs: readonly unknown[] = [];

  /** Makes an empty cache that follows the widget's scale factor. */
  constructor(widget: Gtk.Widget) {
    this.#widget = widget;
  }

  /** Tells whether the picture was last begun for this box and these inputs. */
  holds(box: Box, inputs: readonly unknown[]): boolean {
    return this.#allInputs(box, inputs).every((input, index) => input === this.#inputs[index]);
  }

  /** Clears the picture and gives a context, in the widget's coordinates, that the caller must dispose of. */
  begin(box: Box, inputs: readonly unknown[]): Cairo.Context {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
    const surfaceKey = `${width} ${height} ${this.#widget.scaleFactor}`;
    if (!this.#surface || surfaceKey !== this.#surfaceKey) {
      this.#surface = this.#widget.window.create_similar_surface(Cairo.Content.COLOR_ALPHA, width, height);
      this.#surfaceKey = surfaceKey;
    }
    this.#corner = [x, y];
    this.#inputs = this.#allInputs(box, inputs);
    const picture = this.#open(this.#surface);
    picture.setOperator(Cairo.Operator.CLEAR);
    picture.paint();
    picture.setOperator(Cairo.Operator.OVER);
    return picture;
  }

  /** Paints over part of the picture. */
  amend(paint: (cr: Cairo.Context) => void): void {
    if (this.#surface) paintAndDispose(this.#open(this.#surface), paint);
  }

  /** Copies the picture to its place. */
  copyTo(cr: Cairo.Context): void {
    if (!this.#surface) return;
    cr.setSourceSurface(this.#surface, ...this.#corner);
    cr.paint();
  }

  /** Copies the picture into `box`, painting it first if the box or one of `inputs` has changed. */
  draw(cr: Cairo.Context, box: Box, inputs: readonly unknown[], paint: (cr: Cairo.Context) => void): void {
    if (!this.holds(box, inputs)) paintAndDispose(this.begin(box, inputs), paint);
    this.copyTo(cr);
  }

  /** Makes a context for the picture, in the widget's coordinates. */
  #open(surface: Cairo.Surface): Cairo.Context {
    const picture = new Cairo.Context(surface);
    picture.setTolerance(CURVE_TOLERANCE);
    picture.translate(-this.#corner[0], -this.#corner[1]);
    return picture;
  }

  /** Lists all that the picture depends on. */
  #allInputs({ x, y, width, height }: Box, inputs: readonly unknown[]): unknown[] {
    return [x, y, width, height, this.#widget.scaleFactor, ...inputs];
  }
}
