import type Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=3.0';
import { buildMenuButton } from '../../../common/ui/actions.ts';
import { LatePart } from '../../../common/ui/late-part.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { closeWindow, type Shell } from '../../../common/ui/shell.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { buttonRow, column, panelText, row, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { tr } from '../../../common/view/translate.ts';
import type { ResultsDialog } from '../../analysis/index.ts';
import { canPlot, type LengthCurve } from '../../board/core/game-length.ts';
import type { Offer } from '../../import/core/offer.ts';
import type { PictureExport, PrintDialog } from '../../paper/index.ts';
import { Editor } from '../core/editor.ts';
import { drawable } from '../core/edits.ts';
import { hasWords } from '../core/square-edits.ts';
import {
  canRedo,
  canRemove,
  canUndo,
  type EditorState,
  editedGame,
  isLegal,
  isSaved,
} from '../core/state.ts';
import type { BoardDocument } from '../platform/document.ts';
import { describeEditorEvent, listFirst } from '../view/editor-wording.ts';
import { buildBoardForm } from './board-form.ts';
import { addEditorActions, type EditorActions } from './editor-actions.ts';
import { EditorArea } from './editor-area.ts';
import { type EditorDrafts, keepDrafts } from './editor-drafts.ts';
import { EditorFiles } from './editor-files.ts';
import { connectInput } from './editor-input.ts';
import { connectPictures, type Pictures } from './editor-pictures.ts';
import { EditorTabs } from './editor-tabs.ts';
import { FiguresPanel } from './figures-panel.ts';
import type { LengthTools } from './length-tools.ts';
import type { SumsDialog } from './sums-dialog.ts';
import type { WordsFiles } from './words-files.ts';

type Plots = typeof import('../../analysis/index.ts');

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
    figures: (figures) => {
      for (const name of ['exportPlot', 'classResults'] as const)
        this.#actions.enable(name, figures !== null && canPlot(figures.lengths));
    },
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
  readonly #tabs: EditorTabs;
  readonly #pictures: Pictures;
  readonly #faults = new NoticeBar(() => [this.#actions.button('removeFaulty')]);
  readonly #mainButtons = new Gtk.Stack();
  readonly #words: LatePart<WordsFiles>;
  readonly #sums: LatePart<SumsDialog>;
  readonly #plots: LatePart<Plots>;
  #classResults: ResultsDialog | undefined;
  readonly #newDialog: LatePart<Gtk.Dialog>;
  readonly #lengthTools: LatePart<LengthTools>;
  readonly #pictureExport: LatePart<PictureExport>;
  readonly #printDialog: LatePart<PrintDialog>;
  readonly #family: LatePart<typeof import('../../family/index.ts')>;

  /** Fills a window with the editor, open on a document. */
  constructor(shell: Shell, opened: BoardDocument) {
    const { window } = shell;
    const editor = new Editor(opened.game);
    const menu = buildMenuButton();
    this.#shell = shell;
    this.#editor = editor;
    this.#sums = new LatePart(window, async () => {
      const { SumsDialog } = await import('./sums-dialog.ts');
      return new SumsDialog(window, editor);
    });
    this.#plots = new LatePart(window, () => import('../../analysis/index.ts'));
    this.#newDialog = new LatePart(window, async () => {
      const { buildNewDialog } = await import('./new-dialog.ts');
      return buildNewDialog(window, this.#files.document, () => this.#actions.table.generate.run());
    });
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
        game: () => drawable(editedGame(editor.state)),
        setPrintedRules: (text) => editor.send({ kind: 'type', field: 'printedRules', text }),
      });
    });
    this.#family = new LatePart(window, () => import('../../family/index.ts'));
    this.#words = new LatePart(window, async () => {
      const { WordsFiles } = await import('./words-files.ts');
      return new WordsFiles(window, editor, this.#files, (message) => this.#say(message));
    });
    this.#area = new EditorArea(editor.state);
    /** Gives the keys back to the board. */
    const leave = (): void => this.#area.canvas.grab_focus();
    this.#tabs = new EditorTabs(window, editor, () => this.#actions, leave);
    this.#pictures = connectPictures(window, editor, this.#area, (file) => this.#files.open(file));
    this.#files = new EditorFiles(window, editor, (document) => this.#onOpened(document));
    this.#drafts = keepDrafts(window, editor, {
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
      new: () => this.#newDialog.use((dialog) => dialog.present()),
      generate: () => this.#lengthTools.use((tools) => tools.askToGenerate()),
      tune: () => this.#lengthTools.use((tools) => tools.askToTune(this.#figures.figures?.minutes ?? 1)),
      choosePicture: () => this.#pictures.use((input) => input.choose()),
      pastePicture: () => this.#pictures.use((input) => input.paste()),
      sums: () => this.#sums.use((dialog) => dialog.ask()),
      import: () => this.#import(),
      importWords: () => this.#words.use((words) => words.askToImport()),
      exportWords: () => this.#words.use((words) => words.askToExport()),
      toggleHeat: () => {
        this.#tabs.showBoardTab();
        this.#figures.heatToggle.clicked();
      },
      webPage: () => this.#pictureExport.use((part) => part.askForWebPage(editedGame(editor.state))),
      exportPicture: () =>
        this.#pictureExport.use((part) =>
          part.askForBoard(drawable(editedGame(editor.state)), this.#figures.heat),
        ),
      exportPlot: () =>
        this.#withPlot((plots, lengths, caption) =>
          this.#pictureExport.use((part) => part.askForPlot(plots.plotArtwork(lengths, caption))),
        ),
      classResults: () =>
        this.#withPlot((plots, lengths, caption) => {
          this.#classResults ??= new plots.ResultsDialog(window);
          this.#classResults.present(lengths, caption);
        }),
      print: () =>
        this.#printDialog.use((dialog) =>
          dialog.present(this.#figures.heatToggle.active, editor.state.players),
        ),
      play: () => this.#play(),
      close: () => this.#close(),
    });
    for (const name of ['exportPlot', 'classResults', 'recover', 'discardDraft'] as const)
      this.#actions.enable(name, false);
    // A number that is typed but not yet confirmed counts for whatever is done next.
    this.#actions.beforeEach = () => {
      if (window.get_focus() instanceof Gtk.SpinButton) (window.get_focus() as Gtk.SpinButton).update();
    };
    this.#buildContent(menu, leave);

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
    editor.listen(
      ({ state, events }) =>
        events.some(({ kind }) => kind === 'square-opened') && scroller.reveal(state.cursor),
    );
    // Switching the heat map puts a carried end back.
    this.#figures.heatToggle.connect('toggled', () => {
      if (editor.state.carried) editor.send({ kind: 'cancel' });
    });
    window.connect('delete-event', () => {
      this.#actions.table.quit.run();
      return true;
    });
  }

  /** Fills the header bar, and sets the board beside the panel. */
  #buildContent(menu: Gtk.MenuButton, leave: () => void): void {
    const [{ window, header }, actions] = [this.#shell, this.#actions];
    header.pack_start(actions.iconButton('new', 'document-new'));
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
    this.#message.heightRequest = 54;
    const tools = Object.assign(
      row(6, [actions.button('generate'), actions.button('tune'), actions.button('sums')]),
      {
        homogeneous: true,
      },
    );
    this.#tabs.fillBoardTab(column(6, [buildBoardForm(this.#editor, leave), tools, this.#figures.widget]));
    const buttons = buttonRow([actions.button('print'), styled(actions.button('play'), 'suggested-action')]);
    this.#mainButtons.add_named(buttons, 'board');
    this.#mainButtons.add_named(buttonRow([actions.button('remove'), actions.button('cancel')]), 'jump');
    // A stack turns only to a child that is shown.
    this.#mainButtons.show_all();
    // The bar of long work takes the message's place, since a small screen has no room for both.
    this.#work.widget.connect('notify::visible', () => this.#message.set_visible(!this.#work.widget.visible));
    const panel = column(8, [this.#tabs.widget, this.#messageRegion, this.#work.widget, this.#mainButtons]);
    Object.assign(panel, { margin: 14, marginStart: 6, marginTop: 10, widthRequest: 290, hexpand: false });
    window.add(
      column(0, [
        this.#notices.widget,
        this.#faults.widget,
        this.#importOffer.widget,
        this.#draftOffer.widget,
        row(0, [this.#area.scroller.widget, panel]),
      ]),
    );
  }

  /** Lists the first faults of a file just opened and of its labels, and stops generating a board for the previous one. */
  #onOpened({ complaints, warning, importable = false }: BoardDocument): void {
    this.#showImportOffer(importable);
    this.#faults.post('faults', listFirst(complaints, FAULTS_LISTED) || null);
    this.#notices.post('labels', warning ?? null);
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
    this.#drafts.use((drafts) => {
      drafts.drop();
      closeWindow(this.#shell.window);
    });
  }

  /** Updates the board, the figures, the title, the side and the actions. */
  #show(state: EditorState): void {
    const [legal, { name }] = [isLegal(state), this.#files];
    this.#area.show(state);
    this.#figures.show(state);
    this.#shell.header.subtitle = isSaved(state) ? name : tr('{name} (not saved)', { name });
    if (legal && canUndo(state)) this.#faults.post('faults', null);
    else if (!legal && this.#faults.text === '')
      this.#faults.post('faults', tr('The marked jumps break the rules.'));
    this.#mainButtons.visibleChildName = state.carried && !state.pointerDown ? 'jump' : 'board';
    this.#actions.enable('remove', canRemove(state));
    for (const name of ['clearWords', 'exportWords'] as const)
      this.#actions.enable(name, hasWords(editedGame(state)));
    this.#actions.enable('undo', canUndo(state));
    this.#actions.enable('redo', canRedo(state));
    this.#actions.enable('removeFaulty', !legal);
    this.#actions.enable('tune', legal && editedGame(state).jumps.length > 0);
    for (const name of ['play', 'webPage'] as const) this.#actions.enable(name, legal);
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

  /** Loads the code for plots, and hands it the curve that is shown, with its caption. */
  #withPlot(use: (plots: Plots, lengths: LengthCurve, caption: string) => void): void {
    const { figures } = this.#figures;
    const { title, rules } = editedGame(this.#editor.state);
    if (figures)
      this.#plots.use((plots) =>
        use(
          plots,
          figures.lengths,
          plots.describePlotRules(title || this.#files.name, { ...rules, players: figures.lengths.players }),
        ),
      );
  }

  /** Opens the family game on the game as it stands. In a group of its own, its modal dialogs leave the editor free. */
  #play(): void {
    const game = editedGame(this.#editor.state);
    this.#family.use(({ playGame }) =>
      new Gtk.WindowGroup().add_window(playGame(this.#shell.window.application, game, this.#files.name)),
    );
  }
}
