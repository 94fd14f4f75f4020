import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../../common/core/task.ts';
import { Background } from '../../common/platform/background.ts';
import { CachedPicture } from '../../common/ui/cached-picture.ts';
import { buildCanvas } from '../../common/ui/canvas.ts';
import { paintAndDispose, paintAt } from '../../common/view/shapes.ts';
import type { Board } from '../core/board.ts';
import { paintBoard } from '../view/board-art.ts';
import { fitGrid } from '../view/layout.ts';
import { type Look, type Palette, paletteOf } from '../view/palette.ts';

/** A board is painted this large and then shrunk, so that its picture has all its detail. */
const FULL_SIZE = { width: 420, height: 420 };
const PICTURE = { x: 0, y: 0, width: 96, height: 96 };

/** Small pictures of boards. They are painted one by one between frames, and kept, so that their window opens at once. */
export class GalleryPictures {
  readonly #background = new Background();
  /** The canvases whose picture is out of date, each with the function that paints it. */
  readonly #waiting = new Map<Gtk.Widget, () => void>();
  readonly #currentLook: () => Look;
  readonly #style = new Gtk.CssProvider();

  /** Takes a function that is asked for the look whenever a picture is shown. */
  constructor(currentLook: () => Look) {
    this.#currentLook = currentLook;
    // A canvas tells the theme from its text colour, so it must not inherit that of a selected card.
    this.#style.load_from_data(new TextEncoder().encode('* { color: @theme_fg_color; }'));
  }

  /** Makes a widget that shows a board. */
  build(board: Board): Gtk.Widget {
    const canvas = buildCanvas(PICTURE, (cr, { theme }) => {
      const palette = paletteOf(this.#currentLook(), theme);
      picture.copyTo(cr);
      if (picture.holds(PICTURE, [palette])) return;
      this.#waiting.set(canvas, () => paintSmall(picture, board, palette));
      if (!this.#background.busy) this.#background.run(this.#paintWaiting(), () => {});
    });
    const picture = new CachedPicture(canvas);
    canvas.get_style_context().add_provider(this.#style, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION);
    canvas.halign = Gtk.Align.CENTER;
    canvas.connect('unmap', () => this.#waiting.delete(canvas));
    return canvas;
  }

  /** Paints the pictures that wait, with a pause after each. */
  *#paintWaiting(): Task<void> {
    for (const [canvas, paint] of this.#waiting) {
      this.#waiting.delete(canvas);
      paint();
      canvas.queue_draw();
      yield;
    }
  }
}

/** Fills a cache with a board's small picture. */
function paintSmall(picture: CachedPicture, board: Board, palette: Palette): void {
  paintAndDispose(picture.begin(PICTURE, [palette]), (cr) =>
    paintAt(cr, PICTURE, PICTURE.width / FULL_SIZE.width, 0, () =>
      paintBoard(cr, { board, grid: fitGrid(board.side, FULL_SIZE) }, palette),
    ),
  );
}
