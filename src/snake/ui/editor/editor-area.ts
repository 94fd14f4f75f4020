import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../../common/ui/canvas.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { named, paragraph } from '../../../common/ui/widgets.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Board } from '../../core/board.ts';
import { draftOf, type EditorState, visibleBoard } from '../../core/editor/state.ts';
import { readPreferences } from '../../platform/preferences.ts';
import { paintBoard } from '../../view/board-art.ts';
import { paintEditorMarks } from '../../view/editor-art.ts';
import { describeCursor, describeRefusal } from '../../view/editor-wording.ts';
import { boxOf, fitGrid, type Grid, squareUnder } from '../../view/layout.ts';
import { paletteOf } from '../../view/palette.ts';
import { heatShading } from '../../view/print-art.ts';

/** Draws the editor's state: the board, the cursor, the jump being moved, and why a move was refused. */
export class EditorArea {
  readonly #look = readPreferences().look;
  readonly widget = named(
    buildCanvas({ width: 320, height: 320 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Board'),
  );
  readonly #picture = new CachedPicture(this.widget);
  readonly #reason = Object.assign(paragraph('', 30), { margin: 8, visible: true });
  readonly #popover = once(
    () => new Gtk.Popover({ relativeTo: this.widget, modal: false, child: this.#reason }),
  );
  #state: EditorState;
  /** Kept between updates, because a new object makes the cached picture be painted again. */
  #board: Board;
  #visits: Float64Array | null = null;

  /** Makes an area that takes all the room it can get. */
  constructor(state: EditorState) {
    this.#state = state;
    this.#board = visibleBoard(state);
    this.widget.expand = true;
  }

  /** Draws a new state, and describes the cursor's square for screen readers. */
  show(state: EditorState): void {
    const previous = this.#state;
    this.#state = state;
    if (draftOf(state) !== draftOf(previous) || state.carried !== previous.carried)
      this.#board = visibleBoard(state);
    if (state.refusal !== previous.refusal) this.#showRefusal(state);
    this.widget.get_accessible().set_description(describeCursor(draftOf(state), state.cursor));
    this.widget.queue_draw();
  }

  /** Shades the squares by how often they are visited, or stops for null. */
  showHeatMap(visits: Float64Array | null): void {
    this.#visits = visits;
    this.widget.queue_draw();
  }

  /** Finds the square under a point of the widget, or null. */
  squareAt(point: Point): number | null {
    return squareUnder(this.#grid(), point);
  }

  /** Points a popover with the reason for a refusal at the cursor, or hides it. */
  #showRefusal({ refusal, cursor }: EditorState): void {
    this.#reason.label = refusal ? describeRefusal(refusal) : '';
    this.#popover().pointingTo = new Gdk.Rectangle({ ...boxOf(this.#grid(), cursor) });
    this.#popover().visible = refusal !== null;
  }

  /** Fits the board to the widget as it is now. */
  #grid(): Grid {
    return fitGrid(this.#board.side, {
      width: this.widget.get_allocated_width(),
      height: this.widget.get_allocated_height(),
    });
  }

  /** Copies the board from its cache, and paints the marks over it. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const [board, grid, palette] = [this.#board, this.#grid(), paletteOf(this.#look, frame.theme)];
    // After a resize, the heat map is of the old board until the new one is computed.
    const visits = this.#visits?.length === board.side ** 2 + 1 ? this.#visits : null;
    this.#picture.draw(cr, { x: 0, y: 0, ...frame }, [board, visits, palette], (picture) =>
      paintBoard(picture, { board, grid, shade: visits ? heatShading(visits, palette) : undefined }, palette),
    );
    paintEditorMarks(cr, this.#state, grid, palette);
  }
}
