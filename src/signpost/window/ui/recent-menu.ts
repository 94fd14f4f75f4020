import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import type Gtk from 'gi://Gtk?version=3.0';
import type { StoredGame } from '../../../common/store/game-folder.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Save } from '../../puzzle/core/formats/save.ts';
import { describeProgress, formatTime } from '../../puzzle/view/play-wording.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import { RECENT_GAMES } from '../platform/game-store.ts';

/** Names a game by its date, size, level, progress and time. The date is a daily's own, or else when it was last played. */
function describeGame({ save, slot }: StoredGame<Save>): string {
  const { puzzle, level, daily, links, seconds } = save;
  return [
    daily
      ? tr('Daily {day}', { day: daily })
      : GLib.DateTime.new_from_unix_local(slot.usedAt / 1e6).format('%F'),
    `${puzzle.width}×${puzzle.height} ${level ? nameLevel(level) : tr('Ungraded')}`,
    describeProgress(puzzle, links),
    formatTime(seconds),
  ].join(' · ');
}

/** The submenu of unfinished games. */
export class RecentMenu {
  readonly model = new Gio.Menu();
  /** The pages after the first, with the last one first. */
  readonly #olderPages: Gio.Menu[] = [];
  #games: readonly StoredGame<Save>[] = [];

  /** Makes an empty menu, whose items call `resume`. */
  constructor(window: Gtk.Window, resume: (game: StoredGame<Save>) => void) {
    const action = new Gio.SimpleAction({ name: 'resume', parameterType: new GLib.VariantType('i') });
    action.connect('activate', (_, index) => index && resume(this.#games[index.get_int32()]));
    const group = new Gio.SimpleActionGroup();
    group.add_action(action);
    window.insert_action_group('recent', group);
  }

  /** Replaces the items. Each page ends with a way to the next, so that the menu fits the screen. */
  setGames(games: readonly StoredGame<Save>[]): void {
    this.#games = games;
    // GTK keeps a submenu's own submenus when it is removed, so the innermost must go first.
    for (const page of [...this.#olderPages.splice(0), this.model]) page.remove_all();
    let page = this.model;
    games.forEach((game, index) => {
      if (index > 0 && index % RECENT_GAMES === 0) {
        const older = new Gio.Menu();
        const last = Math.min(games.length, index + RECENT_GAMES);
        // GTK tells submenus apart by their labels.
        page.append_submenu(tr('Older Games ({first}–{last})', { first: index + 1, last }), older);
        this.#olderPages.unshift(older);
        page = older;
      }
      page.append(describeGame(game), `recent.resume(${index})`);
    });
    // An item whose action does not exist is shown greyed out.
    if (games.length === 0) this.model.append(tr('No other unfinished games'), 'recent.none');
  }
}
