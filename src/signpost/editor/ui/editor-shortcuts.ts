import Gdk from 'gi://Gdk?version=3.0';
import type Gtk from 'gi://Gtk?version=3.0';
import { buildShortcutsWindow, type ShortcutGroup } from '../../../common/ui/shortcuts-window.ts';
import { tr } from '../../../common/view/translate.ts';
import type { ActionName, EditorActions } from './action-names.ts';
import { keyvalAt } from './arrow-keys.ts';

/** Names the keys at some places in the block of arrows, as the user's keyboard has them. */
function keysAt(...places: number[]): string[] {
  return places.map((place) => Gdk.keyval_name(keyvalAt(place)) ?? '');
}

/** Builds the list of the board's own keys, and every action's. */
export function buildShortcuts(window: Gtk.Window, { table }: EditorActions): Gtk.Dialog {
  /** Looks some actions up. */
  const actions = (...names: ActionName[]): ShortcutGroup[1] => names.map((name) => table[name]);
  const copying = [
    ...actions('copyWay'),
    { label: tr('Move about'), keys: ['Left', 'Up', 'Down', 'Right'] },
    { label: '↖ ↑ ↗', keys: keysAt(0, 1, 2) },
    { label: '← ★ →', keys: keysAt(3, 4, 5) },
    { label: '↙ ↓ ↘', keys: keysAt(6, 7, 8) },
    { label: tr('Digits give a number; this takes it away'), keys: ['0'] },
    { label: tr('Next square'), keys: ['space'] },
    { label: tr('Take back the typing'), keys: ['BackSpace'] },
    { ...table.erase, keys: ['Delete'] },
    ...actions('give', 'lock'),
  ];
  const drawing = [
    ...actions('drawWay'),
    { label: tr('Aim; press again to go further'), keys: keysAt(1, 3, 5, 7) },
    { label: tr('Draw on to this square'), keys: ['Return'] },
    { label: tr('Take this square off the path'), keys: ['BackSpace'] },
    { label: tr('Start another stretch'), keys: ['Escape'] },
  ];
  return buildShortcutsWindow(
    window,
    [
      [tr('Squares'), copying],
      [tr('Path'), drawing],
      [tr('Editing'), actions('complete', 'makeUnique', 'setLevel', 'play', 'undo', 'redo')],
      [tr('View'), actions('reveal', 'zoomIn', 'zoomOut', 'fit')],
      [
        tr('General'),
        actions(
          'new',
          'open',
          'save',
          'saveAs',
          'print',
          'copyId',
          'copyLink',
          'copyGrid',
          'paste',
          'recover',
          'discardDraft',
          'menu',
          'shortcuts',
          'quit',
        ),
      ],
    ],
    18,
  );
}
