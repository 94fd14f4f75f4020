import type Gtk from 'gi://Gtk?version=3.0';
import { aboutAction } from '../../../common/ui/about.ts';
import { type Action, Actions } from '../../../common/ui/actions.ts';
import { fullScreenAction } from '../../../common/ui/full-screen.ts';
import type { LatePart } from '../../../common/ui/late-part.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import {
  menuAction,
  quitAction,
  redoAction,
  undoAction,
  zoomActions,
} from '../../../common/ui/standard-actions.ts';
import { KEYS } from '../../../common/view/keys.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Play } from '../../play/core/play.ts';
import type { BoardArea } from '../../play/ui/board-area.ts';
import type { GeneratorOptions } from '../../solver/core/generator/generate.ts';
import type { Switch } from '../platform/window-settings.ts';
import type { ActionName, PuzzleActions } from './action-names.ts';
import type { DailyParts } from './daily-parts.ts';
import type { ImportExport } from './import-export.ts';
import type { PaperParts } from './paper-parts.ts';
import type { PlayController } from './play-controller.ts';
import type { Preferences } from './preferences.ts';
import type { PuzzleDialogs } from './puzzle-dialogs.ts';

/** The parts of the window that the actions call on. */
interface Parts {
  readonly controller: PlayController;
  readonly area: BoardArea;
  readonly dialogs: LatePart<PuzzleDialogs>;
  readonly daily: LatePart<DailyParts>;
  readonly preferences: Preferences;
  readonly menu: Gtk.MenuButton;
  readonly quit: () => void;
  readonly lastChoices: () => GeneratorOptions;
  readonly showSettings: () => void;
  readonly showFullScreen: (full: boolean) => void;
  readonly takePencil: (inHand: boolean) => void;
  readonly make: () => void;
  readonly learn: () => void;
  readonly paper: LatePart<PaperParts>;
}

