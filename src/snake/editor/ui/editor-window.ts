import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { displayName } from '../../../common/platform/files.ts';
import { buildMenuButton } from '../../../common/ui/actions.ts';
import { once } from '../../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { buildShell, closeWindow, type Shell } from '../../../common/ui/shell.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { buttonRow, column, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Game, plainGame, withSquares } from '../../board/core/game.ts';
import { canPlot } from '../../board/core/game-length.ts';
import { labelFileOf } from '../../board/platform/label-file.ts';
import { gameIdentity } from '../../board/view/identity.ts';
import type { Offer } from '../../import/core/offer.ts';
import type { PictureExport, PrintDialog } from '../../paper/index.ts';
import type { GameWindow } from '../../solitaire/index.ts';
import { Editor } from '../core/editor.ts';
import { drawable } from '../core/edits.ts';
import {
  canRedo,
  canRemove,
  canUndo,
  type EditorState,
  editedBoard,
  isLegal,
  isSaved,
  labelsOf,
} from '../core/state.ts';
import type { BoardDocument } from '../platform/document.ts';
import { describeEditorEvent, listFirst } from '../view/editor-wording.ts';
import { addEditorActions, type EditorActions } from './editor-actions.ts';
import { EditorArea } from './editor-area.ts';
import { type EditorDrafts, keepDrafts } from './editor-drafts.ts';
import { EditorFiles } from './editor-files.ts';
import { connectInput } from './editor-input.ts';
import { FiguresPanel } from './figures-panel.ts';
import { LabelField } from './label-field.ts';
import { buildLabelsChooser } from './labels-chooser.ts';
import type { LengthTools } from './length-tools.ts';
import { RulesForm } from './rules-form.ts';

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
  readonly #importOffer = new NoticeBar(() => [this.#actions.button('import')]);
  readonly #work = new WorkBar();
  readonly #form: RulesForm;
  readonly #removeFaulty: Gtk.Button;
  readonly #mainButtons = new Gtk.Stack();
  readonly #labelField = once(() => new LabelField(this.#editor, this.#area));
  readonly #labelsChooser = once(() => buildLabelsChooser(this.#shell.window, this.#editor));
  readonly #plots: LatePart<typeof import('../../analysis/index.ts')>;
  readonly #lengthTools: LatePart<LengthTools>;
  readonly #pictureExport: LatePart<PictureExport>;
  readonly #printDialog: LatePart<PrintDialog>;
  readonly #game: LatePart<typeof GameWindow>;
  #printedRules = '';

  /** Fills a window with the editor, open on a document. */
  constructor(shell: Shell, opened: BoardDocument) {
    const { window } = shell;
    const editor = new Editor(opened.board);
    const menu = buildMenuButton();
    this.#shell = shell;
    this.#editor = editor;
    this.#plots = new LatePart(window, () => import('../../analysis/index.ts'));
    this.#lengthTools = new LatePart(window, async () => {
      const { LengthTools } = await import('./length-tools.ts');
      return new LengthTools(window, editor, this.#work);
    });
    this.#pictureExport = new LatePart(window, async () => {
      const { PictureExport } = await import('../../paper/index.ts');
      return new PictureExport(window, this.#files, (message) => this.#say(message));
    });
    this.#printDialog = new LatePart(window, async () => {
      const { PrintDialog } = await import('../../paper/index.ts');
      return new PrintDialog(window, {
        files: this.#files,
        game: () => this.#printedGame(),
        setPrintedRules: (text) => {
          this.#printedRules = text;
        },
      });
    });
    this.#game = new LatePart(window, async () => (await import('../../solitaire/index.ts')).GameWindow);
    this.#form = new RulesForm(editor);
    this.#area = new EditorArea(editor.state);
    this.#files = new EditorFiles(window, editor, (document) => this.#onOpened(document));
    this.#drafts = keepDrafts(editor, {
      file: () => this.#files.file,
      showOffer: (offered) => this.#showDraftOffer(offered),
      notify: (topic, notice) => this.#notices.post(topic, notice),
    });
    this.#actions = addEditorActions(shell, {
      editor,
      menu,
      files: this.#files,
      drafts: this.#drafts,
      scroller: this.#area.scroller,
      generate: () => this.#lengthTools.use((tools) => tools.askToGenerate()),
      tune: () => this.#lengthTools.use((tools) => tools.askToTune(this.#figures.figures?.minutes ?? 1)),
      label: () => this.#label(),
      import: () => this.#import(),
      takeLabels: () => this.#labelsChooser().present(),
      toggleHeat: () => this.#figures.heatToggle.clicked(),
      exportPicture: () =>
        this.#pictureExport.use((part) => part.askForBoard(this.#printedGame(), this.#figures.heat)),
      exportPlot: () => this.#exportPlot(),
      print: () =>
        this.#printDialog.use((dialog) =>
          dialog.present(this.#figures.heatToggle.active, editor.state.rules.players),
        ),
      play: () => this.#game.use((Game) => this.#play(Game)),
      close: () => this.#close(),
    });
    this.#actions.enable('exportPlot', false);
    // A number or label that is typed but not yet confirmed counts for whatever is done next.
    this.#actions.beforeEach = () => {
      editor.send({ kind: 'stop-labelling' });
      this.#form.confirm();
    };
    this.#removeFaulty = Object.assign(this.#actions.button('removeFaulty'), { noShowAll: true });
    this.#buildContent(menu);

    editor.listen(({ state }) => this.#show(state));
    editor.listen(({ events }) => {
      for (const event of events) this.#say(describeEditorEvent(event));
    });
    editor.listen(
      ({ events }) => events.some(({ kind }) => kind === 'saved') && this.#showImportOffer(false),
    );
    this.#files.document.load(opened);
    this.#connectControls();
    this.#area.canvas.grab_focus();
    window.show_all();
  }

  /** Asks how a file is meant. `asItIs` is what our own format makes of it, if that can be edited. */
  offerImport(file: Gio.File, offer: Offer, asItIs: BoardDocument | null): void {
    this.#files.importer.use((importer) => importer.ask(file, offer, asItIs));
  }

  /** Connects the input that does not come through an action. */
  #connectControls(): void {
    const [{ window }, editor] = [this.#shell, this.#editor];
    connectInput(this.#area, editor);
    const { scroller } = this.#area;
    scroller.listen(() => {
      this.#actions.enable('zoomIn', scroller.canZoomIn);
      this.#actions.enable('zoomOut', scroller.isZoomed);
      this.#actions.enable('fit', scroller.isZoomed);
    });
    acceptDroppedFile(window, (file) => this.#files.open(file));
    // Switching the heat map puts a carried end back. Any message that is not about that end stays.
    this.#figures.heatToggle.connect('toggled', () => {
      const message = editor.state.carried ? null : this.#message.label;
      editor.send({ kind: editor.state.labelling ? 'stop-labelling' : 'cancel' });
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
    header.pack_start(actions.iconButton('label', 'insert-text'));
    header.pack_end(menu);
    header.pack_end(actions.button('save'));
    const zoom = [
      actions.iconButton('zoomOut', 'zoom-out'),
      actions.iconButton('fit', 'zoom-fit-best'),
      actions.iconButton('zoomIn', 'zoom-in'),
    ];
    header.pack_end(styled(row(0, zoom), 'linked'));
    this.#figures.addButton(actions.button('exportPlot'));
    this.#message.heightRequest = 54;
    this.#messageRegion.vexpand = true;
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
      column(0, [
        this.#notices.widget,
        this.#importOffer.widget,
        this.#draftOffer.widget,
        row(0, [this.#area.scroller.widget, panel]),
      ]),
    );
  }

  /** Lists the first faults of a file just opened and of its labels, and stops generating a board for the previous one. */
  #onOpened({ complaints, beside: own, original, importable = false }: BoardDocument): void {
    const beside = own ?? original;
    this.#showImportOffer(importable);
    this.#notices.post('faults', listFirst(complaints, FAULTS_LISTED) || null);
    const unread = beside?.complaints.length
      ? tr('The labels in {name} cannot be read. {reason}', {
          name: quote(displayName(labelFileOf(beside.boardFile))),
          reason: listFirst(beside.complaints, FAULTS_LISTED),
        })
      : null;
    this.#notices.post('labels', unread);
    this.#work.cancel();
  }

  /** Shows or hides the offer to import the file that is open. */
  #showImportOffer(offered: boolean): void {
    const offer = tr('This file can also be imported as a new board. Import (Ctrl+I) shows how.');
    this.#importOffer.post('import', offered ? offer : null);
  }

  /** Shows or hides the offer to recover a draft. */
  #showDraftOffer(offered: boolean): void {
    const offer = tr('Changes to this board were never saved. Recover (Ctrl+Shift+R) brings them back.');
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
    if (isSaved(state) && labelsOf(state).size > 0) this.#notices.post('labels', null);
    this.#removeFaulty.visible = !legal;
    this.#mainButtons.visibleChildName = state.carried && !state.pointerDown ? 'jump' : 'board';
    this.#actions.enable('remove', canRemove(state));
    this.#actions.enable('clearLabels', labelsOf(state).size > 0);
    this.#actions.enable('undo', canUndo(state));
    this.#actions.enable('redo', canRedo(state));
    this.#actions.enable('removeFaulty', !legal);
    this.#actions.enable('tune', legal && editedBoard(state).jumps.length > 0);
    this.#actions.enable('play', legal);
  }

  /** Shows a message and announces it; null leaves the last one. */
  #say(message: string | null): void {
    if (message === null) return;
    this.#message.label = message;
    announce(this.#messageRegion, message);
  }

  /** Takes up the offer to import the open file, or with none in sight asks for a file. */
  #import(): void {
    if (this.#importOffer.text === '') this.#files.chooseAndOpen();
    else this.#files.importer.use((importer) => importer.offerOpenFile());
  }

  /** Starts to label the cursor's square. */
  #label(): void {
    this.#labelField();
    this.#editor.send({ kind: 'start-labelling' });
  }

  /** Makes the game that is printed from the board, its labels and its rules. */
  #printedGame(): Game {
    const { history, rules } = this.#editor.state;
    const game = plainGame(drawable(history.present.board));
    const words = [...history.present.labels].map(([square, text]) => [square, { text }] as const);
    return {
      ...withSquares(game, words),
      rules: { ...game.rules, finish: rules.finish },
      printedRules: this.#printedRules,
    };
  }

  /** Asks where to write the plot that is shown. */
  #exportPlot(): void {
    const { figures } = this.#figures;
    if (figures)
      this.#plots.use(({ plotArtwork, describePlotRules }) => {
        const plot = plotArtwork(figures.lengths, describePlotRules(this.#files.name, figures.rules));
        this.#pictureExport.use((part) => part.askForPlot(plot));
      });
  }

  /** Plays the board in a window of its own. In its own group, its modal file chooser leaves the editor free. */
  #play(Game: typeof GameWindow): void {
    const shell = buildShell(this.#shell.window.application, gameIdentity());
    new Gtk.WindowGroup().add_window(shell.window);
    new Game(shell, editedBoard(this.#editor.state), this.#files.name);
  }
}
