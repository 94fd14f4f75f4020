import Gtk from 'gi://Gtk?version=3.0';
import { plainLabel } from '../../../common/ui/actions.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { column, iconOf, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Standing } from '../core/standing.ts';
import { describeToday, describeWeek } from '../view/daily-wording.ts';
import { WeekStrip } from './week-strip.ts';

const STYLE_SHEET = `
  button.today-offer { padding: 8px 10px; border: 2px solid @theme_selected_bg_color; border-radius: 10px;
    background: alpha(@theme_selected_bg_color, 0.1); box-shadow: none; text-shadow: none; -gtk-icon-shadow: none; }
  button.today-offer:hover { background: alpha(@theme_selected_bg_color, 0.22); }
`;

/** A card to press, which offers today's puzzle and shows the week. */
export class TodayButton {
  readonly widget = styled(new Gtk.Button({ focusOnClick: false }), 'today-offer');
  readonly #title = styled(
    new Gtk.Label({ label: tr('_Today’s Puzzle'), useUnderline: true, xalign: 0 }),
    'headline',
  );
  readonly #kind = new Gtk.Label({ xalign: 0 });
  readonly #week = new WeekStrip();

  /** Builds the card, with the week beside its words or under them. */
  constructor(orientation: Gtk.Orientation, open: () => void) {
    addStyleSheet(STYLE_SHEET);
    const words = column(2, [row(8, [this.#title, iconOf('go-next')]), this.#kind]);
    words.valign = Gtk.Align.CENTER;
    const face = new Gtk.Box({ orientation, spacing: 8 });
    face.pack_start(words, true, true, 0);
    face.pack_start(this.#week.widget, true, true, 0);
    this.widget.add(face);
    this.widget.connect('clicked', open);
    this.widget.show_all();
  }

  /** Brings the card up to date, and gives its spoken name. */
  show(standing: Standing): string {
    this.#kind.label = describeToday(standing);
    this.#week.show(standing);
    const name = `${plainLabel(this.#title)}: ${this.#kind.label}`;
    named(this.widget, name).get_accessible().accessibleDescription = describeWeek(standing);
    return name;
  }
}
