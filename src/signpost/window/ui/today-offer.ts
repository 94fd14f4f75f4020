import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import type { Notify } from '../../../common/store/store.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { tr } from '../../../common/view/translate.ts';
import { RecordStore, TodayButton, today } from '../../daily/index.ts';
import { isHelped } from '../../puzzle/core/help.ts';
import type { GameStore } from '../platform/game-store.ts';
import type { PlayController } from './play-controller.ts';
import type { SidePanel } from './side-panel.ts';

/** This week's puzzles were played within so many microseconds, so the start reads no older game. */
const RECENTLY = 8 * 24 * 3600 * 1e6;

/** A program's first events are lost while it connects to the screen reader, which then reads out the window. */
const SPEAK_AFTER_MS = 1500;

/** The parts of the window that the offer calls on. */
interface Parts {
  readonly controller: PlayController;
  readonly panel: SidePanel;
  readonly games: GameStore;
}

/** Speaks a message a moment after its region appears, unless that has gone by then. */
function announceSoon(region: Gtk.Widget, message: string): void {
  let timer = 0;
  region.connect('map', () => {
    timer = GLib.timeout_add(GLib.PRIORITY_LOW, SPEAK_AFTER_MS, () => {
      timer = 0;
      announce(region, message);
      return GLib.SOURCE_REMOVE;
    });
  });
  region.connect('unmap', () => timer !== 0 && GLib.source_remove(timer));
}

/** Offers today's puzzle at the top of the panel, unless it is solved, until the player gets on with a game. */
export function offerToday({ controller, panel, games }: Parts, notify: Notify, open: () => void): void {
  /** Tells whether the game in the window is a daily, or has been begun. */
  const hasChosen = ({ daily, canUndo, help } = controller.play): boolean =>
    !!daily || canUndo || isHelped(help);
  if (hasChosen()) return;
  const solved = new RecordStore(notify).solvedDays();
  if (solved.has(today())) return;
  const button = new TodayButton(Gtk.Orientation.VERTICAL, open);
  const name = button.show({
    today: today(),
    solved,
    begun: new Set(games.begunDays(GLib.get_real_time() - RECENTLY)),
  });
  const region = liveRegion(0, [button.widget]);
  panel.todaySlot.add(region);
  region.show();
  panel.todaySlot.show();
  announceSoon(region, tr('{offer}. Ctrl+D opens it.', { offer: name }));
  controller.listen(() => hasChosen() && panel.todaySlot.hide());
}
