import type Gtk from 'gi://Gtk?version=3.0';
import { aboutAction } from '../../common/ui/about.ts';
import { type Action, Actions } from '../../common/ui/actions.ts';
import { once } from '../../common/ui/dialogs.ts';
import type { Shell } from '../../common/ui/shell.ts';
import { buildShortcutsWindow, type ShortcutGroup } from '../../common/ui/shortcuts-window.ts';
import { menuAction, quitAction, redoAction, undoAction } from '../../common/ui/standard-actions.ts';
import { tr } from '../../common/view/translate.ts';
import type { BoardArea } from './board-area.ts';
import { buildHelpDialog } from './help-dialog.ts';
import type { ImportExport } from './import-export.ts';
import type { PlayController } from './play-controller.ts';

/** The names of the actions, as the list of shortcuts groups them. */
const PLAYING = ['undo', 'redo', 'restart', 'hint', 'check', 'solve'] as const;
const GAMES = ['new', 'open', 'save', 'copy', 'paste', 'print'] as const;
const GENERAL = ['zoomIn', 'zoomOut', 'fit', 'menu', 'help', 'shortcuts', 'about', 'quit'] as const;

export type PuzzleActions = Actions<(typeof PLAYING | typeof GAMES | typeof GENERAL)[number]>;

/** The parts of the window that the actions call on. */
interface Parts {
  readonly controller: PlayController;
  readonly area: BoardArea;
  readonly importExport: ImportExport;
  readonly menu: Gtk.MenuButton;
  readonly askForNewGame: () => void;
}

/** Lists the board's own keys, and then every action's. */
function shortcutGroups({ table }: PuzzleActions): ShortcutGroup[] {
  const board: Pick<Action, 'label' | 'keys'>[] = [
    { label: tr('Pick a square, then its successor'), keys: ['Return'] },
    { label: tr('Pick a square, then its predecessor'), keys: ['space'] },
    { label: tr('Clear the choice'), keys: ['Escape'] },
    { label: tr('Unlink the square'), keys: ['Delete'] },
  ];
  return [
    [tr('Playing'), [...board, ...PLAYING.map((name) => table[name])]],
    [tr('Games'), GAMES.map((name) => table[name])],
    [tr('General'), GENERAL.map((name) => table[name])],
  ];
}

/** Gives the window all its named actions, with their words and keys. */
export function addPuzzleActions(
  shell: Shell,
  { controller, area, importExport, menu, askForNewGame }: Parts,
): PuzzleActions {
  const { window } = shell;
  const help = once(() => buildHelpDialog(window));
  const shortcuts = once(() => buildShortcutsWindow(window, shortcutGroups(actions)));
  const actions: PuzzleActions = new Actions(window, 'puzzle', {
    undo: undoAction(() => controller.send({ kind: 'undo' }), 'u'),
    redo: redoAction(() => controller.send({ kind: 'redo' }), 'r'),
    restart: {
      label: tr('_Restart'),
      keys: ['<Primary>r'],
      run: () => controller.send({ kind: 'move', move: { kind: 'restart' } }),
    },
    hint: { label: tr('_Hint'), keys: ['<Primary>h', 'h'], run: () => controller.send({ kind: 'hint' }) },
    check: { label: tr('Chec_k'), keys: ['<Primary>k'], run: () => controller.send({ kind: 'check' }) },
    solve: { label: tr('So_lve'), keys: ['<Primary>l'], run: () => controller.send({ kind: 'solve' }) },
    new: { label: tr('_New Game'), keys: ['<Primary>n'], run: askForNewGame },
    open: { label: tr('_Open…'), keys: ['<Primary>o'], run: () => importExport.askToOpen() },
    save: {
      label: tr('Save _As…'),
      keys: ['<Primary>s', '<Primary><Shift>s'],
      run: () => importExport.askToSave(),
    },
    copy: { label: tr('_Copy ID'), keys: ['<Primary>c'], run: () => importExport.copy() },
    paste: { label: tr('Pas_te'), keys: ['<Primary>v'], run: () => importExport.paste() },
    print: { label: tr('_Print…'), keys: ['<Primary>p'], run: () => importExport.print() },
    zoomIn: {
      label: tr('Zoom In'),
      keys: ['<Primary>plus', '<Primary>equal', '<Primary>KP_Add'],
      run: () => area.zoom(1),
    },
    zoomOut: {
      label: tr('Zoom Out'),
      keys: ['<Primary>minus', '<Primary>KP_Subtract'],
      run: () => area.zoom(-1),
    },
    fit: { label: tr('Fit to Window'), keys: ['<Primary>0'], run: () => area.zoom(0) },
    menu: menuAction(menu),
    help: { label: tr('_Help'), keys: ['F1'], run: () => help().present() },
    shortcuts: {
      label: tr('Keyboard _Shortcuts'),
      keys: ['<Primary>question', '<Primary>F1'],
      run: () => shortcuts().present(),
    },
    about: aboutAction(shell),
    quit: quitAction(() => window.destroy(), '<Primary>w'),
  });
  return actions;
}
