import Gtk from 'gi://Gtk?version=3.0';
import type { Drafts } from '../../../common/document/platform/drafts.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { buildShell, closeWindow, type Shell } from '../../../common/ui/shell.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { panelText, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import { Play } from '../../play/core/play.ts';
import { freshRecord } from '../../puzzle/core/formats/record.ts';
import type { Level } from '../../puzzle/core/levels.ts';
import { Editor } from '../core/editor.ts';
import { type Face, facesOf } from '../core/faces.ts';
import type { EditorEvent } from '../core/intents.ts';
import { puzzleOf, type Sketch } from '../core/sketch.ts';
import { blankDocument, type SketchDocument } from '../platform/document.ts';
import { Judge } from '../platform/judge.ts';
import { describeEvent, describeFace, describeOutcome, describeWay } from '../view/editor-wording.ts';
import { describeFinding, speakVerdict, warnOf } from '../view/finding-wording.ts';
import { editorIdentity } from '../view/identity.ts';
import type { EditorActions } from './action-names.ts';
import { addEditorActions, type Tool } from './editor-actions.ts';
import { keepDrafts } from './editor-drafts.ts';
import { EditorFiles } from './editor-files.ts';
import { buildMenus, layOut } from './editor-layout.ts';
import { buildKeyPad } from './key-pad.ts';
import { SketchArea } from './sketch-area.ts';
import { connectSketchInput } from './sketch-input.ts';
import { VerdictCard } from './verdict-card.ts';

/** The editor's window. It sends intents to an `Editor`, and shows its sketch with the `Judge`'s verdict. */
export class EditorWindow {
  readonly #shell: Shell;
  readonly #editor: Editor;
  readonly #judge = new Judge(() => this.#showBoard());
  readonly #area: SketchArea;
  readonly #files: EditorFiles;
  readonly #drafts: Drafts<Sketch>;
  readonly #actions: EditorActions;
  readonly #menus = buildMenus();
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
        warning: warnOf(this.#judge.finding),
      }));
    });
    this.#shell = shell;
    this.#editor = editor;
    this.#area = new SketchArea(editor);
    this.#files = new EditorFiles(window, editor, this.#notices, say);
    this.#drafts = keepDrafts(window, editor, {
      file: () => this.#files.document.file,
      showOffer: (offered) => this.#showDraftOffer(offered),
      notify: (topic, notice) => this.#notices.post(topic, notice),
    });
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
      play: (puzzle) =>
        trial.use((part) => part.present(freshRecord(puzzle, this.#level), warnOf(this.#judge.finding))),
      copy: (text, news) =>
        this.#files.copy(text, [news, warnOf(this.#judge.finding)].filter(Boolean).join(' ')),
      print: () => printing.use((dialog) => dialog.present()),
      close: () => this.#close(),
    });
    editor.listen((event) => this.#showEvent(event));
    layOut(shell, this.#actions, {
      menus: this.#menus,
      notices: [this.#notices.widget, this.#draftOffer.widget],
      pad: buildKeyPad(editor, this.#actions, () => this.#area.canvas.grab_focus()),
      board: this.#area.widget,
      words: [this.#card.widget, this.#messageRegion],
      work: this.#work.widget,
    });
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

  /** Offers an abandoned draft, or takes the offer away. */
  #showDraftOffer(offered: boolean): void {
    const offer = tr('Changes to a puzzle were never saved. Recover (Ctrl+Shift+R) brings them back.');
    for (const name of ['recover', 'discardDraft'] as const) this.#actions.enable(name, offered);
    this.#draftOffer.post('draft', offered ? offer : null);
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
