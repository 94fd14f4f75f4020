import type Gtk from 'gi://Gtk?version=3.0';
import { tr } from '../view/translate.ts';
import type { Action } from './actions.ts';
import { QUIT_KEY } from './quit-key.ts';

/** Describes Undo. `moreKeys` come after the usual ones, as in the actions below. */
export function undoAction(run: () => void, ...moreKeys: string[]): Action {
  return { label: tr('_Undo'), keys: ['<Primary>z', ...moreKeys], run };
}

/** Describes Redo. */
export function redoAction(run: () => void, ...moreKeys: string[]): Action {
  return { label: tr('_Redo'), keys: ['<Primary><Shift>z', '<Primary>y', ...moreKeys], run };
}

/** Describes Quit. */
export function quitAction(run: () => void, ...moreKeys: string[]): Action {
  return { label: tr('_Quit'), keys: [QUIT_KEY, ...moreKeys], run };
}

/** Describes the key that opens the header bar's menu. */
export function menuAction(button: Gtk.MenuButton): Action {
  return { label: tr('Menu'), keys: ['F10'], run: () => button.clicked() };
}

/** Describes the three zoom actions. `zoom` is given 1 to zoom in, -1 to zoom out, and 0 to fit the window. */
export function zoomActions(
  zoom: (direction: -1 | 0 | 1) => void,
): Record<'zoomIn' | 'zoomOut' | 'fit', Action> {
  return {
    zoomIn: {
      label: tr('Zoom In'),
      keys: ['<Primary>plus', '<Primary>equal', '<Primary>KP_Add'],
      run: () => zoom(1),
    },
    zoomOut: { label: tr('Zoom Out'), keys: ['<Primary>minus', '<Primary>KP_Subtract'], run: () => zoom(-1) },
    fit: { label: tr('Fit to Window'), keys: ['<Primary>0'], run: () => zoom(0) },
  };
}
