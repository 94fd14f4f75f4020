import Gtk from 'gi://Gtk?version=3.0';
import { reusable } from '../../../common/ui/dialogs.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { column, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Day } from '../../puzzle/core/dates.ts';
import type { Standing } from '../core/standing.ts';
import { streaksOf } from '../core/streaks.ts';
import { today } from '../platform/today.ts';
import { adviseOnStreak, countDays, describeDailyKind, nameDay, nameState } from '../view/daily-wording.ts';
import { DayDisc } from './day-mark.ts';
import { MonthPage } from './month-page.ts';

const PANEL_STYLE = `
  .streaks { padding: 16px; border-radius: 14px; background: alpha(@theme_selected_bg_color, 0.13); }
  .streak { font-size: 240%; font-weight: bold; }
`;
const PANEL_CHARS = 20;

/** Where the calendar learns what is solved or begun, and what it does with a day that is picked. */
export interface CalendarHost {
  readonly standing: () => Standing;
  readonly open: (day: Day) => void;
}

/** Makes a figure under its heading. */
function figure(heading: string, value: Gtk.Label): Gtk.Box {
  return column(0, [new Gtk.Label({ label: heading, xalign: 0 }), value]);
}

/** Says what the marks on the days mean. */
function buildLegend(): Gtk.Box {
  const entries = (['solved', 'begun'] as const).map((state) => {
    const { widget, mark } = new DayDisc();
    mark.show(state, false);
    return row(6, [widget, new Gtk.Label({ label: nameState(state) })]);
  });
  return column(6, entries);
}

/** Shows the days solved or begun and the streak, and opens the puzzle of today or of a past day. */
export class CalendarDialog {
  readonly #host: CalendarHost;
  readonly #dialog: Gtk.Dialog;
  readonly #page: MonthPage;
  readonly #current = styled(new Gtk.Label({ xalign: 0 }), 'streak');
  readonly #longest = styled(new Gtk.Label({ xalign: 0 }), 'headline');
  readonly #total = styled(new Gtk.Label({ xalign: 0 }), 'headline');
  readonly #advice = panelText(PANEL_CHARS);
  readonly #caption = new Gtk.Label();

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window, host: CalendarHost) {
    addStyleSheet(PANEL_STYLE);
    this.#host = host;
    const title = tr('Daily Puzzles');
    this.#dialog = reusable(
      parent,
      new Gtk.Dialog({ title, modal: true, resizable: false, useHeaderBar: 1 }),
    );
    this.#page = new MonthPage({
      moved: (day) => this.#caption.set_label(`${nameDay(day)} · ${describeDailyKind(day)}`),
      open: (day) => this.#open(day),
    });
    const body = row(20, [column(8, [this.#page.widget, this.#caption]), this.#buildPanel()]);
    body.margin = 16;
    this.#dialog.get_content_area().add(body);
    body.show_all();
  }

  /** Opens the dialog on today, with the days that are solved by now. */
  present(): void {
    const standing = this.#host.standing();
    const { today: now, solved } = standing;
    const { current, longest, total } = streaksOf(solved, now);
    this.#current.label = countDays(current);
    this.#longest.label = countDays(longest);
    this.#total.label = countDays(total);
    this.#advice.label = adviseOnStreak(current, solved.has(now));
    const summary = tr('Streak: {current}. Longest streak: {longest}. Solved: {total}.', {
      current: this.#current.label,
      longest: this.#longest.label,
      total: this.#total.label,
    });
    this.#dialog.get_accessible().set_description(summary);
    this.#page.show(standing);
    this.#dialog.present();
  }

  /** Builds the panel of figures, with a button for today's puzzle at its foot. */
  #buildPanel(): Gtk.Box {
    const play = new Gtk.Button({ label: tr('_Today’s Puzzle'), useUnderline: true, heightRequest: 44 });
    play.connect('clicked', () => this.#open(today()));
    const panel = column(10, [
      figure(tr('Streak'), this.#current),
      figure(tr('Longest streak'), this.#longest),
      figure(tr('Solved in all'), this.#total),
      buildLegend(),
    ]);
    panel.pack_end(styled(play, 'suggested-action'), false, false, 0);
    panel.pack_end(this.#advice, false, false, 0);
    return styled(panel, 'streaks');
  }

  /** Closes the dialog, and hands the day on. */
  #open(day: Day): void {
    this.#dialog.hide();
    this.#host.open(day);
  }
}
