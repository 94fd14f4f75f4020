import Gtk from 'gi://Gtk?version=3.0';
import type { Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { paintAndDispose } from '../../../common/view/shapes.ts';
import type { Board } from '../core/board.ts';
import { type Look, paletteOf } from '../view/looks/palette.ts';
import { paintThumbnail } from '../view/squares/thumbnail-art.ts';

const SIZE = { width: 96, height: 96 };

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
    const canvas = buildCanvas(SIZE, (cr, { theme, ...size }) => {
      const palette = paletteOf(this.#currentLook(), theme);
      const box = { x: 0, y: 0, ...size };
      picture.copyTo(cr);
      if (picture.holds(box, [palette])) return;
      this.#waiting.set(canvas, () =>
        paintAndDispose(picture.begin(box, [palette]), (cache) =>
          paintThumbnail(cache, board, size, palette),
        ),
      );
      if (!this.#background.busy) this.#background.run(this.#paintWaiting(), () => {});
    });
    const picture = new CachedPicture(canvas);
    canvas.get_style_context().add_provider(this.#style, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION);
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
