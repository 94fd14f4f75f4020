import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { Background } from '../../common/platform/background.ts';
import { tr } from '../../common/view/translate.ts';
import type { Game } from '../core/game.ts';
import { chainOf } from '../core/odds/chain.ts';
import { shareSlowerThan } from '../core/odds/distribution.ts';
import { describeRank } from '../view/odds-wording.ts';
import { describeWin } from '../view/wording.ts';
import type { GameKeys } from './game-keys.ts';

/** For this many microseconds the dialog ignores keys, which were meant for the game. */
const DEAF_TIME = 400_000;

/** Builds the announcement of the win. Any answer closes the game, but a key left over from play is no answer. */
export function buildWinDialog(
  parent: Gtk.Window,
  keys: GameKeys,
  game: Game,
  cheated: boolean,
): Gtk.MessageDialog {
  const dialog = new Gtk.MessageDialog({
    transientFor: parent,
    destroyWithParent: true,
    modal: true,
    messageType: Gtk.MessageType.INFO,
    text: tr('You win!'),
    secondaryText: describeWin(game),
  });
  dialog.add_button(tr('_OK'), Gtk.ResponseType.OK);
  dialog.set_default_response(Gtk.ResponseType.OK);
  dialog.connect('response', () => parent.destroy());
  if (!cheated) {
    const ranker = new Background();
    dialog.connect('destroy', () => ranker.cancel());
    ranker.run(shareSlowerThan(chainOf(game.board), game.moves), (slower) => {
      dialog.secondaryText = `${describeWin(game)} ${describeRank(slower)}`;
    });
  }
  const opened = GLib.get_monotonic_time();
  keys.listenTo(dialog, (repeated) => repeated || GLib.get_monotonic_time() - opened < DEAF_TIME);
  return dialog;
}
