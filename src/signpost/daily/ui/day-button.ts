import Gtk from 'gi://Gtk?version=3.0';
import { column, named } from '../../../common/ui/widgets.ts';
import { type Day, partsOf } from '../../puzzle/core/dates.ts';
import { type Standing, stateOf } from '../core/standing.ts';
import { describeDay } from '../view/daily-wording.ts';
import { DayMark } from './day-mark.ts';

/** One place on the calendar's page. */
export class DayButton {
  readonly widget = new Gtk.Button({ noShowAll: true });
  readonly #number = new Gtk.Label();
  readonly #mark = new DayMark(this.widget);

  /** Builds a button that stays hidden until it is given a day. */
  constructor() {
    const face = column(0, [this.#number, this.#mark.icon]);
    face.valign = Gtk.Align.CENTER;
    face.show_all();
    this.widget.add(face);
  }

  /** Shows a day, which can be pressed unless it is still to come. */
  show(day: Day, standing: Standing): void {
    this.#number.label = String(partsOf(day).dayOfMonth);
    this.#mark.show(stateOf(day, standing), day === standing.today);
    named(this.widget, describeDay(day, standing));
    this.widget.sensitive = day <= standing.today;
    this.widget.show();
  }
}
