import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import type Gtk from 'gi://Gtk?version=3.0';
import type { StoredGame } from '../../common/store/game-folder.ts';
import { tr } from '../../common/view/translate.ts';
import type { Save } from '../core/formats/save.ts';
import { describeKind, describeProgress, formatTime } from '../view/play-wording.ts';

/** The submenu of unfinished games. */
export class RecentMenu {
  readonly model = new Gio.Menu();
  #games: readonly StoredGame<Save>[] = [];

  /** Makes an empty menu, whose items call `resume`. */
  constructor(window: Gtk.Window, resume: (game: StoredGame<Save>) => void) {
    const action = new Gio.SimpleAction({ name: 'resume', parameterType: new GLib.VariantType('i') });
    action.connect('activate', (_, index) => index && resume(this.#games[index.get_int32()]));
    const group = new Gio.SimpleActionGroup();
    group.add_action(action);
    window.insert_action_group('recent', group);
  }

  /** Replaces the items. */
  setGames(games: readonly StoredGame<Save>[]): void {
    this.#games = games;
    this.model.remove_all();
    games.forEach(({ save }, index) => {
      const label = [
        describeKind(save),
        describeProgress(save.puzzle, save.links),
        formatTime(save.seconds),
      ].join(' · ');
      this.model.append(label, `recent.resume(${index})`);
    });
    // An item whose action does not exist is shown greyed out.
    if (games.length === 0) this.model.append(tr('No other unfinished games'), 'recent.none');
  }
}
