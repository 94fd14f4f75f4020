import type Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import type { Labels } from '../../board/core/labels/labels.ts';
import { frameOf } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { BoardPicture } from '../../board/view/squares/board-picture.ts';
import { hasRoomForLabels, paintScreenLabels } from '../../board/view/squares/family-label-art.ts';

/** Keeps a picture of the labels, since setting their words takes longer than a frame. */
export class LabelLayer {
  readonly #cache: CachedPicture;

  /** Makes a layer for the board that a widget shows. */
  constructor(widget: Gtk.Widget) {
    this.#cache = new CachedPicture(widget);
  }

  /** Draws the labels over the board, if its squares have room for them. */
  draw(cr: Cairo.Context, picture: BoardPicture, labels: Labels, palette: Palette): void {
    if (labels.size === 0 || !hasRoomForLabels(picture.grid)) return;
    this.#cache.draw(cr, frameOf(picture.grid), [picture.board, labels, palette], (layer) =>
      paintScreenLabels(layer, picture, labels, palette),
    );
  }
}
