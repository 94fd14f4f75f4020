import type Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../../common/ui/animation.ts';
import type { Point } from '../../../common/view/geometry.ts';
import { NONE } from '../../puzzle/core/grid.ts';
import { chainThrough } from '../../puzzle/core/position.ts';
import type { Layout } from '../../puzzle/view/layout.ts';
import type { Palette } from '../../puzzle/view/palette.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import type { Marks } from '../core/marks.ts';
import { paintMarks } from '../view/marks-art.ts';
import { paintWin, type WinMoment, winDuration, winMoment } from '../view/win-art.ts';
import { Rulers } from './rulers.ts';

/** What is drawn over the puzzle: marks, the traced chain, the rulers and the win. The first picture needs none of it. */
export class BoardOverlay {
  readonly rulers: Rulers;
  readonly #canvas: Gtk.Widget;
  readonly #win: Animation;
  #path: readonly number[] = [];
  /** The square under the pointer, or the cursor's if that moved last. */
  #traced = NONE;

  /** Draws nothing yet. */
  constructor(canvas: Gtk.Widget, scroller: Gtk.ScrolledWindow) {
    this.#canvas = canvas;
    this.rulers = new Rulers(canvas, scroller);
    this.#win = new Animation(canvas);
  }

  /** Traces the chain through a square, or none. */
  trace(square: number): void {
    if (square !== this.#traced) this.#canvas.queue_draw();
    this.#traced = square;
  }

  /** Replays a solved path. */
  startWin({ position }: Scene): void {
    this.#path = chainThrough(position, 0);
    this.#traced = NONE;
    this.#win.play(winDuration(this.#path.length - 1));
  }

  /** Skips to the end of the win. */
  stopWin(): void {
    this.#win.stop();
  }

  /** How far the replay has come, or null while none is running. */
  get win(): WinMoment | null {
    const { elapsed } = this.#win;
    return Number.isFinite(elapsed) ? winMoment(this.#path.length - 1, elapsed) : null;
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
    const { win } = this;
    if (win) paintWin(cr, layout, this.#path, win, palette);
    else
      paintMarks(
        cr,
        scene,
        layout,
        { ...marks, pointer, traced: this.#traced, focused: this.#canvas.hasFocus },
        palette,
      );
  }
}
