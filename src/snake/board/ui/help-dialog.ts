import Gtk from 'gi://Gtk?version=3.0';
import { type Action, plainLabel } from '../../../common/ui/actions.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { addToNotice, buildNotice } from '../../../common/ui/dialogs.ts';
import { column, named, paragraph, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Look, paletteOf } from '../view/looks/palette.ts';
import { LEGEND_PICTURE, type LegendEntry, legend } from '../view/play/legend.ts';
import { styleDialog } from './table-style.ts';

const ROWS = 3;
const TEXT_WIDTH = 28;

/** Sets a picture beside its words. */
function buildEntry({ title, text, paint }: LegendEntry, look: () => Look): Gtk.Box {
  const picture = buildCanvas(LEGEND_PICTURE, (cr, { theme }) => paint(cr, paletteOf(look(), theme)));
  picture.valign = Gtk.Align.START;
  const words = [styled(paragraph(title, TEXT_WIDTH), 'term'), paragraph(text, TEXT_WIDTH)];
  for (const label of words) label.widthChars = TEXT_WIDTH;
  return row(12, [named(picture, title), column(2, words)]);
}

/** Sets an action's key beside its words. */
function buildShortcut(action: Action): Gtk.Box {
  const [key, modifiers] = Gtk.accelerator_parse(action.keys?.[0] ?? '');
  const cap = new Gtk.Label({
    label: Gtk.accelerator_get_label(key, modifiers ?? 0),
  });
  return row(6, [styled(cap, 'key'), new Gtk.Label({ label: plainLabel(action) })]);
}

/** Sets the actions' keys in so many columns. */
function buildShortcuts(actions: readonly Action[], columns: number): Gtk.Grid {
  const keys = new Gtk.Grid({ rowSpacing: 4, columnSpacing: 18, halign: Gtk.Align.CENTER });
  actions.forEach((action, index) => {
    keys.attach(buildShortcut(action), index % columns, Math.floor(index / columns), 1, 1);
  });
  return keys;
}

/** Builds the help, with any `rules` above its topics. It is not modal, so that the game and Quit go on working beside it. */
export function buildHelpDialog(
  parent: Gtk.Window,
  look: () => Look,
  shortcuts: readonly Action[],
  topics: readonly LegendEntry[] = legend(),
  rules?: Gtk.Widget,
): Gtk.MessageDialog {
  const dialog = buildNotice(parent, tr('How to play'));
  dialog.secondaryText = tr(
    'Follow the numbers from the bottom left to the goal in the top row. Arrows show where the path turns.',
  );
  const entries = new Gtk.Grid({ rowSpacing: 10, columnSpacing: 20, halign: Gtk.Align.CENTER });
  topics.forEach((entry, index) => {
    entries.attach(buildEntry(entry, look), Math.floor(index / ROWS), index % ROWS, 1, 1);
  });
  // In a free place among the topics, the keys leave the window's buttons uncovered on a small screen.
  const hasFreePlace = topics.length < 2 * ROWS;
  if (hasFreePlace) entries.attach(buildShortcuts(shortcuts, 2), 1, ROWS - 1, 1, 1);
  const below = hasFreePlace ? [] : [buildShortcuts(shortcuts, 3)];
  addToNotice(dialog, column(12, [...(rules ? [rules] : []), entries, ...below]));
  styleDialog(dialog, look, Gtk.ResponseType.CLOSE);
  return dialog;
}
