import type Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import type { Layout } from '../../puzzle/view/layout.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import { paintRuler, rulersOf } from '../view/coordinates-art.ts';

/** The numbers of a board's columns and rows, which stay in sight as it scrolls. */
export class Rulers {
  readonly #scroller: Gtk.ScrolledWindow;
  readonly #pictures: readonly CachedPicture[];

  /** Draws nothing yet. */
  constructor(canvas: Gtk.Widget, scroller: Gtk.ScrolledWindow) {
    this.#scroller = scroller;
    this.#pictures = [new CachedPicture(canvas), new CachedPicture(canvas)];
  }

  /** Paints the numbers of the columns and the rows. */
  paint(cr: Cairo.Context, layout: Layout, palette: Palette): void {
    const { hadjustment, vadjustment } = this.#scroller;
    const corner = { x: Math.round(hadjustment.value), y: Math.round(vadjustment.value) };
    rulersOf(layout, corner).forEach((ruler, index) => {
      this.#pictures[index].draw(cr, ruler, [layout.cell, palette], (picture) =>
        paintRuler(picture, layout, ruler, index === 1, palette),
      );
    });
  }
}
