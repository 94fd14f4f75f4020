import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../platform/files.ts';
import { type Complaint, listComplaints } from '../view/complaint.ts';
import { quote } from '../view/quote.ts';
import { tr } from '../view/translate.ts';
import { allowQuitIn } from './quit-key.ts';

/** Calls `make` on first use and keeps the value. A dialog made anew each time would leak. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Ties a dialog to its window, and makes any answer hide it, ready for the next time. One with no title gets the program's. */
export function reusable<Dialog extends Gtk.Dialog>(parent: Gtk.Window, dialog: Dialog): Dialog {
  dialog.title ||= GLib.get_application_name() ?? '';
  dialog.transientFor = parent;
  dialog.destroyWithParent = true;
  allowQuitIn(dialog.get_toplevel() as Gtk.Window);
  dialog.connect('response', () => dialog.hide());
  dialog.connect('delete-event', () => true);
  return dialog;
}

/** Makes a reusable dialog that tells the user something, with a Close button. */
export function buildNotice(parent: Gtk.Window, text: string): Gtk.MessageDialog {
  const title = text && `${text} – ${GLib.get_application_name()}`;
  const dialog = reusable(parent, new Gtk.MessageDialog({ title, text, messageType: Gtk.MessageType.INFO }));
  dialog.add_button(tr('_Close'), Gtk.ResponseType.CLOSE);
  dialog.set_default_response(Gtk.ResponseType.CLOSE);
  // Wider lines than usual keep a long list of faults within a small screen.
  for (const label of (dialog.get_message_area() as Gtk.Box).get_children()) {
    if (label instanceof Gtk.Label) label.maxWidthChars = 100;
  }
  return dialog;
}

/** Puts a widget under a notice's words. */
export function addToNotice(dialog: Gtk.MessageDialog, body: Gtk.Widget): void {
  (dialog.get_message_area() as Gtk.Box).add(body);
  body.show_all();
}

/** Makes a reusable modal dialog round a form, with Cancel and a default button that calls `accepted`. */
export function buildFormDialog(
  parent: Gtk.Window,
  title: string,
  form: Gtk.Widget,
  verb: string,
  accepted: () => void,
): Gtk.Dialog {
  const dialog = reusable(parent, new Gtk.Dialog({ title, modal: true, resizable: false, useHeaderBar: 1 }));
  dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
  dialog.add_button(verb, Gtk.ResponseType.ACCEPT);
  dialog.set_default_response(Gtk.ResponseType.ACCEPT);
  dialog.connect('response', (_, response: number) => response === Gtk.ResponseType.ACCEPT && accepted());
  form.margin = 18;
  dialog.get_content_area().add(form);
  form.show_all();
  return dialog;
}

/** Says in a notice why a file cannot be opened. */
export function showUnopened(
  dialog: Gtk.MessageDialog,
  file: Gio.File,
  complaints: readonly Complaint[],
): void {
  showNotice(
    dialog,
    tr('{name} cannot be opened', { name: quote(displayName(file)) }),
    listComplaints(complaints),
  );
}

/** Shows a notice with new words, which are plain text. */
export function showNotice(dialog: Gtk.MessageDialog, headline: string, detail: string): void {
  dialog.text = headline;
  dialog.secondaryText = detail;
  dialog.present();
}

/** Wraps a function so that a pipe or a device, which could keep the window waiting for ever, gets a notice instead. */
export function refusingPipes(parent: Gtk.Window, use: (file: Gio.File) => void): (file: Gio.File) => void {
  const notice = once(() => buildNotice(parent, ''));
  return (file) => {
    if (file.query_file_type(Gio.FileQueryInfoFlags.NONE, null) !== Gio.FileType.SPECIAL) use(file);
    else showUnopened(notice(), file, [{ message: tr('it is a pipe or a device, not a file') }]);
  };
}

/** Makes a reusable dialog that picks a file to open or to save. With `selectMultiple`, each file is passed on in turn. */
export function buildFileChooser(
  parent: Gtk.Window,
  purpose: 'open' | 'save',
  title: string,
  chosen: (file: Gio.File) => void,
): Gtk.FileChooserDialog {
  const action = purpose === 'open' ? Gtk.FileChooserAction.OPEN : Gtk.FileChooserAction.SAVE;
  const dialog = new Gtk.FileChooserDialog({ title, action, modal: true, doOverwriteConfirmation: true });
  dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
  dialog.add_button(purpose === 'open' ? tr('_Open') : tr('_Save'), Gtk.ResponseType.ACCEPT);
  dialog.set_default_response(Gtk.ResponseType.ACCEPT);
  // GTK gives the location field the focus before it has slid into view, and would drop the first keys with a warning.
  dialog.connect('set-focus', (_, focus) => dialog.get_realized() && focus?.realize());
  const use = refusingPipes(parent, chosen);
  dialog.connect('response', (_, response: number) => {
    const files = response === Gtk.ResponseType.ACCEPT ? dialog.get_files() : [];
    dialog.hide();
    for (const file of files) use(file);
  });
  return reusable(parent, dialog);
}
