import Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../view/translate.ts';
import { type Action, plainLabel } from './actions.ts';
import { addToNotice, buildNotice } from './dialogs.ts';
import { column, paragraph, row, styled } from './widgets.ts';

/** A heading, and the keys under it. */
export type ShortcutGroup = readonly [title: string, entries: readonly Pick<Action, 'label' | 'keys'>[]];

const ARROWS: Readonly<Record<string, string>> = { Left: '←', Up: '↑', Down: '↓', Right: '→' };

/** Shows an accelerator as a key cap. */
function buildKey(accelerator: string): Gtk.Label {
  const [key, modifiers] = Gtk.accelerator_parse(accelerator);
  const arrow = ARROWS[accelerator.replace(/<.*>/, '')];
  const words = Gtk.accelerator_get_label(key, modifiers ?? 0);
  const label = arrow ? words.replace(Gtk.accelerator_get_label(key, 0), arrow) : words;
  return styled(new Gtk.Label({ label, valign: Gtk.Align.START }), 'key');
}

/** Each entry under the heading lists all its keys, except their twins on the keypad. */
function buildLines([title, entries]: ShortcutGroup): Gtk.Widget[] {
  return [
    Object.assign(styled(paragraph(title, 20), 'term'), { marginTop: 6 }),
    ...entries.map((entry) =>
      row(4, [
        Object.assign(paragraph(plainLabel(entry), 30), { hexpand: true, marginEnd: 4 }),
        ...(entry.keys ?? []).filter((key) => !key.includes('KP_')).map(buildKey),
      ]),
    ),
  ];
}

/** Sets the groups in columns, in their order. They share a column while it has no more than `columnLines` lines. */
function buildColumns(groups: readonly ShortcutGroup[], columnLines: number): Gtk.Box[] {
  const columns: Gtk.Widget[][] = [];
  for (const lines of groups.map(buildLines)) {
    const last = columns.at(-1);
    if (last && last.length + lines.length <= columnLines) last.push(...lines);
    else columns.push(lines);
  }
  return columns.map((lines) => column(4, lines));
}

/** Builds the list of shortcuts, all on one page. `Gtk.ShortcutsWindow` would need two, and fill a small screen. */
export function buildShortcutsWindow(
  parent: Gtk.Window,
  groups: readonly ShortcutGroup[],
  columnLines = 15,
): Gtk.MessageDialog {
  const dialog = buildNotice(parent, tr('Keyboard Shortcuts'));
  dialog.secondaryText = tr('Everything can be done without a mouse.');
  addToNotice(dialog, row(18, buildColumns(groups, columnLines)));
  return dialog;
}
