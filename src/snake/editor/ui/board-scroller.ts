import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { centreOf, contains, type Point } from '../../../common/view/geometry.ts';
import { squareShape } from '../../board/core/board.ts';
import { boxOf, type Grid } from '../../board/view/layout.ts';
import {
  changeViewport,
  greatestZoom,
  gridOf,
  pictureSize,
  reveal,
  scrollBy,
  type Viewport,
  zoomAbout,
} from '../view/editor-viewport.ts';

const ZOOM_STEP = 1.5;
/** How many pixels one notch of the wheel scrolls. */
const SCROLL_STEP = 60;

/** Zooms and scrolls a board. The canvas keeps its size and paints only what shows, so zooming takes no memory. */
export class BoardScroller {
  readonly widget = new Gtk.Grid();
  readonly #listeners: (() => void)[] = [];
  readonly #canvas: Gtk.Widget;
  readonly #across = new Gtk.Scrollbar({ orientation: Gtk.Orientation.HORIZONTAL, noShowAll: true });
  readonly #down = new Gtk.Scrollbar({ orientation: Gtk.Orientation.VERTICAL, noShowAll: true });
  #viewport: Viewport = {
    shape: squareShape(1),
    area: { width: 1, height: 1 },
    zoom: 1,
    corner: { x: 0, y: 0 },
  };

  /** Sets a canvas between scrollbars, which show while it is zoomed. */
  constructor(canvas: Gtk.Widget) {
    this.#canvas = canvas;
    this.widget.attach(canvas, 0, 0, 1, 1);
    this.widget.attach(this.#down, 1, 0, 1, 1);
    this.widget.attach(this.#across, 0, 1, 1, 1);
    for (const [bar, axis] of [
      [this.#across, 'x'],
      [this.#down, 'y'],
    ] as const) {
      bar.connect('value-changed', () => {
        const { corner } = this.#viewport;
        if (bar.get_value() !== corner[axis])
          this.#change({ corner: { ...corner, [axis]: bar.get_value() } });
      });
    }
    canvas.add_events(Gdk.EventMask.SCROLL_MASK | Gdk.EventMask.SMOOTH_SCROLL_MASK);
    canvas.connect('scroll-event', (_, event) => this.#onWheel(event as unknown as Gdk.Event));
    canvas.connect('size-allocate', (_, { width, height }) => this.#change({ area: { width, height } }));
  }

  /** Where the board lies on the canvas. */
  get grid(): Grid {
    return gridOf(this.#viewport);
  }

  /** Tells whether the squares can grow. */
  get canZoomIn(): boolean {
    return this.#viewport.zoom < greatestZoom(this.#viewport);
  }

  /** Tells whether the board is larger than one that just fits. */
  get isZoomed(): boolean {
    return this.#viewport.zoom > 1;
  }

  /** Calls a listener after each change of what shows. */
  listen(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Shows the whole of a board. */
  fit(shape = this.#viewport.shape): void {
    this.#change({ shape, zoom: 1 });
  }

  /** Zooms in, or out for negative steps, about a square if it shows, and else about the middle. */
  zoom(steps: number, square: number): void {
    const [area, at] = [{ x: 0, y: 0, ...this.#viewport.area }, centreOf(boxOf(this.grid, square))];
    if (contains(area, at)) this.#change(reveal(zoomAbout(this.#viewport, ZOOM_STEP ** steps, at), square));
    else this.#change(zoomAbout(this.#viewport, ZOOM_STEP ** steps, centreOf(area)));
  }

  /** Scrolls as little as shows a square. */
  reveal(square: number): void {
    this.#change(reveal(this.#viewport, square));
  }

  /** Tells whether a point is on the canvas, and not on a part of the board that is scrolled away. */
  shows(point: Point): boolean {
    return contains({ x: 0, y: 0, ...this.#viewport.area }, point);
  }

  /** Scrolls, sideways with Shift, or with Ctrl zooms about the pointer. */
  #onWheel(event: Gdk.Event): boolean {
    const [[, x, y], [, modifiers]] = [event.get_coords(), event.get_state()];
    const { x: right, y: down } = notchesOf(event);
    if (modifiers & Gdk.ModifierType.CONTROL_MASK)
      this.#change(zoomAbout(this.#viewport, ZOOM_STEP ** -down, { x, y }));
    else if (modifiers & Gdk.ModifierType.SHIFT_MASK)
      this.#change(scrollBy(this.#viewport, (right + down) * SCROLL_STEP, 0));
    else this.#change(scrollBy(this.#viewport, right * SCROLL_STEP, down * SCROLL_STEP));
    return true;
  }

  /** Changes what shows, and brings the scrollbars into line. */
  #change(change: Partial<Viewport>): void {
    this.#viewport = changeViewport(this.#viewport, change);
    const [{ area, corner }, picture] = [this.#viewport, pictureSize(this.#viewport)];
    this.#across.adjustment.configure(corner.x, 0, picture.width, SCROLL_STEP, area.width, area.width);
    this.#down.adjustment.configure(corner.y, 0, picture.height, SCROLL_STEP, area.height, area.height);
    this.#across.visible = this.#down.visible = this.isZoomed;
    this.#canvas.queue_draw();
    for (const listener of this.#listeners) listener();
  }
}

/** A touchpad's smooth scrolling is measured in wheel notches too. */
function notchesOf(event: Gdk.Event): Point {
  const [smooth, x, y] = event.get_scroll_deltas();
  if (smooth) return { x, y };
  const [, direction] = event.get_scroll_direction();
  const { LEFT, RIGHT, UP, DOWN } = Gdk.ScrollDirection;
  return {
    x: Number(direction === RIGHT) - Number(direction === LEFT),
    y: Number(direction === DOWN) - Number(direction === UP),
  };
}
