import Gdk from 'gi://Gdk?version=3.0';
import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import type { Frame } from '../../../common/ui/canvas.ts';
import { inset, type Point } from '../../../common/view/geometry.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Grid, NONE } from '../../puzzle/core/grid.ts';
import { countLinks } from '../../puzzle/core/position.ts';
import type { Layout } from '../../puzzle/view/layout.ts';
import { PALETTES, type Palette } from '../../puzzle/view/palette.ts';
import { describeProgress, describeSquare } from '../../puzzle/view/play-wording.ts';
import { paintPuzzle } from '../../puzzle/view/puzzle-art.ts';
import { changedSquares, previewOf, type Scene } from '../../puzzle/view/scene.ts';
import { paintCursor } from '../../puzzle/view/square-art.ts';
import type { Marks } from '../core/marks.ts';
import type { BoardOverlay } from './board-overlay.ts';
import { GridArea } from './grid-area.ts';

/** Paints a hint or a check. It is handed to the board, since it loads late. */
export type AdvicePainter = (cr: Cairo.Context, layout: Layout, palette: Palette) => void;

/** Shows a puzzle and the marks on it, at any zoom. */
export class BoardArea extends GridArea {
  /** Hears of the square under the pointer, or `NONE`. */
  onHover: ((square: number) => void) | undefined;
  readonly #picture = new CachedPicture(this.canvas);
  #overlay: BoardOverlay | null = null;
  #clashMarks = true;
  #coordinates = false;
  #advice: AdvicePainter | null = null;
  #scene: Scene;
  /** What the link that is being made would give. It is shown in the scene's place. */
  #preview: Scene | null = null;
  #marks: Marks;
  #pointer: Point | null = null;
  /** The scene in the cached picture. */
  #painted: Scene;

  /** Shows a first scene. */
  constructor(scene: Scene, marks: Marks) {
    super();
    this.#scene = this.#painted = scene;
    this.#marks = marks;
    for (const adjustment of [this.widget.hadjustment, this.widget.vadjustment])
      adjustment.connect('value-changed', () => this.#coordinates && this.canvas.queue_draw());
    const firstDraw = this.canvas.connect_after('draw', () => {
      this.canvas.disconnect(firstDraw);
      void this.#loadOverlay();
      return false;
    });
    this.#followPointer();
    this.zoomTo();
  }

  /** The puzzle in the scene. */
  protected get grid(): Grid {
    return this.#scene.puzzle;
  }

  /** The cursor of the marks. */
  protected get cursor(): number {
    return this.#marks.cursor;
  }

  /** Shows or hides the marks on numbers that clash. */
  showClashes(shown: boolean): void {
    this.#clashMarks = shown;
    this.canvas.queue_draw();
  }

  /** Shows or hides the numbers of the rows and columns. They stand in the margin, so the grid stays where it is. */
  showCoordinates(shown: boolean): void {
    this.#coordinates = shown;
    this.canvas.queue_draw();
  }

  /** Draws advice between the puzzle and the marks, or for null takes it away. */
  showAdvice(painter: AdvicePainter | null): void {
    this.#advice = painter;
    this.canvas.queue_draw();
  }

  /** Shows a scene with its marks, and describes it for screen readers. */
  show(scene: Scene, marks: Marks): void {
    const [oldScene, { cursor: oldCursor, preview: oldPreview }] = [this.#scene, this.#marks];
    [this.#scene, this.#marks] = [scene, marks];
    if (marks.preview !== oldPreview) this.#preview = marks.preview && previewOf(scene, marks.preview);
    if (scene.puzzle !== oldScene.puzzle) this.zoomTo();
    if (scene !== oldScene || marks.cursor !== oldCursor || marks.choice) this.#overlay?.stopWin();
    if (scene.puzzle !== oldScene.puzzle) this.#overlay?.trace(NONE);
    else if (marks.cursor !== oldCursor) this.#overlay?.trace(marks.cursor);
    if (!marks.choice) this.#pointer = null;
    if (scene !== oldScene || marks.cursor !== oldCursor || !this.canvas.get_realized()) {
      const progress = describeProgress(scene.puzzle, countLinks(scene.position));
      const possible = marks.choice?.possible.includes(marks.cursor) ? [tr('can be linked')] : [];
      this.canvas
        .get_accessible()
        .set_description([progress, describeSquare(scene, marks.cursor), ...possible].join('; '));
    }
    this.canvas.queue_draw();
  }

  /** Draws a line from the chosen square to the pointer, until the choice ends. */
  showDrag(pointer: Point): void {
    this.#pointer = this.#marks.choice && pointer;
    this.canvas.queue_draw();
  }

  /** Replays the solved path, until the player does something on the board. */
  celebrate(): void {
    this.#overlay?.startWin(this.#scene);
  }

  /** Traces the chain under the pointer, and tells `onHover`. */
  #followPointer(): void {
    /** Passes a square on, and leaves the event to others too. */
    const hover = (square: number): boolean => {
      this.#overlay?.trace(square);
      this.onHover?.(square);
      return false;
    };
    this.canvas.add_events(Gdk.EventMask.POINTER_MOTION_MASK | Gdk.EventMask.LEAVE_NOTIFY_MASK);
    this.canvas.connect('motion-notify-event', (_, event) => {
      const [, x, y] = (event as unknown as Gdk.Event).get_coords();
      return hover(this.squareAt({ x, y }));
    });
    this.canvas.connect('leave-notify-event', () => hover(NONE));
  }

  /** Loads what is drawn over the puzzle, unless the window closes first. */
  async #loadOverlay(): Promise<void> {
    let closed = false;
    this.canvas.connect('destroy', () => {
      closed = true;
    });
    const { BoardOverlay } = await import('./board-overlay.ts');
    if (closed) return;
    this.#overlay = new BoardOverlay(this.canvas, this.widget);
    this.canvas.queue_draw();
  }

  /** Brings the cached picture up to date, square by square if it can, and copies it to the screen. */
  #paintScene(cr: Cairo.Context, scene: Scene, layout: Layout, palette: Palette): void {
    const box = inset(layout.box, -8);
    const inputs = [scene.puzzle, palette, this.#clashMarks];
    const stale = scene.labels !== this.#painted.labels || scene.lit !== this.#painted.lit;
    if (stale && this.#picture.holds(box, inputs)) {
      const changed = changedSquares(this.#painted, scene);
      this.#picture.amend((picture) => paintPuzzle(picture, scene, layout, palette, changed));
    }
    this.#painted = scene;
    this.#picture.draw(cr, box, inputs, (picture) => paintPuzzle(picture, scene, layout, palette));
  }

  /** Paints the puzzle as the settings have it, and the overlay. */
  protected paint(cr: Cairo.Context, frame: Frame): void {
    const [layout, palette, overlay] = [this.layout(), PALETTES[frame.theme], this.#overlay];
    const [shown, win] = [this.#preview ?? this.#scene, overlay?.win];
    const scene: Scene = {
      ...shown,
      clashes: this.#clashMarks ? shown.clashes : new Set(),
      lit: win ? Math.floor(win.front) + 1 : shown.lit,
    };
    this.#paintScene(cr, scene, layout, palette);
    this.#advice?.(cr, layout, palette);
    if (overlay) overlay.paint(cr, scene, layout, this.#marks, this.#pointer, palette);
    else paintCursor(cr, layout, this.#marks.cursor, this.canvas.hasFocus, palette);
    if (this.#coordinates) overlay?.rulers.paint(cr, layout, palette);
  }
}
