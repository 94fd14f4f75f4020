import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../platform/files.ts';
import { quote } from '../view/quote.ts';
import { tr } from '../view/translate.ts';
import { buildNotice, once, showNotice } from './dialogs.ts';

/** Makes a function that says why a file was not saved, in a notice whose Save As button calls `saveAs`. */
export function saveFailureNotice(
  parent: Gtk.Window,
  saveAs: () => void,
): (file: Gio.File, reason: string) => void {
  const notice = once(() => {
    const dialog = buildNotice(parent, '');
    dialog.add_button(tr('Save _As…'), Gtk.ResponseType.ACCEPT);
    dialog.set_default_response(Gtk.ResponseType.ACCEPT);
    dialog.connect('response', (_, response: number) => response === Gtk.ResponseType.ACCEPT && saveAs());
    return dialog;
  });
  return (file, reason) =>
    showNotice(notice(), tr('{name} cannot be saved', { name: quote(displayName(file)) }), reason);
}
