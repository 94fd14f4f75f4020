import Gdk from 'gi://Gdk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../../common/ui/animation.ts';
import type { Point } from '../../../common/view/geometry.ts';
import type { BoardArea } from '../../board/ui/board-area.ts';
import { onClick } from '../../board/ui/click.ts';
import { type Grid, squareUnder } from '../../board/view/layout.ts';
import type { Palette } from '../../board/view/looks/colours.ts';
import type { DrawnPawn } from '../../board/view/play/pawns.ts';
import { shownMatch } from '../core/counting.ts';
import type { Family } from '../core/state.ts';
import { paintNextSquare } from '../view/moment-art.ts';
import { gridAt, touchedSquare } from '../view/touch-targets.ts';

/** A finger that moves fewer pixels than this has only tapped. */
const WOBBLE = 12;

/** A count, as the hand needs it: whose pawn stands where, and its next and last squares. */
interface Hops {
  readonly seat: number;
  readonly here: number;
  readonly next: number;
  readonly last: number;
}

/** Lets a child count a roll out by tapping squares or dragging the pawn, and pulses the next square. */
export class CountingHand {
  readonly #area: BoardArea;
  readonly #pick: (square: number) => void;
  readonly #pulse: Animation;
  #hops: Hops | null = null;
  /** Where the pawn was taken hold of; null while it is not held. */
  #grip: Point | null = null;
  /** Where the pawn has been dragged to; null until it has. */
  #dragged: Point | null = null;

  /** Listens to a board, and calls `pick` with each square that the child chooses. */
  constructor(area: BoardArea, pick: (square: number) => void) {
    const { canvas } = area;
    this.#area = area;
    this.#pick = pick;
    this.#pulse = new Animation(canvas);
    onClick(canvas, (at) => this.#press(at));
    canvas.add_events(Gdk.EventMask.BUTTON_RELEASE_MASK);
    canvas.connect('motion-notify-event', (_, event) => {
      const [, x, y] = (event as unknown as Gdk.Event).get_coords();
      this.#drag({ x, y });
      return false;
    });
    canvas.connect('button-release-event', () => {
      this.#drop();
      return false;
    });
    canvas.connect('unmap', () => this.#pulse.stop());
    canvas.connect('map', () => this.#hops && this.#pulse.play(Number.POSITIVE_INFINITY));
  }

  /** Follows a game's count. Without one, nothing pulses and no pawn is held. */
  follow(family: Family): void {
    const { count, match } = family;
    const here = shownMatch(family).players[match.turn].pawn.square;
    this.#hops = count && {
      seat: match.turn,
      here,
      next: count.steps[count.done],
      last: count.steps[count.steps.length - 1],
    };
    if (count) this.#pulse.play(Number.POSITIVE_INFINITY);
    else {
      this.#pulse.stop();
      this.#grip = this.#dragged = null;
    }
  }

  /** Marks the square to hop on next. */
  paint(cr: Cairo.Context, grid: Grid, palette: Palette): void {
    if (this.#hops?.next) paintNextSquare(cr, grid, this.#hops.next, this.#pulse.elapsed, palette);
  }

  /** Puts a pawn that is being dragged under the finger. */
  place(pawn: DrawnPawn): DrawnPawn {
    const [to, { stage }] = [this.#dragged, this.#area];
    if (!to || !stage || pawn.seat !== this.#hops?.seat) return pawn;
    const { origin, cell } = gridAt(stage, to);
    const at = { x: (to.x - origin.x) / cell, y: (to.y - origin.y) / cell };
    return { ...pawn, at, offBoard: 0, lift: 0.2, tilt: 0, resting: false, offset: { x: 0, y: 0 }, scale: 1 };
  }

  /** Takes hold of the pawn, or picks a square. After a right hop the pawn can be dragged on. */
  #press(at: Point): void {
    const [hops, { stage }] = [this.#hops, this.#area];
    if (!hops || !stage) return;
    const square = touchedSquare(stage, at, [hops.next, hops.here, hops.last]);
    if (square === hops.here || square === hops.next) this.#grip = at;
    if (square !== null && square !== hops.here) this.#pick(square);
  }

  /** Carries the pawn, and counts each next square that it crosses. Not so in the magnifier, which moves with each hop. */
  #drag(to: Point): void {
    const [grip, hops, { stage }] = [this.#grip, this.#hops, this.#area];
    if (!grip || !hops || !stage) return;
    if (!this.#dragged && Math.hypot(to.x - grip.x, to.y - grip.y) < WOBBLE) return;
    this.#dragged = to;
    this.#area.canvas.queue_draw();
    const grid = gridAt(stage, to);
    if (grid === stage.layout.grid && squareUnder(grid, to) === hops.next) this.#pick(hops.next);
  }

  /** Lets go of the pawn, and picks the square that it was dragged to. */
  #drop(): void {
    const [at, hops, { stage }] = [this.#dragged, this.#hops, this.#area];
    this.#grip = this.#dragged = null;
    if (!at || !hops || !stage) return;
    this.#area.canvas.queue_draw();
    const square = touchedSquare(stage, at, [hops.last, hops.next, hops.here]);
    if (square !== null && square !== hops.here) this.#pick(square);
  }
}
