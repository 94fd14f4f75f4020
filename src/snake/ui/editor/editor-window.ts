import Gtk from 'gi://Gtk?version=3.0';
import { seededRandom } from '../../../common/core/random.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { buildMenuButton } from '../../../common/ui/actions.ts';
import { once, showNotice } from '../../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { printArtwork } from '../../../common/ui/print.ts';
import { buildShell, closeWindow, type Shell } from '../../../common/ui/shell.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { buttonRow, column, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { type Complaint, listComplaints } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import { Editor } from '../../core/editor/editor.ts';
import { drawable } from '../../core/editor/edits.ts';
import { lengthRulesOf } from '../../core/editor/figures.ts';
import {
  canRedo,
  canRemove,
  canUndo,
  draftOf,
  type EditorState,
  isLegal,
  isSaved,
} from '../../core/editor/state.ts';
import { type GeneratorOptions, generateBoard } from '../../core/generator/generate.ts';
import { tuneBoard } from '../../core/generator/tune.ts';
import type { BoardDocument } from '../../platform/document.ts';
import { describeEditorEvent } from '../../view/editor-wording.ts';
import { gameIdentity } from '../../view/identity.ts';
import { canPlot, plotArtwork } from '../../view/plot-art.ts';
import { describePlotRules } from '../../view/plot-wording.ts';
import { boardArtwork } from '../../view/print-art.ts';
import { GameWindow } from '../game-window.ts';
import { addEditorActions, type EditorActions } from './editor-actions.ts';
import { EditorArea } from './editor-area.ts';
import { EditorDrafts } from './editor-drafts.ts';
import { EditorFiles } from './editor-files.ts';
import { connectInput } from './editor-input.ts';
import { FiguresPanel } from './figures-panel.ts';
import { GeneratorDialog } from './generator-dialog.ts';
import { PlotExport } from './plot-export.ts';
import { RulesForm } from './rules-form.ts';
import { TuneDialog } from './tune-dialog.ts';

/** The notice above the board lists this many of a file's faults; the board marks them all. */
const FAULTS_LISTED = 3;

