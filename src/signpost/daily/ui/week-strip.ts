import Gtk from 'gi://Gtk?version=3.0';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { WEEK_LENGTH } from '../../puzzle/core/dates.ts';
import { type Standing, stateOf, weekOf } from '../core/standing.ts';
import { describeStreak, describeWeek, shortWeekdayNames } from '../view/daily-wording.ts';
import { DayDisc } from './day-mark.ts';

/** The streak, over the days of this week. To a screen reader, the streak's label says it all. */
export class WeekStrip {
  readonly #streak = new Gtk.Label({ xalign: 0 });
  readonly #region = liveRegion(0, [this.#streak]);
  readonly #discs = Array.from({ length: WEEK_LENGTH }, () => new DayDisc());
  readonly widget: Gtk.Box;

  /** Builds a week with no marks. */
  constructor() {
    const days = shortWeekdayNames().map((label, weekday) =>
      column(1, [this.#discs[weekday].widget, styled(new Gtk.Label({ label }), 'day-caption')]),
    );
    this.widget = column(4, [this.#region, Object.assign(row(2, days), { homogeneous: true })]);
    this.widget.show_all();
  }

  /** Marks the days, and counts the streak. */
  show(standing: Standing): void {
    this.#streak.label = describeStreak(standing);
    named(this.#streak, describeWeek(standing));
    for (const [weekday, day] of weekOf(standing.today).entries())
      this.#discs[weekday].mark.show(stateOf(day, standing), day === standing.today);
  }

  /** Has a screen reader speak what is shown. */
  announce(): void {
    announce(this.#region, this.#streak.get_accessible().accessibleName);
  }
}
