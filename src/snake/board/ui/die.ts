import Gdk from 'gi://Gdk?version=3.0';
import type Cairo from 'cairo';
import { Animation } from '../../../common/ui/animation.ts';
import { buildCanvas, type Frame } from '../../../common/ui/canvas.ts';
import { named } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Look, paletteOf } from '../view/looks/palette.ts';
import { paintDie, paintDish } from '../view/play/die-art.ts';
import { onClick } from './click.ts';

const WOBBLE_MS = 320;

/** One die in its dish, or two side by side. It takes the height that is to spare. */
export class Die {
  readonly widget = named(
    buildCanvas({ width: 100, height: 64 }, (cr, frame) => this.#paint(cr, frame)),
    tr('Die'),
  );
  readonly #wobble = new Animation(this.widget);
  readonly #look: () => Look;
  readonly #fullSize: number;
  #faces: readonly (number | null)[] = [null];

  /** Makes a die that has not been rolled. A click on it calls `roll`. In more room than `fullSize` pixels, it is magnified. */
  constructor(look: () => Look, roll: () => void, fullSize = Number.POSITIVE_INFINITY) {
    this.#look = look;
    this.#fullSize = fullSize;
    this.widget.vexpand = true;
    onClick(this.widget, roll);
    this.widget.add_events(Gdk.EventMask.ENTER_NOTIFY_MASK);
    this.widget.connect('enter-notify-event', (die) => {
      die.get_window()?.set_cursor(Gdk.Cursor.new_from_name(die.get_display(), 'pointer'));
      return false;
    });
  }

  /** Shows each die's face, or a question mark for null. */
  show(...faces: (number | null)[]): void {
    this.#faces = faces;
    this.widget
      .get_accessible()
      .set_description(faces.map((face) => face ?? tr('Not rolled yet')).join(', '));
    this.widget.queue_draw();
  }

  /** Rocks the die as it settles, so that the same face twice is still seen as a new roll. */
  rock(): void {
    this.#wobble.play(WOBBLE_MS);
  }

  /** Paints the dish, and the dice at their present tilt. */
  #paint(cr: Cairo.Context, frame: Frame): void {
    const remaining = Math.max(0, 1 - this.#wobble.elapsed / WOBBLE_MS);
    const scale = Math.max(1, Math.min(frame.width, frame.height) / this.#fullSize);
    const area = { width: frame.width / scale, height: frame.height / scale };
    cr.scale(scale, scale);
    const tilt = 0.3 * remaining * Math.sin(remaining * 2.5 * Math.PI);
    const count = this.#faces.length;
    if (count === 1) paintDish(cr, area, paletteOf(this.#look(), frame.theme));
    const place = { ...area, width: Math.min(area.width / count, area.height) };
    cr.translate((area.width - place.width * count) / 2, 0);
    this.#faces.forEach((face, index) => {
      paintDie(cr, place, face, index === 0 ? tilt : -tilt);
      cr.translate(place.width, 0);
    });
  }
}
