import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../common/ui/animation.ts';
import { CachedPicture } from '../../common/ui/cached-picture.ts';
import { buildCanvas, type Frame } from '../../common/ui/canvas.ts';
import { named } from '../../common/ui/widgets.ts';
import { clamp, inset, type Point } from '../../common/view/geometry.ts';
import { tr } from '../../common/view/translate.ts';
import { NONE } from '../core/grid.ts';
import type { Marks } from '../core/play/marks.ts';
import { countLinks } from '../core/position.ts';
import { paintRuler, rulersOf } from '../view/coordinates-art.ts';
import { boxOf, type Layout, layOut, sizeFor, squareUnder } from '../view/layout.ts';
import { paintMarks, paintWin, winFront } from '../view/marks-art.ts';
import { PALETTES, type Palette } from '../view/palette.ts';
import { describeProgress, describeSquare } from '../view/play-wording.ts';
import { paintPuzzle } from '../view/puzzle-art.ts';
import { changedSquares, type Scene } from '../view/scene.ts';

/** Sizes of a square, in pixels. A grid fills its window, but scrolls rather than start below the legible size. */
const CELL = { smallest: 6, legible: 36, largest: 150 };
/** The widest picture that zooming may ask for, which bounds the memory of its cache. */
const WIDEST_PICTURE = 3200;
const ZOOM_STEP = 1.25;
/** How long the win runs: a time for each square, within limits. */
const WIN_MS = { perSquare: 70, least: 1500, most: 6000 };

/** The player's settings for the board. */
export interface BoardOptions {
  readonly clashMarks: boolean;
  readonly allPaths: boolean;
}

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
  readonly #picture = new CachedPicture(this.canvas);
  readonly #rulers = [new CachedPicture(this.canvas), new CachedPicture(this.canvas)];
  readonly #win = new Animation(this.canvas);
  #options: BoardOptions = { clashMarks: true, allPaths: false };
  #coordinates = false;
  /** The square under the pointer, or the cursor's if the keys were used last. */
  #traced: number | 'cursor' = NONE;
  #scene: Scene;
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
    this.canvas.add_events(Gdk.EventMask.POINTER_MOTION_MASK | Gdk.EventMask.LEAVE_NOTIFY_MASK);
    this.canvas.connect('motion-notify-event', (_, event) => {
      const [, x, y] = (event as unknown as Gdk.Event).get_coords();
      return this.#trace(this.squareAt({ x, y }));
    });
    this.canvas.connect('leave-notify-event', () => this.#trace(NONE));
    this.canvas.connect('key-press-event', () => this.#trace('cursor'));
    this.#zoomTo(CELL.legible);
  }

  /** Applies the player's settings. */
  setOptions(options: BoardOptions): void {
    this.#options = options;
    this.canvas.queue_draw();
  }

  /** Shows or hides the numbers of the rows and columns. They stand in the margin, so the grid stays where it is. */
  showCoordinates(shown: boolean): void {
    this.#coordinates = shown;
    this.canvas.queue_draw();
  }

  /** Shows a scene with its marks, and describes it for screen readers. */
  show(scene: Scene, marks: Marks): void {
    const [oldScene, oldCursor] = [this.#scene, this.#marks.cursor];
    [this.#scene, this.#marks] = [scene, marks];
    if (scene.puzzle !== oldScene.puzzle) this.#zoomTo(CELL.legible);
    if (scene !== oldScene) this.#win.stop();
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

  /** Runs the win along the solved path. */
  celebrate(): void {
    this.#win.play(this.#winDuration());
  }

  /** Finds the square under a point of the canvas, or `NONE`. */
  squareAt(point: Point): number {
    return squareUnder(this.#layout(), point);
  }

  /** Zooms in or out by a step, or for 0 fits the whole grid in the window. */
  zoom(direction: -1 | 0 | 1): void {
    this.#zoomTo(direction === 0 ? CELL.smallest : Math.round(this.#layout().cell * ZOOM_STEP ** direction));
  }

  /** Scrolls as little as will show the cursor's square. */
  revealCursor(): void {
    const layout = this.#layout();
    const { x, y, width, height } = inset(boxOf(layout, this.#marks.cursor), -layout.cell);
    this.widget.hadjustment.clamp_page(x, x + width);
    this.widget.vadjustment.clamp_page(y, y + height);
  }

  /** Asks for room for squares of at least this size. */
  #zoomTo(cell: number): void {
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
  #layout(): Layout {
    const area = { width: this.canvas.get_allocated_width(), height: this.canvas.get_allocated_height() };
    return layOut(this.#scene.puzzle, area, Math.max(CELL.largest, this.#minCell));
  }

  /** Traces another square's chain. It gives false, so that the event that caused it goes on to other handlers. */
  #trace(square: number | 'cursor'): boolean {
    if (square !== this.#traced) this.canvas.queue_draw();
    this.#traced = square;
    return false;
  }

  /** Gives how long the win runs on this puzzle, in milliseconds. */
  #winDuration(): number {
    return clamp(this.#scene.labels.length * WIN_MS.perSquare, WIN_MS.least, WIN_MS.most);
  }

  /** Brings the cached picture up to date, square by square if it can, and copies it to the screen. */
  #paintScene(cr: Cairo.Context, scene: Scene, layout: Layout, palette: Palette): void {
    const box = inset(layout.box, -8);
    const inputs = [scene.puzzle, palette, scene.allPaths, this.#options.clashMarks];
    const stale = scene.position !== this.#painted.position || scene.lit !== this.#painted.lit;
    if (stale && this.#picture.holds(box, inputs)) {
      const changed = changedSquares(this.#painted, scene);
      this.#picture.amend((picture) => paintPuzzle(picture, scene, layout, palette, changed));
    }
    this.#painted = scene;
    this.#picture.draw(cr, box, inputs, (picture) => paintPuzzle(picture, scene, layout, palette));
  }

  /** Paints the numbers of the columns and the rows. */
  #paintRulers(cr: Cairo.Context, layout: Layout, palette: Palette): void {
    const corner = {
      x: Math.round(this.widget.hadjustment.value),
      y: Math.round(this.widget.vadjustment.value),
    };
    rulersOf(layout, corner).forEach((ruler, index) => {
      this.#rulers[index].draw(cr, ruler, [layout.cell, palette], (picture) =>
        paintRuler(picture, layout, ruler, index === 1, palette),
      );
    });
  }

  /** Paints the puzzle as the settings have it, and over it the win or the marks. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const [layout, palette, marks] = [this.#layout(), PALETTES[frame.theme], this.#marks];
    const { clashMarks, allPaths } = this.#options;
    const progress = this.#win.elapsed / this.#winDuration();
    const front = winFront(this.#scene, Math.min(1, progress));
    const scene: Scene = {
      ...this.#scene,
      allPaths,
      clashes: clashMarks ? this.#scene.clashes : new Set(),
      lit: Math.min(this.#scene.lit, Math.floor(front) + 1),
    };
    this.#paintScene(cr, scene, layout, palette);
    const pointed = this.#traced === 'cursor' ? marks.cursor : this.#traced;
    const traced = pointed < scene.labels.length ? pointed : NONE;
    if (progress < 1) paintWin(cr, scene, layout, front, palette);
    else
      paintMarks(
        cr,
        scene,
        layout,
        { ...marks, traced, pointer: this.#pointer, focused: this.canvas.hasFocus },
        palette,
      );
    if (this.#coordinates) this.#paintRulers(cr, layout, palette);
  }
}
