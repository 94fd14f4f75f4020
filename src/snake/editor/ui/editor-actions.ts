import type Gtk from 'gi://Gtk?version=3.0';
import { aboutAction } from '../../../common/ui/about.ts';
import { Actions, setMenu } from '../../../common/ui/actions.ts';
import type { Shell } from '../../../common/ui/shell.ts';
import { buildShortcutsWindow } from '../../../common/ui/shortcuts-window.ts';
import {
  menuAction,
  quitAction,
  redoAction,
  shortcutsAction,
  undoAction,
  zoomActions,
} from '../../../common/ui/standard-actions.ts';
import { KEYS } from '../../../common/view/keys.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Editor } from '../core/editor.ts';
import type { BoardScroller } from './board-scroller.ts';
import type { EditorDrafts } from './editor-drafts.ts';
import type { EditorFiles } from './editor-files.ts';

/** The names of the actions, as the list of shortcuts groups them. */
const EDITING = [
  'undo',
  'redo',
  'generate',
  'tune',
  'sums',
  'removeFaulty',
  'recover',
  'discardDraft',
  'play',
] as const;
const SQUARES = [
  'editSquare',
  'choosePicture',
  'pastePicture',
  'importWords',
  'exportWords',
  'clearWords',
] as const;
const VIEWING = ['heat', 'zoomIn', 'zoomOut', 'fit'] as const;
const FILES = [
  'new',
  'open',
  'import',
  'save',
  'saveAs',
  'print',
  'webPage',
  'exportPicture',
  'exportPlot',
  'classResults',
  'menu',
  'shortcuts',
  'about',
  'quit',
] as const;

export type EditorActions = Actions<
  (typeof EDITING | typeof VIEWING | typeof FILES)[number] | (typeof SQUARES)[number] | 'remove' | 'cancel'
>;

/** The parts of the window that the actions call on, and what the window does itself. */
interface Parts
  extends Record<
    | 'new'
    | 'generate'
    | 'tune'
    | 'sums'
    | 'choosePicture'
    | 'pastePicture'
    | 'importWords'
    | 'exportWords'
    | 'import'
    | 'toggleHeat'
    | 'exportPicture'
    | 'exportPlot'
    | 'webPage'
    | 'classResults'
    | 'print'
    | 'play'
    | 'close',
    () => void
  > {
  readonly editor: Editor;
  readonly files: EditorFiles;
  readonly drafts: EditorDrafts;
  readonly scroller: BoardScroller;
  readonly menu: Gtk.MenuButton;
}

/** Builds the list of keys. */
function buildShortcuts(window: Gtk.Window, { table }: EditorActions): Gtk.MessageDialog {
  const board = [
    { label: tr('Start a jump or pick up an end, then put it down'), keys: ['Return'] },
    { label: tr('Put it back'), keys: ['Escape'] },
    { label: tr('Remove the jump'), keys: ['Delete'] },
  ];
  const typing = [
    { label: tr('Next square'), keys: ['Return', 'Page_Down'] },
    { label: tr('Previous square'), keys: ['Page_Up'] },
    { label: tr('Take back the typing'), keys: ['Escape'] },
  ];
  const paste = { label: tr('Paste words or a picture'), keys: [KEYS.paste] };
  return buildShortcutsWindow(window, [
    [tr('Editing'), [...board, ...EDITING.map((name) => table[name])]],
    [tr('Squares'), [...SQUARES.map((name) => table[name]).filter(({ keys }) => keys), ...typing, paste]],
    [tr('View'), VIEWING.map((name) => table[name])],
    [tr('General'), FILES.map((name) => table[name])],
  ]);
}