/** The editor's window. It sends intents to an `Editor`, draws its state, and announces its events. */
export class EditorWindow {
  readonly #shell: Shell;
  readonly #editor: Editor;
  readonly #files: EditorFiles;
  readonly #drafts: EditorDrafts;
  readonly #actions: EditorActions;
  readonly #area: EditorArea;
  readonly #figures = new FiguresPanel({
    figures: (figures) => this.#actions.enable('exportPlot', figures !== null && canPlot(figures.lengths)),
    heat: (heat) => this.#area.showHeatMap(heat?.visits ?? null),
  });
  readonly #message = panelText(30);
  readonly #messageRegion = liveRegion(0, [this.#message]);
  readonly #notices = new NoticeBar();
  readonly #draftOffer = new NoticeBar(() => [
    this.#actions.button('discardDraft'),
    styled(this.#actions.button('recover'), 'suggested-action'),
  ]);
  readonly #work = new WorkBar();
  readonly #form: RulesForm;
  readonly #removeFaulty: Gtk.Button;
  readonly #mainButtons = new Gtk.Stack();
  readonly #generatorDialog = once(
    () => new GeneratorDialog(this.#shell.window, (options) => this.#generate(options)),
  );
  readonly #tuneDialog = once(() => new TuneDialog(this.#shell.window, (length) => this.#tune(length)));
  readonly #plotExport = once(() => new PlotExport(this.#shell.window, (message) => this.#say(message)));

  /** Fills a window with the editor, open on a document. */
  constructor(shell: Shell, opened: BoardDocument) {
    const { window } = shell;
    const editor = new Editor(opened.board);
    const menu = buildMenuButton();
    this.#shell = shell;
    this.#editor = editor;
    this.#form = new RulesForm(editor);
    this.#area = new EditorArea(editor.state);
    this.#files = new EditorFiles(window, editor, (complaints) => this.#onOpened(complaints));
    this.#drafts = new EditorDrafts(editor, {
      file: () => this.#files.file,
      showOffer: (offered) => this.#showDraftOffer(offered),
      warn: (message) => this.#notices.post('drafts', message),
    });
    this.#actions = addEditorActions(shell, {
      editor,
      menu,
      files: this.#files,
      drafts: this.#drafts,
      scroller: this.#area.scroller,
      generate: () => this.#generatorDialog().ask(draftOf(editor.state).side, editor.state.rules),
      tune: () => this.#tuneDialog().ask(editor.state.rules, this.#figures.figures?.lengths.mean ?? 1),
      toggleHeat: () => this.#figures.heatToggle.clicked(),
      exportPlot: () => this.#exportPlot(),
      print: () => this.#print(),
      play: () => this.#play(),
      close: () => this.#close(),
    });
    this.#actions.enable('exportPlot', false);
    // A number that is typed but not yet confirmed counts for whatever is done next.
    this.#actions.beforeEach = () => this.#form.confirm();
    this.#removeFaulty = Object.assign(this.#actions.button('removeFaulty'), { noShowAll: true });
    this.#buildContent(menu);

    editor.listen(({ state }) => this.#show(state));
    editor.listen(({ events }) => {
      for (const event of events) this.#say(describeEditorEvent(event));
    });
    this.#files.load(opened);
    this.#connectControls();
    this.#area.canvas.grab_focus();
    window.show_all();
  }

  /** Connects the input that does not come through an action. */
  #connectControls(): void {
    const [{ window }, editor] = [this.#shell, this.#editor];
    connectInput(this.#area, editor);
    const { scroller } = this.#area;
    scroller.onChange = () => {
      this.#actions.enable('zoomIn', scroller.canZoomIn);
      this.#actions.enable('zoomOut', scroller.isZoomed);
      this.#actions.enable('fit', scroller.isZoomed);
    };
    acceptDroppedFile(window, (file) => this.#files.open(file));
    // Switching the heat map puts a carried end back. Any message that is not about that end stays.
    this.#figures.heatToggle.connect('toggled', () => {
      const message = editor.state.carried ? null : this.#message.label;
      editor.send({ kind: 'cancel' });
      this.#say(message);
    });
    window.connect('delete-event', () => {
      this.#actions.table.quit.run();
      return true;
    });
  }

  /** Fills the header bar, and sets the board beside the panel. */
  #buildContent(menu: Gtk.MenuButton): void {
    const [{ window, header }, actions] = [this.#shell, this.#actions];
    header.pack_start(actions.button('open'));
    header.pack_start(
      styled(
        row(0, [actions.iconButton('undo', 'edit-undo'), actions.iconButton('redo', 'edit-redo')]),
        'linked',
      ),
    );
    header.pack_end(menu);
    header.pack_end(actions.button('save'));
    const zoom = [
      actions.iconButton('zoomOut', 'zoom-out'),
      actions.iconButton('fit', 'zoom-fit-best'),
      actions.iconButton('zoomIn', 'zoom-in'),
    ];
    header.pack_end(styled(row(0, zoom), 'linked'));
    this.#figures.addButton(actions.button('exportPlot'));
    // Room for the usual messages keeps the plot from changing its size with each.
    this.#message.heightRequest = 54;
    const buttons = buttonRow([
      actions.button('generate'),
      actions.button('tune'),
      styled(actions.button('play'), 'suggested-action'),
    ]);
    this.#mainButtons.add_named(buttons, 'board');
    this.#mainButtons.add_named(buttonRow([actions.button('remove'), actions.button('cancel')]), 'jump');
    // A stack turns only to a child that is shown.
    this.#mainButtons.show_all();
    // The bar of long work takes the message's place, since a small screen has no room for both.
    this.#work.widget.connect('notify::visible', () => this.#message.set_visible(!this.#work.widget.visible));
    const panel = column(8, [
      this.#form.widget,
      this.#figures.widget,
      this.#removeFaulty,
      this.#messageRegion,
      this.#work.widget,
      this.#mainButtons,
    ]);
    Object.assign(panel, { margin: 14, marginStart: 6, hexpand: false });
    window.add(
      column(0, [this.#notices.widget, this.#draftOffer.widget, row(0, [this.#area.scroller.widget, panel])]),
    );
  }

  /** Lists the first faults of a file just opened, and stops generating a board for the previous one. */
  #onOpened(complaints: readonly Complaint[]): void {
    const listed = listComplaints(complaints.slice(0, FAULTS_LISTED));
    this.#notices.post('faults', complaints.length > FAULTS_LISTED ? `${listed} …` : listed || null);
    this.#work.cancel();
  }

  /** Shows or hides the offer to recover a draft. */
  #showDraftOffer(offered: boolean): void {
    const offer = tr('Changes to this board were never saved. Recover (Ctrl+R) brings them back.');
    this.#actions.enable('recover', offered);
    this.#actions.enable('discardDraft', offered);
    this.#draftOffer.post('draft', offered ? offer : null);
  }

  /** Closes the window, whose changes are by now saved or given up. */
  #close(): void {
    this.#drafts.drop();
    closeWindow(this.#shell.window);
  }

  /** Updates the board, the figures, the title, the side and the actions. */
  #show(state: EditorState): void {
    const [legal, { name }] = [isLegal(state), this.#files];
    this.#area.show(state);
    this.#figures.show(state);
    this.#shell.header.subtitle = isSaved(state) ? name : tr('{name} (not saved)', { name });
    if (legal && canUndo(state)) this.#notices.post('faults', null);
    this.#removeFaulty.visible = !legal;
    this.#mainButtons.visibleChildName = state.carried && !state.pointerDown ? 'jump' : 'board';
    this.#actions.enable('remove', canRemove(state));
    this.#actions.enable('undo', canUndo(state));
    this.#actions.enable('redo', canRedo(state));
    this.#actions.enable('removeFaulty', !legal);
    this.#actions.enable('tune', legal && draftOf(state).jumps.length > 0);
    this.#actions.enable('play', legal);
  }

  /** Shows a message and announces it; null leaves the last one. */
  #say(message: string | null): void {
    if (message === null) return;
    this.#message.label = message;
    announce(this.#messageRegion, message);
  }

  /** Generates a board between frames, and sends the result to the editor. */
  #generate(options: GeneratorOptions): void {
    this.#work.run(tr('Making a board…'), generateBoard(options, seededRandom(freshSeed())), (result) =>
      this.#editor.send({ kind: 'use-generated', result }),
    );
  }

  /** Tunes the board between frames, and sends the result to the editor. */
  #tune(length: number): void {
    const [original, { rules }] = [draftOf(this.#editor.state), this.#editor.state];
    const task = tuneBoard(original, { length, ...lengthRulesOf(rules) }, seededRandom(freshSeed()));
    this.#work.run(tr('Tuning the board…'), task, (result) =>
      this.#editor.send({ kind: 'use-tuned', original, result }),
    );
  }

  /** Asks where to write the plot that is shown. */
  #exportPlot(): void {
    const [{ figures }, { name, file }] = [this.#figures, this.#files];
    if (figures)
      this.#plotExport().ask(plotArtwork(figures.lengths, describePlotRules(name, figures.rules)), file);
  }

  /** Prints the board as it is shown. */
  #print(): void {
    const reason = printArtwork(
      this.#shell.window,
      boardArtwork(drawable(draftOf(this.#editor.state)), { heat: this.#figures.heat }),
    );
    if (reason) showNotice(this.#files.errorDialog(), tr('Printing failed'), reason);
  }

  /** Plays the board in a window of its own. In its own group, its modal file chooser leaves the editor free. */
  #play(): void {
    const shell = buildShell(this.#shell.window.application, gameIdentity());
    new Gtk.WindowGroup().add_window(shell.window);
    new GameWindow(shell, draftOf(this.#editor.state), this.#files.name);
  }
}