/** Every action's label and keys are defined here. */
export function addPuzzleActions(
  shell: Shell,
  {
    controller,
    area,
    dialogs,
    daily,
    preferences,
    menu,
    quit,
    lastChoices,
    showSettings,
    showFullScreen,
    takePencil,
    make,
    learn,
    paper,
  }: Parts,
): PuzzleActions {
  const { window } = shell;
  /** Describes an action that makes a move. */
  const move = (kind: 'restart' | 'checkpoint' | 'keep' | 'go-back', label: string, key: string): Action => ({
    label,
    keys: [key],
    run: () => controller.send({ kind: 'move', move: { kind } }),
  });
  /** Describes an action whose code loads late. */
  const late = (label: string, keys: string[], work: (loaded: PuzzleDialogs) => void): Action => ({
    label,
    keys,
    run: () => dialogs.use(work),
  });
  /** Describes an action of files or the clipboard. */
  const ofFiles = (
    name: Exclude<keyof ImportExport, 'open' | 'openDropped'>,
    label: string,
    ...keys: string[]
  ): Action => late(label, keys, ({ importExport }) => importExport[name]());
  /** Describes an action of the daily or the records, whose code loads late too. */
  const ofDaily = (name: keyof DailyParts, label: string, key: string): Action => ({
    label,
    keys: [key],
    run: () => daily.use((parts) => parts[name]()),
  });
  /** Describes an action of paper or the QR code, which load late too. */
  const ofPaper = (name: keyof PaperParts, label: string, key: string): Action => ({
    label,
    keys: [key],
    run: () => paper.use((parts) => parts[name]()),
  });
  /** Describes an action that turns a setting on or off. */
  const setting = (name: Switch, label: string, key: string): Action => ({
    label,
    keys: [key],
    checked: preferences.values[name],
    run: () => {
      preferences.change({ [name]: !preferences.values[name] });
      actions.mark(name, preferences.values[name]);
      showSettings();
    },
  });
  const actions: PuzzleActions = new Actions(window, 'puzzle', {
    undo: undoAction(() => controller.send({ kind: 'undo' }), 'u'),
    redo: redoAction(() => controller.send({ kind: 'redo' }), 'r'),
    restart: move('restart', tr('_Restart'), KEYS.restart),
    hint: { label: tr('_Hint'), keys: [KEYS.hint, 'h'], run: () => controller.send({ kind: 'hint' }) },
    check: { label: tr('Chec_k'), keys: [KEYS.check], run: () => controller.send({ kind: 'check' }) },
    solve: late(tr('So_lve…'), [KEYS.solve], ({ solve }) => solve().present()),
    pause: {
      label: tr('Pause'),
      keys: [KEYS.pause, KEYS.pauseToo],
      run: () => controller.send({ kind: 'toggle-pause' }),
    },
    pencil: {
      label: tr('P_encil'),
      keys: ['p'],
      checked: false,
      run: () => takePencil(!controller.pencilInHand),
    },
    checkpoint: move('checkpoint', tr('_Checkpoint'), 'c'),
    keep: move('keep', tr('Kee_p'), 'k'),
    goBack: move('go-back', tr('Go _Back'), 'b'),
    new: late(tr('_New Game'), [KEYS.new], ({ newGame }) => newGame().ask(lastChoices())),
    make: { label: tr('_Make a Puzzle'), keys: [KEYS.makePuzzle], run: make },
    open: ofFiles('askToOpen', tr('_Open…'), KEYS.open),
    save: ofFiles('askToSave', tr('Save _As…'), KEYS.save, KEYS.saveAs),
    copyId: ofFiles('copyId', tr('Copy _ID'), KEYS.copy),
    copyLink: ofFiles('copyLink', tr('Copy _Link'), KEYS.copyLink),
    copyGrid: ofFiles('copyGrid', tr('Copy _Grid'), KEYS.copyGrid),
    paste: ofFiles('paste', tr('Pas_te'), KEYS.paste),
    showCode: ofPaper('showCode', tr('Show _QR Code'), 'q'),
    print: ofPaper('print', tr('_Print…'), KEYS.print),
    booklet: ofPaper('booklet', tr('_Booklet…'), KEYS.booklet),
    today: ofDaily('today', tr('To_day’s Puzzle'), KEYS.today),
    calendar: ofDaily('calendar', tr('Cale_ndar'), KEYS.calendar),
    records: ofDaily('records', tr('R_ecords'), KEYS.records),
    copyResult: ofDaily('copyResult', tr('Copy Res_ult'), KEYS.copyResult),
    clock: setting('clock', tr('Show Cloc_k'), KEYS.clock),
    clashMarks: setting('clashMarks', tr('_Mark Clashes'), KEYS.clashMarks),
    ...zoomActions((direction) => controller.game.keepZoom(area.zoom(direction))),
    fullScreen: fullScreenAction(window, showFullScreen),
    menu: menuAction(menu),
    learn: { label: tr('Learn to Pla_y'), keys: [KEYS.learn], run: learn },
    help: late(tr('_Help'), [KEYS.help], ({ help }) => help().present()),
    shortcuts: late(tr('Keyboard _Shortcuts'), [KEYS.shortcuts, KEYS.shortcutsToo], ({ shortcuts }) =>
      shortcuts().present(),
    ),
    about: aboutAction(shell),
    quit: quitAction(quit, KEYS.close),
  });
  return actions;
}

/** Offers each action only while it makes sense. A pause leaves none that would change the game or show the puzzle. */
export function offerActions(actions: PuzzleActions, play: Play): void {
  const { solved, paused } = play;
  /** Turns some actions on or off. */
  const offer = (enabled: boolean, ...names: ActionName[]): void => {
    for (const name of names) actions.enable(name, enabled && !paused);
  };
  actions.enable('pause', !solved);
  offer(solved && play.won, 'copyResult');
  offer(play.canUndo, 'undo');
  offer(play.canRedo, 'redo');
  offer(!solved, 'hint', 'check', 'solve', 'pencil', 'checkpoint');
  offer(play.position.checkpoint !== null, 'keep', 'goBack');
  offer(true, 'restart', 'print', 'showCode', 'copyId', 'copyLink', 'copyGrid', 'zoomIn', 'zoomOut', 'fit');
}