/** Defines every action of the window, and fills the menu. */
export function addEditorActions(shell: Shell, parts: Parts): EditorActions {
  const { editor, files, drafts, scroller, menu } = parts;
  const actions: EditorActions = new Actions(shell.window, 'editor', {
    undo: undoAction(() => editor.send({ kind: 'undo' })),
    redo: redoAction(() => editor.send({ kind: 'redo' })),
    generate: {
      label: tr('_Generate…'),
      keys: [KEYS.generate],
      run: parts.generate,
    },
    tune: {
      label: tr('_Tune…'),
      keys: [KEYS.tune],
      run: parts.tune,
    },
    sums: { label: tr('Sums…'), keys: [KEYS.sums], run: parts.sums },
    editSquare: {
      label: tr('Edit S_quare'),
      keys: [KEYS.editSquare],
      run: () => editor.send({ kind: 'open-square' }),
    },
    choosePicture: { label: tr('Choose a Picture'), keys: [KEYS.choosePicture], run: parts.choosePicture },
    pastePicture: { label: tr('Paste Picture'), run: parts.pastePicture },
    importWords: { label: tr('Import _Words…'), keys: [KEYS.importWords], run: parts.importWords },
    exportWords: { label: tr('E_xport Words…'), keys: [KEYS.exportWords], run: parts.exportWords },
    clearWords: {
      label: tr('_Clear Words'),
      keys: [KEYS.clearWords],
      run: () => editor.send({ kind: 'clear-words' }),
    },
    exportPicture: { label: tr('Export P_icture…'), keys: [KEYS.exportPicture], run: parts.exportPicture },
    webPage: { label: tr('Save as Web Page…'), keys: [KEYS.webPage], run: parts.webPage },
    exportPlot: { label: tr('_Export Plot…'), keys: [KEYS.exportPlot], run: parts.exportPlot },
    classResults: { label: tr('Class Results…'), keys: [KEYS.classResults], run: parts.classResults },
    heat: { label: tr('Heat _map'), keys: [KEYS.heat], run: parts.toggleHeat },
    ...zoomActions((direction) =>
      direction === 0 ? scroller.fit() : scroller.zoom(direction, editor.state.cursor),
    ),
    remove: { label: tr('Remove _Jump'), run: () => editor.send({ kind: 'remove' }) },
    cancel: { label: tr('_Cancel'), run: () => editor.send({ kind: 'cancel' }) },
    removeFaulty: {
      label: tr('Remove _Faulty Jumps'),
      keys: [KEYS.removeFaulty],
      run: () => editor.send({ kind: 'remove-faulty' }),
    },
    recover: { label: tr('_Recover'), keys: [KEYS.recover], run: () => drafts.use((kept) => kept.recover()) },
    discardDraft: {
      label: tr('_Discard Draft'),
      keys: [KEYS.discardDraft],
      run: () => drafts.use((kept) => kept.discardOffered()),
    },
    play: { label: tr('_Play'), keys: [KEYS.play, KEYS.playToo], run: parts.play },
    new: { label: tr('_New…'), keys: [KEYS.new], run: parts.new },
    open: { label: tr('_Open…'), keys: [KEYS.open], run: () => files.chooseAndOpen() },
    import: { label: tr('Import…'), keys: [KEYS.import], run: parts.import },
    save: { label: tr('_Save'), keys: [KEYS.save], run: () => files.document.save() },
    saveAs: { label: tr('Save _As…'), keys: [KEYS.saveAs], run: () => files.document.saveAs() },
    print: { label: tr('P_rint…'), keys: [KEYS.print], run: parts.print },
    menu: menuAction(menu),
    shortcuts: shortcutsAction(() => buildShortcuts(shell.window, actions)),
    about: aboutAction(shell),
    quit: quitAction(() => files.document.confirmDiscard(parts.close), KEYS.close),
  });
  setMenu(menu, () =>
    actions.menu([
      ['new', 'saveAs', 'webPage', 'exportPicture', 'exportPlot', 'classResults'],
      ['editSquare', 'sums', 'importWords', 'exportWords', 'clearWords'],
      ['shortcuts', 'about'],
    ]),
  );
  return actions;
}
