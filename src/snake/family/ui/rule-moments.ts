import type Gtk from 'gi://Gtk?version=3.0';
import type Cairo from 'cairo';
import { easeSinInOut } from 'd3-ease';
import { Animation } from '../../../common/ui/animation.ts';
import { between } from '../../../common/view/geometry.ts';
import type { LookAndSound } from '../../board/ui/look-and-sound.ts';
import { poseAt } from '../../board/view/play/motion.ts';
import type { Stage } from '../../board/view/play/overlay.ts';
import type { DrawnPawn } from '../../board/view/play/pawns.ts';
import type { FamilyUpdate } from '../core/events.ts';
import { momentsOf, type RuleMoment } from '../core/moments.ts';
import type { Family } from '../core/state.ts';
import { paintSign } from '../view/moment-art.ts';

/** Each rule has the board to itself for this long. */
const MOMENT_MS = 1300;
/** A pawn that is bumped or sent back has landed after this long. */
const FLIGHT_MS = 900;

/** Shows and sounds the rules that a move brought into play, one after another. Without animations, all signs stay up. */
export class RuleMoments {
  readonly #animation: Animation;
  readonly #sounds: LookAndSound;
  #games: { readonly before: Family; readonly after: Family } | null = null;
  #waiting: RuleMoment[] = [];
  #shown: RuleMoment[] = [];

  /** Draws on a board's canvas. */
  constructor(canvas: Gtk.Widget, sounds: LookAndSound) {
    this.#sounds = sounds;
    this.#animation = new Animation(canvas, (elapsed) => elapsed >= MOMENT_MS && this.play());
  }

  /** Drops what is showing, and keeps an update's moments for `play`. */
  prepare(before: Family, { family, events }: FamilyUpdate): void {
    this.#animation.stop();
    this.#games = { before, after: family };
    this.#waiting = momentsOf(events);
    this.#shown = [];
  }

  /** Begins the next moment, if there is one. */
  play(): void {
    if (this.#waiting.length > 0) this.#animation.play(MOMENT_MS);
    this.#shown = this.#waiting.splice(0, Number.isFinite(this.#animation.elapsed) ? 1 : Infinity);
    // The wrong answer that sends a pawn back has its own sound.
    for (const { kind } of this.#shown) if (kind !== 'sent-back') this.#sounds.play({ kind }, false);
  }

  /** Lets a pawn that is sent back leap to where it now stands. A bumped one tumbles on the way. */
  place(pawn: DrawnPawn): DrawnPawn {
    const progress = this.#animation.elapsed / FLIGHT_MS;
    const moment = this.#shown.find(
      ({ kind, seat }) => (kind === 'bumped' || kind === 'sent-back') && seat === pawn.seat,
    );
    if (!moment || !this.#games || progress >= 1) return pawn;
    const { at } = poseAt(this.#games.before.match.players[pawn.seat].pawn, Number.POSITIVE_INFINITY);
    const way = easeSinInOut(progress);
    const lift = 0.6 * Math.sin(progress * Math.PI);
    const tilt = moment.kind === 'bumped' ? -2 * Math.PI * way : 0;
    const place = pawn.offBoard > 0 ? { at, offBoard: way } : { at: between(at, pawn.at, way) };
    return { ...pawn, ...place, lift, tilt, resting: false };
  }

  /** Paints each sign by the pawn that it is about. */
  paint(cr: Cairo.Context, { layout, palette }: Stage): void {
    if (!this.#games) return;
    const { match, setup } = this.#games.after;
    for (const { kind, seat } of this.#shown) {
      const sign = { kind, square: match.players[seat].pawn.square, pawn: setup.players[seat].pawn };
      paintSign(cr, layout, sign, palette);
    }
  }
}
