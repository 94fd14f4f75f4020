import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../../common/view/translate.ts';
import type { GameKeys } from './game-keys.ts';

/** For this many microseconds the dialog ignores keys, which were meant for the game. */
const DEAF_TIME = 400_000;

/** Builds the announcement of the win. Any answer closes the game, but a key left over from play is no answer. */
export function buildWinDialog(game: Gtk.Window, keys: GameKeys, summary: string): Gtk.MessageDialog {
  const dialog = new Gtk.MessageDialog({
    transientFor: game,
    destroyWithParent: true,
    modal: true,
    messageType: Gtk.MessageType.INFO,
    text: tr('You win!'),
    secondaryText: summary,
  });
  dialog.add_button(tr('_OK'), Gtk.ResponseType.OK);
  dialog.set_default_response(Gtk.ResponseType.OK);
  dialog.connect('response', () => game.destroy());
  const opened = GLib.get_monotonic_time();
  keys.listenTo(dialog, (repeated) => repeated || GLib.get_monotonic_time() - opened < DEAF_TIME);
  return dialog;
}
