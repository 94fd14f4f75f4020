import Gdk from 'gi://Gdk?version=3.0';
import type Gtk from 'gi://Gtk?version=3.0';
import type { Slot } from '../../../common/store/game-folder.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { tr } from '../../../common/view/translate.ts';
import { loadDialogs, nameDay, resultLine, today } from '../../daily/index.ts';
import type { Day } from '../../puzzle/core/dates.ts';
import { freshRecord, type GameRecord } from '../../puzzle/core/formats/record.ts';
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
export type DailyParts = Readonly<Record<'today' | 'calendar' | 'records' | 'copyResult', () => void>>;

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

/** Sets up the actions of the daily and the records. Each dialog is built on first use. */
export async function dailyParts(window: Gtk.Window, parts: Parts): Promise<DailyParts> {
  const { CalendarDialog, RecordsDialog } = await loadDialogs();
  const { results } = parts;
  const host = { standing: () => results.standing(), open: (day: Day) => openDay(day, parts) };
  const calendar = once(() => new CalendarDialog(window, host));
  const records = once(() => new RecordsDialog(window, results.store));
  return {
    today: () => openDay(today(), parts),
    calendar: () => calendar().present(),
    records: () => records().present(),
    copyResult: () => {
      const line = lineToShare(parts);
      window.get_clipboard(Gdk.Atom.intern('CLIPBOARD', false)).set_text(line, -1);
      parts.panel.say(tr('Your result is on the clipboard.'));
    },
  };
}
