import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import type { Slot } from '../../../common/store/game-folder.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { tr } from '../../../common/view/translate.ts';
import { CalendarDialog, nameDay, RecordsDialog, resultLine, TodayButton, today } from '../../daily/index.ts';
import type { Day } from '../../puzzle/core/dates.ts';
import { freshRecord, type GameRecord } from '../../puzzle/core/formats/record.ts';
import { isHelped } from '../../puzzle/core/help.ts';
import { dailyPuzzle } from '../../solver/core/daily.ts';
import type { GameStore } from '../platform/game-store.ts';
import type { PlayController } from './play-controller.ts';
import type { Preferences } from './preferences.ts';
import type { ResultsDisplay } from './results-display.ts';
import type { SidePanel } from './side-panel.ts';

/** The parts of the window that the daily and the records call on. */
interface Parts {
  readonly controller: PlayController;
  readonly panel: SidePanel;
  readonly preferences: Preferences;
  readonly results: ResultsDisplay;
  readonly games: GameStore;
  readonly start: (record: GameRecord, slot?: Slot) => void;
}

/** The actions that the window loads when it first needs the daily or the records. */
export type DailyParts = Readonly<
  Record<'today' | 'offerToday' | 'calendar' | 'records' | 'copyResult', () => void>
>;

/** Goes to a day's game: the one in the window, or else a saved one, or else a new one, made while play goes on. */
function openDay(day: Day, { controller, panel, games, start }: Parts): void {
  /** Says whose puzzle is on the board. */
  const greet = (): void => panel.say(tr('The daily puzzle of {day}.', { day: nameDay(day) }));
  if (controller.play.daily === day) {
    panel.generating.cancel();
    greet();
    return;
  }
  /** Puts a game in the window. */
  const open = (record: GameRecord, slot?: Slot): void => {
    start(record, slot);
    greet();
  };
  const saved = games.daily(day);
  if (saved) open(saved.save, saved.slot);
  else
    panel.generating.run(tr('Making a puzzle…'), dailyPuzzle(day), ({ puzzle, level }) =>
      open({ ...freshRecord(puzzle, level), daily: day }),
    );
}

/** Writes the result of the game in the window, with no time for a player who hides the clock. */
function lineToShare({ controller: { play, game }, preferences, results }: Parts): string {
  const seconds = preferences.values.clock ? game.clock.seconds : null;
  return resultLine(play, seconds, results.standing());
}

/** Offers today's puzzle at the top of the panel, unless it is solved, until the player gets on with a game. */
function offerToday(parts: Parts): void {
  const { controller, panel, results } = parts;
  /** Tells whether the game in the window is a daily, or has been begun. */
  const hasChosen = ({ daily, canUndo, help } = controller.play): boolean =>
    !!daily || canUndo || isHelped(help);
  const standing = results.standing();
  if (hasChosen() || standing.solved.has(standing.today)) return;
  const button = new TodayButton(Gtk.Orientation.VERTICAL, () => openDay(today(), parts));
  const region = liveRegion(0, [button.widget]);
  const name = button.show(standing);
  panel.todaySlot.add(region);
  region.show();
  panel.todaySlot.show();
  announce(region, name);
  controller.listen(() => hasChosen() && panel.todaySlot.hide());
}

/** Sets up the actions of the daily and the records. Each dialog is built on first use. */
export function dailyParts(window: Gtk.Window, parts: Parts): DailyParts {
  const { results } = parts;
  const host = { standing: () => results.standing(), open: (day: Day) => openDay(day, parts) };
  const calendar = once(() => new CalendarDialog(window, host));
  const records = once(() => new RecordsDialog(window, results.store));
  return {
    today: () => openDay(today(), parts),
    offerToday: () => offerToday(parts),
    calendar: () => calendar().present(),
    records: () => records().present(),
    copyResult: () => {
      const line = lineToShare(parts);
      window.get_clipboard(Gdk.Atom.intern('CLIPBOARD', false)).set_text(line, -1);
      parts.panel.say(tr('Your result is on the clipboard.'));
    },
  };
}
