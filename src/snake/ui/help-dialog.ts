import Gtk from 'gi://Gtk?version=3.0';
import { buildCanvas } from '../../common/ui/canvas.ts';
import { addToNotice, buildNotice } from '../../common/ui/dialogs.ts';
import { column, named, paragraph, row, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import { LEGEND_PICTURE, legend } from '../view/legend.ts';
import { type Look, paletteOf } from '../view/palette.ts';

/** Builds the help. It is not modal, so that the game and Quit go on working beside it. */
export function buildHelpDialog(parent: Gtk.Window, look: () => Look): Gtk.MessageDialog {
  const dialog = buildNotice(parent, tr('How to play'));
  dialog.secondaryText = tr('Follow the numbers from the bottom left up to the star.');
  const entries = legend().map(({ title, text, paint }) => {
    const picture = buildCanvas(LEGEND_PICTURE, (cr, { theme }) => paint(cr, paletteOf(look(), theme)));
    picture.valign = Gtk.Align.CENTER;
    return row(16, [
      named(picture, title),
      column(2, [styled(paragraph(title, 50), 'term'), paragraph(text, 50)]),
    ]);
  });
  addToNotice(dialog, column(12, entries));
  return dialog;
}
