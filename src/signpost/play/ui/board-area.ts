import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../../common/ui/canvas.ts';
import { named } from '../../../common/ui/widgets.ts';
import { clamp, inset, type Point } from '../../../common/view/geometry.ts';
import { tr } from '../../../common/view/translate.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { countLinks } from '../../puzzle/core/position.ts';
import { boxOf, type Layout, layOut, sizeFor, squareUnder } from '../../puzzle/view/layout.ts';
import { PALETTES, type Palette } from '../../puzzle/view/palette.ts';
import { describeProgress, describeSquare } from '../../puzzle/view/play-wording.ts';
import { paintPuzzle } from '../../puzzle/view/puzzle-art.ts';
import { changedSquares, previewOf, type Scene } from '../../puzzle/view/scene.ts';
import { paintCursor } from '../../puzzle/view/square-art.ts';
import type { Marks } from '../core/marks.ts';
import type { BoardOverlay } from './board-overlay.ts';

/** Sizes of a square, in pixels. A grid fills its window, but scrolls rather than start below the legible size. */
const CELL = { smallest: 6, legible: 36, largest: 150 };
/** The widest picture that zooming may ask for, which bounds the memory of its cache. */
const WIDEST_PICTURE = 3200;
const ZOOM_STEP = 1.25;

/** Paints a hint or a check. It is handed to the board, since it loads late. */
export type AdvicePainter = (cr: Cairo.Context, layout: Layout, palette: Palette) => void;

/** Shows a puzzle and the marks on it, at any zoom. */
export class BoardArea {
  readonly canvas = named(
    buildCanvas({ width: 1, height: 1 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Board'),
  );
  readonly widget = new Gtk.ScrolledWindow({
    expand: true,
    minContentWidth: 280,
    minContentHeight: 280,
    canFocus: false,
    overlayScrolling: false,
  });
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
  #minCell = CELL.legible;
  #followCursor = true;

  /** Shows a first scene. */
  constructor(scene: Scene, marks: Marks) {
    this.#scene = this.#painted = scene;
    this.#marks = marks;
    // A viewport of our own does not jump to the corner when the board takes the focus.
    const viewport = new Gtk.Viewport({ shadowType: Gtk.ShadowType.NONE });
    viewport.add(this.canvas);
    this.widget.add(viewport);
    this.widget.connect_after('size-allocate', () => {
      if (this.#followCursor) this.revealCursor();
      this.#followCursor = false;
    });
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
    this.reveal(this.#marks.cursor, 1);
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
    const { puzzle } = this.#scene;
    const largest = Math.min(
      2 * CELL.largest,
      Math.floor(WIDEST_PICTURE / Math.max(puzzle.width, puzzle.height)),
    );
    this.#minCell = clamp(cell, CELL.smallest, largest);
    const { width, height } = sizeFor(puzzle, this.#minCell);
    this.canvas.set_size_request(width, height);
    this.#followCursor = true;
  }

  /** Lays the grid out in the canvas as it is now. */
  layout(): Layout {
    const area = { width: this.canvas.get_allocated_width(), height: this.canvas.get_allocated_height() };
    return layOut(this.#scene.puzzle, area, Math.max(CELL.largest, this.#minCell));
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
  #paint(cr: Cairo.Context, frame: Frame): void {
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
    if (this.#coordinates) overlay?.paintRulers(cr, layout, palette);
  }
}
