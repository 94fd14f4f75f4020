import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, iconOf, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Day, FIRST_DAY, WEEK_LENGTH } from '../../puzzle/core/dates.ts';
import { weekdayOptions } from '../../solver/core/daily.ts';
import { PAGE_WEEKS, pageOf, type Step, takeStep } from '../core/calendar.ts';
import type { Standing } from '../core/standing.ts';
import { nameMonth, shortWeekdayNames } from '../view/daily-wording.ts';
import { DayButton } from './day-button.ts';

/** Each key is named as on the keypad too, less its `KP_`. */
const KEY_STEPS: Readonly<Record<string, Step | undefined>> = {
  Left: { days: -1 },
  Right: { days: 1 },
  Up: { days: -WEEK_LENGTH },
  Down: { days: WEEK_LENGTH },
  Page_Up: { months: -1 },
  Page_Down: { months: 1 },
};

/** What a page tells its dialog. */
interface PageListener {
  readonly moved: (day: Day) => void;
  readonly open: (day: Day) => void;
}

/** A month of days, under buttons that turn the page. The days are one stop for Tab, and arrow keys move among them. */
export class MonthPage {
  readonly widget: Gtk.Box;
  readonly #listener: PageListener;
  readonly #title = styled(new Gtk.Label({ hexpand: true }), 'headline');
  readonly #heading = Object.assign(liveRegion(0, [this.#title]), { valign: Gtk.Align.CENTER });
  readonly #earlier = this.#turnButton('go-previous', tr('Previous month'), -1);
  readonly #later = this.#turnButton('go-next', tr('Next month'), 1);
  readonly #grid = new Gtk.Grid({ rowSpacing: 5, columnSpacing: 5, columnHomogeneous: true });
  readonly #days = Array.from({ length: PAGE_WEEKS * WEEK_LENGTH }, () => new DayButton());
  #standing: Standing = { today: FIRST_DAY, solved: new Set(), begun: new Set() };
  #cursor = FIRST_DAY;

  /** Builds an empty page. */
  constructor(listener: PageListener) {
    this.#listener = listener;
    shortWeekdayNames().forEach((label, weekday) => {
      const { width, height } = weekdayOptions(weekday);
      const size = styled(new Gtk.Label({ label: `${width}×${height}` }), 'day-caption');
      this.#grid.attach(column(0, [styled(new Gtk.Label({ label }), 'term'), size]), weekday, 0, 1, 1);
    });
    const sameSize = new Gtk.SizeGroup({ mode: Gtk.SizeGroupMode.VERTICAL });
    this.#days.forEach(({ widget }, place) => {
      // The box keeps a blank place's room, so that the dialog is as tall in every month.
      const holder = column(0, [Object.assign(widget, { expand: true })]);
      sameSize.add_widget(holder);
      this.#grid.attach(holder, place % WEEK_LENGTH, 1 + Math.floor(place / WEEK_LENGTH), 1, 1);
      widget.connect('clicked', () => listener.open(pageOf(this.#cursor)[place] ?? this.#cursor));
    });
    this.widget = column(10, [row(6, [this.#earlier, this.#heading, this.#later]), this.#grid]);
    this.widget.connect('key-press-event', (_, event) => this.#pressKey(event as unknown as Gdk.Event));
  }

  /** Turns to today, and gives it the focus. */
  show(standing: Standing): void {
    this.#standing = standing;
    this.#moveTo(standing.today, true);
  }

  /** Makes a button that turns the page by a month. */
  #turnButton(icon: string, name: string, months: number): Gtk.Button {
    const button = new Gtk.Button({ image: iconOf(icon), tooltipText: name, focusOnClick: false });
    button.connect('clicked', () =>
      this.#moveTo(takeStep(this.#cursor, { months }, this.#standing.today), !button.isFocus),
    );
    return styled(styled(named(button, name), 'circular'), 'flat');
  }

  /** Moves the cursor if the key is one for that, and tells whether it was. */
  #pressKey(event: Gdk.Event): boolean {
    const key = Gdk.keyval_name(event.get_keyval()[1])?.replace('KP_', '') ?? '';
    const step = KEY_STEPS[key];
    if (!step && key !== 'Home') return Gdk.EVENT_PROPAGATE;
    this.#moveTo(step ? takeStep(this.#cursor, step, this.#standing.today) : this.#standing.today, true);
    return Gdk.EVENT_STOP;
  }

  /** Puts the cursor on a day, and shows its month. */
  #moveTo(cursor: Day, takeFocus: boolean): void {
    this.#cursor = cursor;
    const page = pageOf(cursor);
    this.#title.label = nameMonth(cursor);
    named(this.#grid, this.#title.label);
    page.forEach((day, place) => {
      if (day) this.#days[place].show(day, this.#standing);
      else this.#days[place].widget.hide();
      this.#days[place].widget.canFocus = day === cursor;
    });
    const isLast = page.includes(this.#standing.today);
    this.#later.sensitive = !isLast;
    if (takeFocus || isLast) this.#days[page.indexOf(cursor)].widget.grab_focus();
    else announce(this.#heading, this.#title.label);
    this.#listener.moved(cursor);
  }
}
