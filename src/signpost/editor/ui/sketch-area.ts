import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import type { Frame } from '../../../common/ui/canvas.ts';
import { inset } from '../../../common/view/geometry.ts';
import { GridArea } from '../../play/ui/grid-area.ts';
import { Rulers } from '../../play/ui/rulers.ts';
import { type Grid, NONE } from '../../puzzle/core/grid.ts';
import { PALETTES } from '../../puzzle/view/palette.ts';
import { paintCursor } from '../../puzzle/view/square-art.ts';
import { openSquares, stretchThrough } from '../core/drawing.ts';
import type { Editor } from '../core/editor.ts';
import { type Face, sameFace } from '../core/faces.ts';
import { drawnLinks } from '../core/sketch.ts';
import { type Drawing, paintDrawing, paintSketch } from '../view/sketch-art.ts';

/** So many links of the numbered path are drawn on each side of the pen or the cursor. More would be a tangle. */
const REACH = 4;
/** The most links that are drawn of stretches with no numbers to show them. */
const MOST_UNNUMBERED = 60;

/** Lists what is drawn over the sketch while the setter draws a path. */
function drawingOf({ sketch, pen, cursor }: Editor, faces: readonly Face[]): Drawing {
  const centre = pen === NONE ? cursor : pen;
  const stretch = stretchThrough(sketch, centre);
  const place = stretch.indexOf(centre);
  const near = stretch.slice(Math.max(0, place - REACH), place + REACH);
  const all = drawnLinks(sketch);
  const unnumbered = all.filter(({ from }) => faces[from].number === 0 && !near.includes(from));
  const links = [...unnumbered.slice(0, MOST_UNNUMBERED), ...all.filter(({ from }) => near.includes(from))];
  return { links, pen, open: openSquares(sketch, pen) };
}

/** Shows a sketch, with its verdict's marks and its rows and columns numbered. */
export class SketchArea extends GridArea {
  readonly #editor: Editor;
  readonly #picture = new CachedPicture(this.canvas);
  readonly #rulers = new Rulers(this.canvas, this.widget);
  #faces: readonly Face[] = [];
  /** The faces in the cached picture. */
  #painted: readonly Face[] = [];
  #size = '';
  #drawing: Drawing | null = null;
  #dragged = NONE;

  /** Shows nothing until `show` is called. */
  constructor(editor: Editor) {
    super();
    this.#editor = editor;
    for (const adjustment of [this.widget.hadjustment, this.widget.vadjustment])
      adjustment.connect('value-changed', () => this.canvas.queue_draw());
  }

  /** The editor's sketch. */
  protected get grid(): Grid {
    return this.#editor.sketch;
  }

  /** The editor's cursor. */
  protected get cursor(): number {
    return this.#editor.cursor;
  }

  /** Shows the editor's state, whose squares have these faces. */
  show(faces: readonly Face[]): void {
    const size = `${this.grid.width}x${this.grid.height}`;
    if (size !== this.#size) this.zoomTo();
    [this.#faces, this.#size] = [faces, size];
    this.#drawing = this.#editor.way === 'draw' ? drawingOf(this.#editor, faces) : null;
    this.canvas.queue_draw();
  }

  /** Shows the arrow that a drag would give the cursor's square, or for `NONE` its own again. */
  showDrag(direction: number): void {
    if (direction !== this.#dragged) this.canvas.queue_draw();
    this.#dragged = direction;
  }

  /** Brings the cached picture up to date, square by square if it can, and paints the rest over it. */
  protected paint(cr: Cairo.Context, frame: Frame): void {
    const [layout, palette, arrow] = [this.layout(), PALETTES[frame.theme], this.#dragged];
    const faces =
      arrow === NONE
        ? this.#faces
        : this.#faces.map((face, square) =>
            square === this.cursor ? { ...face, arrow, goal: false } : face,
          );
    const [box, inputs] = [inset(layout.box, -8), [this.#size, palette]];
    if (faces !== this.#painted && this.#picture.holds(box, inputs)) {
      const changed = [...faces.keys()].filter((square) => !sameFace(faces[square], this.#painted[square]));
      this.#picture.amend((picture) => paintSketch(picture, faces, layout, palette, changed));
    }
    this.#painted = faces;
    this.#picture.draw(cr, box, inputs, (picture) => paintSketch(picture, faces, layout, palette));
    if (this.#drawing) paintDrawing(cr, layout, this.#drawing, palette);
    this.#rulers.paint(cr, layout, palette);
    paintCursor(cr, layout, this.cursor, this.canvas.hasFocus, palette);
  }
}
