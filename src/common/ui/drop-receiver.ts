import Gio from 'gi://Gio';
import type Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../view/translate.ts';
import { buildNotice, once, refusingPipes, showNotice } from './dialogs.ts';

/** Takes what was dropped: URIs, a text, or for an empty drop neither. */
export type Receiver = (uris: readonly string[] | null, text: string | null) => void;

/** A file here, or on a share that the desktop has mounted. GIO would download a web address. */
const FILE_URI = /^(?!(http|ftp)s?:)[a-z][a-z\d+.-]*:\//i;

/** Only a drop's first file is opened. A link counts as text, and is refused without `readText`. */
export function dropReceiver(
  window: Gtk.Window,
  open: (file: Gio.File) => void,
  readText?: (text: string) => void,
): Receiver {
  const openFile = refusingPipes(window, open);
  const notice = once(() => buildNotice(window, ''));
  /** Tells the user what to do instead of dropping a link. */
  const refuseLink = (): void =>
    showNotice(
      notice(),
      tr('A link cannot be opened'),
      tr('Nothing is downloaded. Save the file first, then drop it here.'),
    );
  return (uris, text) => {
    const words = text ?? uris?.join('\n');
    if (uris && FILE_URI.test(uris[0] ?? '')) openFile(Gio.File.new_for_uri(uris[0]));
    else if (words) (readText ?? refuseLink)(words);
  };
}
