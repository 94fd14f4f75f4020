import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../../common/ui/canvas.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { named, paragraph } from '../../../common/ui/widgets.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { tr } from '../../../common/view/translate.ts';
import { paintBoard } from '../../view/board-art.ts';
import { type EditorScene, paintEditorMarks } from '../../view/editor-art.ts';
import { boxOf, fitGrid, type Grid, squareUnder } from '../../view/layout.ts';
import { PALETTES } from '../../view/palette.ts';
import { heatShading } from '../../view/print-art.ts';

/** Shows the board being edited, the jump in the hand, and the reason why one was refused. */
export class EditorArea {
  readonly widget = named(
    buildCanvas({ width: 320, height: 320 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Board'),
  );
  readonly #picture = new CachedPicture(this.widget);
  readonly #reason = Object.assign(paragraph('', 30), { margin: 8, visible: true });
  readonly #bubble = once(
    () => new Gtk.Popover({ relativeTo: this.widget, modal: false, child: this.#reason }),
  );
  #explaining = false;
  #scene: EditorScene;

  /** Makes an area that takes all the room it can get. */
  constructor(scene: EditorScene) {
    this.#scene = scene;
    this.widget.expand = true;
  }

  /** What is on show. */
  get scene(): EditorScene {
    return this.#scene;
  }

  /** Changes part of what is on show. */
  show(changes: Partial<EditorScene>): void {
    this.#scene = { ...this.#scene, ...changes };
    this.widget.queue_draw();
  }

  /** Points a bubble with a reason at a square, or takes it away for null. */
  explain(square: number, reason: string | null): void {
    if (reason === null && !this.#explaining) return;
    this.#explaining = reason !== null;
    this.#reason.label = reason ?? '';
    this.#bubble().pointingTo = new Gdk.Rectangle({ ...boxOf(this.#grid(), square) });
    this.#bubble().visible = this.#explaining;
  }

  /** Finds the square under a point of the widget, or null. */
  squareAt(point: Point): number | null {
    return squareUnder(this.#grid(), point);
  }

  /** Fits the board to the widget as it is now. */
  #grid(): Grid {
    return fitGrid(this.#scene.board.side, {
      width: this.widget.get_allocated_width(),
      height: this.widget.get_allocated_height(),
    });
  }

  /** Copies the board from its cache, and paints the marks over it. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const [{ board, visits }, grid, palette] = [this.#scene, this.#grid(), PALETTES[frame.theme]];
    const fitting = visits?.length === board.side ** 2 + 1 ? visits : null;
    this.#picture.draw(cr, { x: 0, y: 0, ...frame }, [board, fitting, palette], (picture) =>
      paintBoard(
        picture,
        { board, grid, shade: fitting ? heatShading(fitting, palette) : undefined },
        palette,
      ),
    );
    paintEditorMarks(cr, this.#scene, grid, palette);
  }
}
