import Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../view/translate.ts';
import { once, reusable } from './dialogs.ts';
import { closeWindow } from './shell.ts';
import { styled } from './widgets.ts';

/**
 * Has a window save before it closes, and ask if that fails. `save` returns the reason of a failure. The function
 * returned closes the window in the same way.
 */
export function guardClosing(window: Gtk.Window, save: () => string | null): () => void {
  const question = once(() => {
    const text = tr('Quit without saving your game?');
    const dialog = reusable(
      window,
      new Gtk.MessageDialog({ text, modal: true, messageType: Gtk.MessageType.WARNING }),
    );
    styled(dialog.add_button(tr('_Quit Without Saving'), Gtk.ResponseType.REJECT), 'destructive-action');
    dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
    dialog.add_button(tr('_Try Again'), Gtk.ResponseType.ACCEPT);
    dialog.set_default_response(Gtk.ResponseType.ACCEPT);
    dialog.connect('response', (_, response: number) => {
      if (response === Gtk.ResponseType.ACCEPT) close();
      if (response === Gtk.ResponseType.REJECT) closeWindow(window);
    });
    return dialog;
  });
  /** Closes the window if all is saved, and else asks. */
  function close(): void {
    const reason = save();
    if (reason === null) {
      closeWindow(window);
      return;
    }
    question().secondaryText = tr('It cannot be saved ({reason}). If you quit, the latest moves are lost.', {
      reason,
    });
    question().present();
  }
  window.connect('delete-event', () => {
    close();
    return true;
  });
  return close;
}
