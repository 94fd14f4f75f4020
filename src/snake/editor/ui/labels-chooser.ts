import type Gtk from 'gi://Gtk?version=3.0';
import { buildFileChooser, buildNotice, once, showUnopened } from '../../../common/ui/dialogs.ts';
import { tr } from '../../../common/view/translate.ts';
import { loadLabels } from '../../board/platform/label-file.ts';
import type { Editor } from '../core/editor.ts';
import { editedBoard } from '../core/state.ts';

/** Makes the chooser of a file whose labels replace the board's. A file with a fault changes nothing. */
export function buildLabelsChooser(parent: Gtk.Window, editor: Editor): Gtk.FileChooserDialog {
  const notice = once(() => buildNotice(parent, ''));
  return buildFileChooser(parent, 'open', tr('Take Labels from a List or a CSV File'), (file) => {
    const loaded = loadLabels(file, editedBoard(editor.state));
    if (loaded.ok) editor.send({ kind: 'use-labels', labels: loaded.value });
    else showUnopened(notice(), file, loaded.error);
  });
}
