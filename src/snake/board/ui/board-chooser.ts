import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { buildFileChooser } from '../../../common/ui/dialogs.ts';
import { column, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { loadShippedBoards, type ShippedBoard } from '../platform/shipped-boards.ts';
import type { Look } from '../view/looks/palette.ts';
import { describeLength } from '../view/wording/shipped-wording.ts';
import { Gallery } from './gallery.ts';

const COLUMNS = 3;

/** Makes the dialog of Open Board: a file chooser, beside the gallery of the boards that ship. */
export function buildBoardChooser(
  parent: Gtk.Window,
  open: (file: Gio.File) => void,
  currentLook?: () => Look,
): Gtk.FileChooserDialog {
  const chooser = buildFileChooser(parent, 'open', tr('Open Board'), open);
  const gallery = new Gallery<ShippedBoard>(COLUMNS, currentLook);
  for (const shipped of loadShippedBoards())
    gallery.add(shipped, describeLength(shipped.board, shipped.mean));
  gallery.onActivated(({ file }) => {
    chooser.hide();
    open(file);
  });
  // The Open button is for the file list, so no card may seem chosen once the keyboard has left the gallery.
  chooser.connect('set-focus', (_, focus) => focus?.is_ancestor(gallery.widget) || gallery.select(null));
  chooser.connect('hide', () => gallery.select(null));
  const heading = new Gtk.Label({ label: tr('_Boards'), useUnderline: true, mnemonicWidget: gallery.widget });
  const pane = column(3, [styled(heading, 'term'), gallery.widget]);
  pane.marginTop = 3;
  pane.marginEnd = 6;
  pane.show_all();
  chooser.usePreviewLabel = false;
  chooser.previewWidget = pane;
  return chooser;
}
