import type Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import type { Task } from '../../../common/core/task.ts';
import { Background } from '../../../common/platform/background.ts';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { type Box, inset } from '../../../common/view/geometry.ts';
import type { Board } from '../core/board.ts';
import type { Palette } from '../view/looks/colours.ts';
import { type Lens, paintLens } from '../view/squares/background.ts';

/** Room round the magnifier for its shadow. */
const MARGIN = 6;

/** Keeps the magnifier's picture. A new one takes several frames' time, so the old one shows until it is ready. */
export class Magnifier {
  readonly #widget: Gtk.Widget;
  readonly #painter = new Background();
  #shown: CachedPicture;
  #hidden: CachedPicture;
  #shownLens: Lens | null = null;

  /** Makes a magnifier with nothing to show yet. */
  constructor(widget: Gtk.Widget) {
    this.#widget = widget;
    this.#shown = new CachedPicture(widget);
    this.#hidden = new CachedPicture(widget);
    widget.connect('destroy', () => this.#painter.cancel());
  }

  /** Draws the newest finished picture and says what it shows; starts on `wanted` if that is another. */
  draw(cr: Cairo.Context, board: Board, wanted: Lens, palette: Palette): Lens | null {
    const box = inset(wanted.box, -MARGIN);
    const inputs = [board, palette, wanted.view.x, wanted.view.y];
    if (!this.#painter.busy && !this.#shown.holds(box, inputs)) {
      const painting = this.#paintHidden(box, inputs, (picture) =>
        paintLens(picture, board, wanted, palette),
      );
      this.#painter.run(painting, () => {
        [this.#shown, this.#hidden, this.#shownLens] = [this.#hidden, this.#shown, wanted];
        this.#widget.queue_draw();
      });
    }
    this.#shown.copyTo(cr);
    return this.#shownLens;
  }

  /** Paints the picture that is not on show. */
  *#paintHidden(box: Box, inputs: readonly unknown[], paint: (cr: Cairo.Context) => Task<void>): Task<void> {
    const picture = this.#hidden.begin(box, inputs);
    try {
      yield* paint(picture);
    } finally {
      picture.$dispose();
    }
  }
}
