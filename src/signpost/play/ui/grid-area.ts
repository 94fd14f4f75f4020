import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { buildCanvas, type Frame } from '../../../common/ui/canvas.ts';
import { named } from '../../../common/ui/widgets.ts';
import { clamp, inset, type Point } from '../../../common/view/geometry.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Grid } from '../../puzzle/core/grid.ts';
import { boxOf, type Layout, layOut, sizeFor, squareUnder } from '../../puzzle/view/layout.ts';

/** Sizes of a square, in pixels. A grid fills its window, but scrolls rather than start below the legible size. */
const CELL = { smallest: 6, legible: 36, largest: 150 };
/** The widest picture that zooming may ask for, which bounds the memory of its cache. */
const WIDEST_PICTURE = 3200;
const ZOOM_STEP = 1.25;

/** A canvas that zooms and scrolls over a grid. The game and the editor each paint their own picture on it. */
export abstract class GridArea {
  readonly canvas = named(
    buildCanvas({ width: 1, height: 1 }, (cr, frame) => this.paint(cr, frame)),
    tr('Board'),
  );
  readonly widget = new Gtk.ScrolledWindow({
    expand: true,
    minContentWidth: 280,
    minContentHeight: 280,
    canFocus: false,
    overlayScrolling: false,
  });
  #minCell = CELL.legible;
  #followCursor = true;

  /** Asks for no room until `zoomTo` is called. */
  constructor() {
    // A viewport of our own does not jump to the corner when the board takes the focus.
    const viewport = new Gtk.Viewport({ shadowType: Gtk.ShadowType.NONE });
    viewport.add(this.canvas);
    this.widget.add(viewport);
    this.widget.connect_after('size-allocate', () => {
      if (this.#followCursor) this.revealCursor();
      this.#followCursor = false;
    });
  }

  /** The grid that is shown. */
  protected abstract get grid(): Grid;

  /** The square that is kept in sight. */
  protected abstract get cursor(): number;

  /** Paints the whole canvas. */
  protected abstract paint(cr: Cairo.Context, frame: Frame): void;

  /** Finds the square under a point of the canvas, or `NONE`. */
  squareAt(point: Point): number {
    return squareUnder(this.layout(), point);
  }

  /** Zooms in or out by a step, or for 0 fits the whole grid in the window. Gives the size that `zoomTo` would need. */
  zoom(direction: -1 | 0 | 1): number {
    this.zoomTo(direction === 0 ? CELL.smallest : Math.round(this.layout().cell * ZOOM_STEP ** direction));
    return this.#minCell;
  }

  /** Scrolls as little as will show the cursor's square. */
  revealCursor(): void {
    this.reveal(this.cursor, 1);
  }

  /** Scrolls as little as will show a square, and `margin` more on each side of it. */
  reveal(square: number, margin = 0): void {
    const layout = this.layout();
    const { x, y, width, height } = inset(boxOf(layout, square), -margin * layout.cell);
    this.widget.hadjustment.clamp_page(x, x + width);
    this.widget.vadjustment.clamp_page(y, y + height);
  }

  /** Asks for room for squares of at least this size. */
  zoomTo(cell = CELL.legible): void {
    const { grid } = this;
    const largest = Math.min(
      2 * CELL.largest,
      Math.floor(WIDEST_PICTURE / Math.max(grid.width, grid.height)),
    );
    this.#minCell = clamp(cell, CELL.smallest, largest);
    const { width, height } = sizeFor(grid, this.#minCell);
    this.canvas.set_size_request(width, height);
    this.#followCursor = true;
  }

  /** Lays the grid out in the canvas as it is now. */
  layout(): Layout {
    const area = { width: this.canvas.get_allocated_width(), height: this.canvas.get_allocated_height() };
    return layOut(this.grid, area, Math.max(CELL.largest, this.#minCell));
  }
}
