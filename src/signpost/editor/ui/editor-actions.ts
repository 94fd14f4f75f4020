import type Gio from 'gi://Gio';
import { seededRandom } from '../../../common/core/random.ts';
import type { Task } from '../../../common/core/task.ts';
import type { Drafts } from '../../../common/document/platform/drafts.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { aboutAction } from '../../../common/ui/about.ts';
import { type Action, Actions, setMenu } from '../../../common/ui/actions.ts';
import type { Shell } from '../../../common/ui/shell.ts';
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
import { formatId } from '../../puzzle/core/formats/game-id.ts';
import { formatLink } from '../../puzzle/core/formats/link.ts';
import { formatTypedGrid } from '../../puzzle/core/formats/typed-grid.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import type { Puzzle, Solution } from '../../puzzle/core/puzzle.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { Editor } from '../core/editor.ts';
import type { Way } from '../core/intents.ts';
import { findGap, puzzleOf, type Sketch } from '../core/sketch.ts';
import { completeSketch, makeSketchUnique, type Outcome, setSketchLevel } from '../core/tools.ts';
import { describeOutcome } from '../view/editor-wording.ts';
import type { ActionName, EditorActions } from './action-names.ts';
import type { EditorFiles } from './editor-files.ts';
import type { EditorMenus } from './editor-layout.ts';
import { buildShortcuts } from './editor-shortcuts.ts';
import type { SketchArea } from './sketch-area.ts';

/** Starts long work on a sketch, given the solution that was last found. */
export type Tool = (sketch: Sketch, last: Solution) => Task<Outcome>;

/** The parts of the window that the actions call on. */
interface Parts {
  readonly editor: Editor;
  readonly area: SketchArea;
  readonly files: EditorFiles;
  readonly drafts: Drafts<Sketch>;
  readonly menus: EditorMenus;
  readonly say: (message: string) => void;
  readonly reveal: () => void;
  /** The number that the solution or the drawn path has on the cursor's square, or 0. */
  readonly pathNumber: () => number;
  readonly runTool: (title: string, tool: Tool) => void;
  readonly play: (puzzle: Puzzle) => void;
  /** Copies a whole puzzle, and adds any warning to the news. */
  readonly copy: (text: string, news: string) => void;
  readonly print: () => void;
  readonly close: () => void;
}

/** Lays the main menu out. */
function buildMenu(actions: EditorActions): Gio.Menu {
  return actions.menu([['new', 'open', 'saveAs', 'paste'], ['fit'], ['shortcuts', 'about']]);
}

/** Defines every action of the window, and fills the menus. */
export function addEditorActions(shell: Shell, parts: Parts): EditorActions {
  const { editor, area, files, drafts, menus, runTool } = parts;
  /** Describes the choice of a way to work. */
  const way = (chosen: Way, label: string, key: string): Action => ({
    label,
    keys: [key],
    checked: editor.way === chosen,
    run: () => {
      area.canvas.grab_focus();
      editor.send({ kind: 'way', way: chosen });
    },
  });
  /** Describes an action that needs a whole puzzle, and says so if there is none yet. */
  const onPuzzle = (label: string, keys: string[], use: (puzzle: Puzzle) => void): Action => ({
    label,
    keys,
    run: () =>
      findGap(editor.sketch)
        ? parts.say(describeOutcome({ kind: 'unfinished' }))
        : use(puzzleOf(editor.sketch)),
  });
  /** Describes the choice of a level. */
  const level = (wanted: Level): Action => ({
    label: nameLevel(wanted),
    run: () => runTool(tr('Setting the level…'), (sketch, last) => setSketchLevel(sketch, last, wanted)),
  });
  const actions: EditorActions = new Actions<ActionName>(shell.window, 'sketch', {
    copyWay: way('copy', tr('Copy One _In'), KEYS.copyIn),
    drawWay: way('draw', tr('_Draw a Path'), KEYS.drawPath),
    give: {
      label: tr('_Give or Hide Number'),
      keys: ['g'],
      run: () => editor.send({ kind: 'give', number: parts.pathNumber() }),
    },
    lock: {
      label: tr('Loc_k'),
      keys: ['l'],
      run: () => editor.send({ kind: 'lock', number: parts.pathNumber() }),
    },
    reveal: { label: tr('Show Solutio_n'), keys: ['n'], checked: false, run: parts.reveal },
    erase: { label: tr('_Erase'), run: () => editor.send({ kind: 'erase' }) },
    undo: undoAction(() => editor.send({ kind: 'undo' })),
    redo: redoAction(() => editor.send({ kind: 'redo' })),
    complete: {
      label: tr('Complete _the Path'),
      keys: [KEYS.completePath],
      run: () =>
        runTool(tr('Completing the path…'), (sketch, last) =>
          completeSketch(sketch, last, seededRandom(freshSeed())),
        ),
    },
    makeUnique: {
      label: tr('Make _Unique'),
      keys: [KEYS.makeUnique],
      run: () => runTool(tr('Choosing givens…'), makeSketchUnique),
    },
    setLevel: { label: tr('Set _Level'), keys: [KEYS.setLevel], run: () => menus.level.clicked() },
    easy: level('easy'),
    medium: level('medium'),
    tricky: level('tricky'),
    hard: level('hard'),
    play: onPuzzle(tr('_Play'), [KEYS.play, KEYS.playToo], parts.play),
    print: onPuzzle(tr('P_rint…'), [KEYS.print], parts.print),
    copyId: onPuzzle(tr('Copy _ID'), [KEYS.copy], (puzzle) =>
      parts.copy(formatId(puzzle), tr('The game ID is on the clipboard.')),
    ),
    copyLink: onPuzzle(tr('Copy _Link'), [KEYS.copyLink], (puzzle) =>
      parts.copy(
        formatLink(puzzle),
        tr("A link to this puzzle on Simon Tatham's web page is on the clipboard."),
      ),
    ),
    copyGrid: {
      label: tr('Copy _Grid'),
      keys: [KEYS.copyGrid],
      run: () => files.copy(formatTypedGrid(editor.sketch), tr('The grid is on the clipboard, as text.')),
    },
    paste: { label: tr('Pas_te'), keys: [KEYS.paste], run: () => files.paste() },
    new: { label: tr('_New Puzzle'), keys: [KEYS.new], run: () => files.startNew() },
    open: { label: tr('_Open…'), keys: [KEYS.open], run: () => files.askToOpen() },
    save: { label: tr('_Save'), keys: [KEYS.save], run: () => files.document.save() },
    saveAs: { label: tr('Save _As…'), keys: [KEYS.saveAs], run: () => files.document.saveAs() },
    recover: { label: tr('Reco_ver'), keys: [KEYS.recover], run: () => drafts.recover() },
    discardDraft: {
      label: tr('Discard Dr_aft'),
      keys: [KEYS.discardDraft],
      run: () => drafts.discardOffered(),
    },
    ...zoomActions((direction) => area.zoom(direction)),
    menu: menuAction(menus.main),
    shortcuts: shortcutsAction(() => buildShortcuts(shell.window, actions)),
    about: aboutAction(shell),
    quit: quitAction(() => files.document.confirmDiscard(parts.close), KEYS.close),
  });
  setMenu(menus.main, () => buildMenu(actions));
  menus.level.menuModel = actions.menu([LEVELS]);
  menus.copy.menuModel = actions.menu([['copyId', 'copyLink', 'copyGrid']]);
  return actions;
}
