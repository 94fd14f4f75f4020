import Gtk from 'gi://Gtk?version=3.0';
import { once, reusable } from '../../../common/ui/dialogs.ts';
import { buildShortcutsWindow, type ShortcutGroup } from '../../../common/ui/shortcuts-window.ts';
import { tr } from '../../../common/view/translate.ts';
import type { FirstGame } from '../../puzzle/platform/load-puzzles.ts';
import type { GeneratorOptions } from '../../solver/core/generator/generate.ts';
import type { ActionName, PuzzleActions } from './action-names.ts';
import { buildHelpDialog } from './help-dialog.ts';
import { ImportExport } from './import-export.ts';
import { NewGameDialog } from './new-game-dialog.ts';
import type { PlayController } from './play-controller.ts';
import type { ResultsDisplay } from './results-display.ts';
import type { SidePanel } from './side-panel.ts';

/** The parts of the window that the dialogs call on. */
interface Parts {
  readonly controller: PlayController;
  readonly panel: SidePanel;
  readonly actions: PuzzleActions;
  readonly results: ResultsDisplay;
  readonly start: (game: FirstGame) => void;
  readonly generate: (options: GeneratorOptions) => void;
}

/** What the window loads when it first needs a dialog, a file or the clipboard. */
export interface PuzzleDialogs {
  readonly importExport: ImportExport;
  readonly newGame: () => NewGameDialog;
  readonly solve: () => Gtk.Dialog;
  readonly help: () => Gtk.Dialog;
  readonly shortcuts: () => Gtk.Dialog;
}

/** Lists the board's own keys, and every action's. */
function shortcutGroups({ table }: PuzzleActions): ShortcutGroup[] {
  /** Looks some actions up. */
  const actions = (...names: ActionName[]): ShortcutGroup[1] => names.map((name) => table[name]);
  return [
    [
      tr('Board'),
      [
        { label: tr('Move about'), keys: ['Left', 'Up', 'Down', 'Right'] },
        { label: tr('To the edge'), keys: ['Home', 'End', 'Page_Up', 'Page_Down'] },
        { label: tr('The same'), keys: ['Left', 'Up', 'Down', 'Right'].map((key) => `<Primary>${key}`) },
        { label: tr('Pick a square, or link'), keys: ['Return'] },
        { label: tr('Pick to link backwards'), keys: ['space'] },
        { label: tr('Next possible square'), keys: ['Tab'] },
        { label: tr('Previous one'), keys: ['<Shift>Tab'] },
        { label: tr('Link, cutting what is in the way'), keys: ['l'] },
        { label: tr('Clear the choice'), keys: ['Escape'] },
        { label: tr('Unlink'), keys: ['Delete', 'BackSpace'] },
        ...actions('undo', 'redo'),
      ],
    ],
    [
      tr('Hard puzzles'),
      [{ label: tr('Rule a link out'), keys: ['x'] }, ...actions('pencil', 'checkpoint', 'keep', 'goBack')],
    ],
    [
      tr('Playing'),
      [
        ...actions('pause', 'restart', 'hint'),
        { label: tr('Step through its reason'), keys: ['comma', 'period'] },
        ...actions('check', 'solve', 'copyId', 'copyLink', 'copyGrid', 'copyResult'),
      ],
    ],
    [tr('View'), actions('clock', 'clashMarks', 'zoomIn', 'zoomOut', 'fit', 'fullScreen')],
    [
      tr('Games'),
      actions(
        'new',
        'make',
        'today',
        'calendar',
        'records',
        'open',
        'save',
        'paste',
        'showCode',
        'print',
        'booklet',
      ),
    ],
    [tr('General'), actions('menu', 'learn', 'help', 'shortcuts', 'about', 'quit')],
  ];
}

/** Builds the question before Solve. Return cancels, since the key may have been meant for Check. */
function buildSolveQuestion(parent: Gtk.Window, solve: () => void): Gtk.Dialog {
  const dialog = new Gtk.MessageDialog({
    text: tr('Show the solution?'),
    secondaryText: tr('Undo brings your links back, but a win will say that you looked.'),
    messageType: Gtk.MessageType.QUESTION,
    modal: true,
  });
  const cancel = dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
  dialog.add_button(tr('So_lve'), Gtk.ResponseType.ACCEPT);
  dialog.connect('show', () => cancel.grab_focus());
  reusable(parent, dialog);
  dialog.connect('response', (_, response: number) => response === Gtk.ResponseType.ACCEPT && solve());
  return dialog;
}

/** Each dialog is built on first use. */
export function puzzleDialogs(
  window: Gtk.Window,
  { controller, panel, actions, results, start, generate }: Parts,
): PuzzleDialogs {
  return {
    importExport: new ImportExport(window, controller, panel, start),
    newGame: once(
      () =>
        new NewGameDialog(window, {
          start: generate,
          startToday: actions.table.today.run,
          standing: () => results.standing(),
        }),
    ),
    solve: once(() => buildSolveQuestion(window, () => controller.send({ kind: 'solve' }))),
    help: once(() => buildHelpDialog(window, actions.table.learn)),
    shortcuts: once(() => buildShortcutsWindow(window, shortcutGroups(actions), 19)),
  };
}
