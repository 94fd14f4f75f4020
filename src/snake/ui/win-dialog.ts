import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { Background } from '../../common/platform/background.ts';
import { tr } from '../../common/view/translate.ts';
import { answersWin } from '../core/key-presses.ts';
import type { Player } from '../core/match.ts';
import { chainOf } from '../core/odds/chain.ts';
import { shareSlowerThan } from '../core/odds/distribution.ts';
import { describeRank } from '../view/odds-wording.ts';
import { describeWin } from '../view/wording.ts';
import type { GameKeys } from './game-keys.ts';

/** Builds the dialog for the win. Any answer closes the game, so keys left over from play are ignored. */
export function buildWinDialog(
  parent: Gtk.Window,
  keys: GameKeys,
  { game, tally }: Player,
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
  if (!tally.cheated) {
    const ranker = new Background();
    dialog.connect('destroy', () => ranker.cancel());
    ranker.run(shareSlowerThan(chainOf(game.board), game.moves), (slower) => {
      dialog.secondaryText = `${describeWin(game)} ${describeRank(slower)}`;
    });
  }
  const opened = GLib.get_monotonic_time();
  keys.listenTo(dialog, (repeated) => !answersWin(repeated, (GLib.get_monotonic_time() - opened) / 1000));
  return dialog;
}
