import Gtk from 'gi://Gtk?version=3.0';
import { Drafts } from '../../../common/document/platform/drafts.ts';
import { saveOnSignal } from '../../../common/platform/signals.ts';
import { buildMenuButton } from '../../../common/ui/actions.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { buildShell, closeWindow, type Shell } from '../../../common/ui/shell.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { addStyleSheet } from '../../../common/ui/style.ts';
import { buttonRow, column, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import { Play } from '../../play/core/play.ts';
import { freshRecord } from '../../puzzle/core/formats/record.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { Editor } from '../core/editor.ts';
import { type Face, facesOf } from '../core/faces.ts';
import type { EditorEvent } from '../core/intents.ts';
import { puzzleOf, type Sketch } from '../core/sketch.ts';
import { formatDraft, parseDraft } from '../core/sketch-text.ts';
import { blankDocument, type SketchDocument } from '../platform/document.ts';
import { Judge } from '../platform/judge.ts';
import { describeEvent, describeFace, describeOutcome, describeWay } from '../view/editor-wording.ts';
import { describeFinding, speakVerdict } from '../view/finding-wording.ts';
import { editorIdentity } from '../view/identity.ts';
import type { EditorActions } from './action-names.ts';
import { addEditorActions, type Tool } from './editor-actions.ts';
import { EditorFiles } from './editor-files.ts';
import { buildKeyPad } from './key-pad.ts';
import { SketchArea } from './sketch-area.ts';
import { connectSketchInput } from './sketch-input.ts';
import { VerdictCard } from './verdict-card.ts';

const installStyles = once(() => {
  addStyleSheet(`
    button.pad { padding: 4px 6px; min-width: 16px; }
    .verdict { padding: 10px 12px; border: 2px solid @borders; border-radius: 8px; }
    .verdict .headline { font-size: 130%; }
    .verdict.good { border-color: @success_color; background: alpha(@success_color, 0.1); }
    .verdict.doubtful { border: 2px dashed @warning_color; background: alpha(@warning_color, 0.1); }
    .verdict.bad { border-color: @error_color; background: alpha(@error_color, 0.1); }
  `);
  return true;
});

/** Makes a button that opens a menu above itself. */
function menuButton(): Gtk.MenuButton {
  return new Gtk.MenuButton({ useUnderline: true, focusOnClick: false, direction: Gtk.ArrowType.UP });
}

/** The editor's window. It sends intents to an `Editor`, and shows its sketch with the `Judge`'s verdict. */
export class EditorWindow {
  readonly #shell: Shell;
  readonly #editor: Editor;
  readonly #judge = new Judge(() => this.#showBoard());
  readonly #area: SketchArea;
  readonly #files: EditorFiles;
  readonly #drafts: Drafts<Sketch>;
  readonly #actions: EditorActions;
  readonly #menus = { main: buildMenuButton(), level: menuButton(), copy: menuButton() };
  readonly #card = new VerdictCard();
  readonly #message = panelText(28);
  readonly #messageRegion = liveRegion(0, [this.#message]);
  readonly #work = new WorkBar();
  readonly #notices = new NoticeBar();
  readonly #draftOffer = new NoticeBar(() => [
    this.#actions.button('discardDraft'),
    styled(this.#actions.button('recover'), 'suggested-action'),
  ]);
  #revealed = false;
  #shown: Sketch | undefined;
  #faces: readonly Face[] = [];

  /** Fills a window with the editor, open on a document. */
  constructor(shell: Shell, opened: SketchDocument) {
    installStyles();
    const { window } = shell;
    const editor = new Editor(opened.sketch);
    /** Shows a message, and announces it. */
    const say = (message: string): void => this.#say(message);
    const trial = new LatePart(
      window,
      async () => new (await import('./trial-window.ts')).TrialWindow(window),
    );
    const printing = new LatePart(window, async () => {
      const { PrintDialog } = await import('../../paper/index.ts');
      return new PrintDialog(window, () => ({
        play: new Play(freshRecord(puzzleOf(editor.sketch))),
        level: this.#level,
      }));
    });
    this.#shell = shell;
    this.#editor = editor;
    this.#area = new SketchArea(editor);
    this.#files = new EditorFiles(window, editor, this.#notices, say);
    this.#drafts = this.#keepDrafts();
    this.#actions = addEditorActions(shell, {
      editor,
      area: this.#area,
      files: this.#files,
      drafts: this.#drafts,
      menus: this.#menus,
      say,
      pathNumber: () => facesOf(editor.sketch, this.#judge.finding, true)[editor.cursor].number,
      reveal: () => {
        this.#revealed = !this.#revealed;
        this.#actions.mark('reveal', this.#revealed);
        this.#showBoard();
      },
      runTool: (title, tool) => this.#runTool(title, tool),
      play: (puzzle) => trial.use((part) => part.present(freshRecord(puzzle, this.#level))),
      print: () => printing.use((dialog) => dialog.present()),
      close: () => this.#close(),
    });
    editor.listen((event) => this.#showEvent(event));
    this.#fillHeader();
    this.#fillBody();
    this.#connectControls();
    this.#files.document.load(opened);
    this.#area.canvas.grab_focus();
    window.show_all();
  }

  /** The puzzle's level, if it has one and that is known yet. */
  get #level(): Level | null {
    const { finding } = this.#judge;
    return finding?.kind === 'unique' ? (finding.grade?.level ?? null) : null;
  }

  /** Keeps drafts of the sketch, the last of them as a signal ends the program. */
  #keepDrafts(): Drafts<Sketch> {
    const editor = this.#editor;
    const drafts = new Drafts(
      { program: 'signpost', parse: parseDraft, format: formatDraft },
      {
        file: () => this.#files.document.file,
        present: () => editor.sketch,
        saved: () => editor.saved,
        recover: (sketch) => editor.send({ kind: 'replace', sketch }),
        showOffer: (offered) => {
          const offer = tr('Changes to a puzzle were never saved. Recover (Ctrl+Shift+R) brings them back.');
          for (const name of ['recover', 'discardDraft'] as const) this.#actions.enable(name, offered);
          this.#draftOffer.post('draft', offered ? offer : null);
        },
        notify: (topic, notice) => this.#notices.post(topic, notice),
      },
    );
    this.#shell.window.connect(
      'destroy',
      saveOnSignal(() => drafts.flush()),
    );
    return drafts;
  }

  /** Connects the input that does not come through an action. */
  #connectControls(): void {
    const { window } = this.#shell;
    connectSketchInput(this.#area, this.#editor, () => this.#cancelTool());
    acceptDroppedFile(
      window,
      (file) => this.#files.open(file),
      (text) => this.#files.takeText(text, tr('What you dropped holds no puzzle')),
    );
    // A size that is typed but not yet confirmed counts for whatever is done next.
    this.#actions.beforeEach = () => {
      const focus = window.get_focus();
      if (focus instanceof Gtk.SpinButton) focus.update();
    };
    window.connect('delete-event', () => {
      this.#actions.table.quit.run();
      return true;
    });
  }

  /** Fills the header bar. */
  #fillHeader(): void {
    const [{ header }, actions] = [this.#shell, this.#actions];
    const history = [actions.iconButton('undo', 'edit-undo'), actions.iconButton('redo', 'edit-redo')];
    const zoom = [actions.iconButton('zoomOut', 'zoom-out'), actions.iconButton('zoomIn', 'zoom-in')];
    header.pack_start(actions.iconButton('new', 'document-new'));
    header.pack_start(actions.button('open'));
    header.pack_start(styled(row(0, history), 'linked'));
    header.pack_end(this.#menus.main);
    header.pack_end(actions.button('save'));
    header.pack_end(styled(row(0, zoom), 'linked'));
  }

  /** Sets the board between the key pad and the verdict, under the notices. */
  #fillBody(): void {
    const [actions, { level, copy }] = [this.#actions, this.#menus];
    level.label = actions.table.setLevel.label;
    copy.label = tr('Cop_y');
    const tools = column(6, [
      actions.button('complete'),
      actions.button('makeUnique'),
      level,
      Object.assign(row(6, [copy, actions.button('print')]), { homogeneous: true, marginTop: 8 }),
      buttonRow([styled(actions.button('play'), 'suggested-action')]),
    ]);
    // The words scroll, so that no notice or long message can push the buttons off a small screen.
    const words = new Gtk.ScrolledWindow({
      hscrollbarPolicy: Gtk.PolicyType.NEVER,
      vexpand: true,
      canFocus: false,
    });
    words.add(column(10, [this.#card.widget, this.#messageRegion]));
    const panel = column(10, [words, this.#work.widget, tools]);
    Object.assign(panel, { margin: 12, marginStart: 6, hexpand: false });
    const pad = buildKeyPad(this.#editor, actions, () => this.#area.canvas.grab_focus());
    this.#shell.window.add(
      column(0, [this.#notices.widget, this.#draftOffer.widget, row(0, [pad, this.#area.widget, panel])]),
    );
  }

  /** Follows the editor. A change of the sketch drops all work on the one before. */
  #showEvent(event: EditorEvent): void {
    const [editor, { name }] = [this.#editor, this.#files];
    if (editor.sketch !== this.#shown) {
      this.#shown = editor.sketch;
      this.#work.cancel();
      this.#judge.check(editor.sketch);
      this.#message.label = describeWay(editor.way);
    }
    this.#showBoard();
    this.#drafts.update();
    if (event.kind === 'opened') this.#drafts.offerAbandoned();
    if (event.kind === 'undone' || event.kind === 'redone') this.#area.revealCursor();
    this.#shell.header.subtitle = editor.sketch === editor.saved ? name : tr('{name} (not saved)', { name });
    this.#actions.enable('undo', editor.canUndo);
    this.#actions.enable('redo', editor.canRedo);
    this.#actions.mark('copyWay', editor.way === 'copy');
    this.#actions.mark('drawWay', editor.way === 'draw');
    const message = describeEvent(event, editor);
    if (message) this.#say(message);
    // The cursor's own square is spoken as the board's description.
    if (event.kind === 'edited' && event.square !== editor.cursor)
      announce(this.#messageRegion, describeFace(editor, event.square, this.#faces[event.square]));
  }

  /** Shows the sketch and the verdict, and describes both for screen readers. */
  #showBoard(): void {
    const [editor, { finding, slow }] = [this.#editor, this.#judge];
    const words = describeFinding(editor.sketch, finding);
    this.#faces = facesOf(editor.sketch, finding, this.#revealed);
    this.#area.show(this.#faces);
    this.#card.show(finding, words, slow);
    const square = describeFace(editor, editor.cursor, this.#faces[editor.cursor]);
    this.#area.canvas.get_accessible().set_description(`${speakVerdict(words)}. ${square}`);
  }

  /** Shows a message, and announces it. */
  #say(message: string): void {
    this.#message.label = message;
    announce(this.#messageRegion, message);
  }

  /** Runs a tool between frames. What it makes is one step to undo. */
  #runTool(title: string, tool: Tool): void {
    this.#message.label = '';
    this.#work.run(title, tool(this.#editor.sketch, this.#judge.last), (outcome) => {
      if ('sketch' in outcome) this.#editor.send({ kind: 'replace', sketch: outcome.sketch });
      this.#say(describeOutcome(outcome));
    });
  }

  /** Stops the tool that is at work, and tells whether there was one. */
  #cancelTool(): boolean {
    if (!this.#work.busy) return false;
    this.#work.cancel();
    this.#say(tr('Nothing changed.'));
    return true;
  }

  /** Closes the window, whose changes are by now saved or given up. */
  #close(): void {
    this.#judge.stop();
    this.#work.cancel();
    this.#drafts.drop();
    closeWindow(this.#shell.window);
  }
}

let open: Gtk.Window | undefined;

/** Opens the editor beside a game, or brings it up. In a group of its own, its modal dialogs leave the game free. */
export function openEditor(application: Gtk.Application): void {
  if (open) {
    open.present();
    return;
  }
  const shell = buildShell(application, editorIdentity());
  open = shell.window;
  open.connect('hide', () => {
    open = undefined;
  });
  new Gtk.WindowGroup().add_window(open);
  new EditorWindow(shell, blankDocument(null));
}
