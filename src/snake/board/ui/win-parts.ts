import Gdk from 'gi://Gdk?version=3.0';
import GLib from 'gi://GLib';
import type Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { addToNotice } from '../../../common/ui/dialogs.ts';
import { named } from '../../../common/ui/widgets.ts';
import { answersWin } from '../core/key-presses.ts';
import { type Look, paletteOf } from '../view/looks/palette.ts';
import { paintWinBanner } from '../view/play/win-art.ts';
import type { GameKeys } from './game-keys.ts';

/** Whoever presses one of these is choosing an answer. */
const CHOOSING_KEYS = [Gdk.KEY_Tab, Gdk.KEY_ISO_Left_Tab, Gdk.KEY_Left, Gdk.KEY_Right];

/** Puts a banner with the winner's pawn above a dialog's words. Screen readers know it by the dialog's headline. */
export function addBanner(dialog: Gtk.MessageDialog, look: () => Look, pawn: () => number): void {
  const banner = buildCanvas({ width: 1, height: 104 }, (cr, frame) =>
    paintWinBanner(cr, frame, pawn(), paletteOf(look(), frame.theme)),
  );
  dialog.connect('show', () => named(banner, dialog.text));
  addToNotice(dialog, banner);
  (dialog.get_message_area() as Gtk.Box).reorder_child(banner, 0);
}

/** Keeps the keys that are left over from play from answering a dialog. Moving among its buttons ends the guard. */
export function ignoreLeftoverKeys(dialog: Gtk.MessageDialog, keys: GameKeys): void {
  let opened = 0;
  let choosing = false;
  dialog.connect('show', () => {
    opened = GLib.get_monotonic_time();
    choosing = false;
  });
  keys.listenTo(dialog, (timeStill, keyval) => {
    choosing ||= CHOOSING_KEYS.includes(keyval);
    return !choosing && !answersWin(timeStill, (GLib.get_monotonic_time() - opened) / 1000);
  });
}
