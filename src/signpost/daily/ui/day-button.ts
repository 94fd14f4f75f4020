import Gtk from 'gi://Gtk?version=3.0';
import { column, iconOf, named, styled } from '../../../common/ui/widgets.ts';
import { type Day, partsOf } from '../../puzzle/core/dates.ts';
import { describeDay } from '../view/daily-wording.ts';

/** A solved day is filled and ticked, and today has a ring, so that neither is told by colour alone. */
export const DAY_STYLE = `
  button.day { padding: 0; min-width: 3.6em; min-height: 2.9em; border: 2px solid transparent; border-radius: 10px;
    background: alpha(@theme_fg_color, 0.07); box-shadow: none; text-shadow: none; -gtk-icon-shadow: none;
    outline: 2px solid @theme_fg_color; outline-offset: 0; -gtk-outline-radius: 12px; transition: none; }
  .day-size { font-size: 85%; opacity: 0.75; }
  button.day:hover { background: alpha(@theme_fg_color, 0.18); }
  button.day:disabled { background: none; }
  button.day.solved { background: #1b7a4b; }
  button.day.solved:hover { background: #14603a; }
  button.day.solved label, button.day.solved image { color: white; }
  button.day.today { border-color: #4a98f0; font-weight: bold; }
  button.day.today.solved { box-shadow: inset 0 0 0 2px @theme_base_color; }
`;

/** One place on the calendar's page. */
export class DayButton {
  readonly widget = styled(new Gtk.Button({ noShowAll: true }), 'day');
  readonly #number = new Gtk.Label();
  readonly #tick = iconOf('object-select');

  /** Builds a button that stays hidden until it is given a day. */
  constructor() {
    const face = column(0, [this.#number, this.#tick]);
    face.valign = Gtk.Align.CENTER;
    face.show_all();
    this.widget.add(face);
  }

  /** Shows a day, which can be pressed unless it is still to come. */
  show(day: Day, today: Day, solved: boolean): void {
    this.#number.label = String(partsOf(day).dayOfMonth);
    this.#tick.visible = solved && day <= today;
    const style = this.widget.get_style_context();
    for (const [name, applies] of Object.entries({ solved: this.#tick.visible, today: day === today })) {
      if (applies) style.add_class(name);
      else style.remove_class(name);
    }
    named(this.widget, describeDay(day, today, solved));
    this.widget.sensitive = day <= today;
    this.widget.show();
  }
}
