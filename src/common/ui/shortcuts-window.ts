import Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../view/translate.ts';
import { type Action, plainLabel } from './actions.ts';
import { addToNotice, buildNotice } from './dialogs.ts';
import { paragraph, row, styled } from './widgets.ts';

/** A heading, and the keys under it. */
export type ShortcutGroup = readonly [title: string, entries: readonly Pick<Action, 'label' | 'keys'>[]];

/** Lists what each entry does, beside its first accelerator. */
function buildGroup([title, entries]: ShortcutGroup): Gtk.Grid {
  const grid = new Gtk.Grid({ rowSpacing: 7, columnSpacing: 10 });
  grid.attach(styled(paragraph(title, 20), 'term'), 0, 0, 2, 1);
  entries.forEach((entry, index) => {
    const [key, modifiers] = Gtk.accelerator_parse(entry.keys?.[0] ?? '');
    const label = Gtk.accelerator_get_label(key, modifiers ?? 0);
    grid.attach(
      styled(new Gtk.Label({ label, halign: Gtk.Align.END, valign: Gtk.Align.START }), 'key'),
      0,
      index + 1,
      1,
      1,
    );
    grid.attach(paragraph(plainLabel(entry), 22), 1, index + 1, 1, 1);
  });
  return grid;
}

/** Builds the list of shortcuts, all on one page. `Gtk.ShortcutsWindow` would need two, and fill a small screen. */
export function buildShortcutsWindow(
  parent: Gtk.Window,
  groups: readonly ShortcutGroup[],
): Gtk.MessageDialog {
  const dialog = buildNotice(parent, tr('Keyboard Shortcuts'));
  dialog.secondaryText = tr('Everything can be done without a mouse.');
  addToNotice(dialog, row(24, groups.map(buildGroup)));
  return dialog;
}
