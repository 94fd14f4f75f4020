import Gdk from 'gi://Gdk?version=3.0';
import type Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../../common/ui/animation.ts';
import { CachedPicture } from '../../../common/ui/cached-picture.ts';
import { clamp, type Point } from '../../../common/view/geometry.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import type { Layout } from '../../puzzle/view/layout.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import type { Marks } from '../core/marks.ts';
import { paintRuler, rulersOf } from '../view/coordinates-art.ts';
import { paintMarks, paintWin, winProgress } from '../view/marks-art.ts';

/** How long the win runs: a time for each square, within limits. */
const WIN_MS = { perSquare: 70, least: 1500, most: 6000 };

/** What is drawn over the puzzle: marks, the traced chain, the rulers and the win. The first picture needs none of it. */
export class BoardOverlay {
  readonly #canvas: Gtk.Widget;
  readonly #scroller: Gtk.ScrolledWindow;
  readonly #rulers: readonly CachedPicture[];
  readonly #win: Animation;
  #winMs = WIN_MS.least;
  /** The square under the pointer, or the cursor's if that moved last. */
  #traced = NONE;

  /** Starts to follow the pointer over a canvas. */
  constructor(canvas: Gtk.Widget, scroller: Gtk.ScrolledWindow, squareAt: (point: Point) => number) {
    this.#canvas = canvas;
    this.#scroller = scroller;
    this.#rulers = [new CachedPicture(canvas), new CachedPicture(canvas)];
    this.#win = new Animation(canvas);
    canvas.add_events(Gdk.EventMask.POINTER_MOTION_MASK | Gdk.EventMask.LEAVE_NOTIFY_MASK);
    canvas.connect('motion-notify-event', (_, event) => {
      const [, x, y] = (event as unknown as Gdk.Event).get_coords();
      this.trace(squareAt({ x, y }));
      return false;
    });
    canvas.connect('leave-notify-event', () => {
      this.trace(NONE);
      return false;
    });
  }

  /** Traces the chain through a square, or none. */
  trace(square: number): void {
    if (square !== this.#traced) this.#canvas.queue_draw();
    this.#traced = square;
  }

  /** Runs the win along a solved path. */
  startWin({ labels }: Scene): void {
    this.#winMs = clamp(labels.length * WIN_MS.perSquare, WIN_MS.least, WIN_MS.most);
    this.#traced = NONE;
    this.#win.play(this.#winMs);
  }

  /** Skips to the end of the win. */
  stopWin(): void {
    this.#win.stop();
  }

  /** Counts the links that the win's animation has passed. When it is not running, that is more than all of them. */
  linksLit(scene: Scene): number {
    return winProgress(scene, Math.min(1, this.#win.elapsed / this.#winMs));
  }

  /** Paints the win while it runs, and otherwise the marks. */
  paint(
    cr: Cairo.Context,
    scene: Scene,
    layout: Layout,
    marks: Marks,
    pointer: Point | null,
    palette: Palette,
  ): void {
    if (this.#win.elapsed < this.#winMs) paintWin(cr, scene, layout, this.linksLit(scene), palette);
    else
      paintMarks(
        cr,
        scene,
        layout,
        { ...marks, pointer, traced: this.#traced, focused: this.#canvas.hasFocus },
        palette,
      );
  }

  /** Paints the numbers of the columns and the rows. */
  paintRulers(cr: Cairo.Context, layout: Layout, palette: Palette): void {
    const { hadjustment, vadjustment } = this.#scroller;
    const corner = { x: Math.round(hadjustment.value), y: Math.round(vadjustment.value) };
    rulersOf(layout, corner).forEach((ruler, index) => {
      this.#rulers[index].draw(cr, ruler, [layout.cell, palette], (picture) =>
        paintRuler(picture, layout, ruler, index === 1, palette),
      );
    });
  }
}
