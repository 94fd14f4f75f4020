import type Gtk from 'gi://Gtk?version=3.0';
import { KEYS } from '../view/keys.ts';
import { tr } from '../view/translate.ts';
import type { Action } from './actions.ts';
import { once } from './dialogs.ts';

/** Describes Undo. `moreKeys` come after the usual ones, as in the actions below. */
export function undoAction(run: () => void, ...moreKeys: string[]): Action {
  return { label: tr('_Undo'), keys: [KEYS.undo, ...moreKeys], run };
}

/** Describes Redo. */
export function redoAction(run: () => void, ...moreKeys: string[]): Action {
  return { label: tr('_Redo'), keys: [KEYS.redo, KEYS.redoToo, ...moreKeys], run };
}

/** Describes Quit. */
export function quitAction(run: () => void, ...moreKeys: string[]): Action {
  return { label: tr('_Quit'), keys: [KEYS.quit, ...moreKeys], run };
}

/** Describes the key that opens the header bar's menu. */
export function menuAction(button: Gtk.MenuButton): Action {
  return { label: tr('Menu'), keys: [KEYS.menu], run: () => button.clicked() };
}

/** Describes an editor's list of keys, which is built when it is first asked for. */
export function shortcutsAction(build: () => Pick<Gtk.Window, 'present'>): Action {
  const list = once(build);
  return { label: tr('Keyboard _Shortcuts'), keys: [KEYS.help, KEYS.shortcuts], run: () => list().present() };
}

/** Describes the three zoom actions. `zoom` is given 1 to zoom in, -1 to zoom out, and 0 to fit the window. */
export function zoomActions(
  zoom: (direction: -1 | 0 | 1) => void,
): Record<'zoomIn' | 'zoomOut' | 'fit', Action> {
  return {
    zoomIn: {
      label: tr('Zoom In'),
      keys: [KEYS.zoomIn, KEYS.zoomInToo, KEYS.zoomInKeypad],
      run: () => zoom(1),
    },
    zoomOut: { label: tr('Zoom Out'), keys: [KEYS.zoomOut, KEYS.zoomOutKeypad], run: () => zoom(-1) },
    fit: { label: tr('Fit to Window'), keys: [KEYS.fit], run: () => zoom(0) },
  };
}
