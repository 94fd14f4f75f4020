import Gtk from 'gi://Gtk?version=3.0';
import { seededRandom } from '../../../common/core/random.ts';
import { freshSeed } from '../../../common/platform/seed.ts';
import { aboutAction } from '../../../common/ui/about.ts';
import { Actions, buildMenuButton } from '../../../common/ui/actions.ts';
import { once, showNotice } from '../../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../../common/ui/drop.ts';
import { buildForm, numberField } from '../../../common/ui/form.ts';
import { NoticeBar } from '../../../common/ui/notice-bar.ts';
import { printArtwork } from '../../../common/ui/print.ts';
import { buildShell, type Shell } from '../../../common/ui/shell.ts';
import { buildShortcutsWindow } from '../../../common/ui/shortcuts-window.ts';
import { buttonRow, column, row, styled } from '../../../common/ui/widgets.ts';
import { WorkBar } from '../../../common/ui/work-bar.ts';
import { type Complaint, listComplaints } from '../../../common/view/complaint.ts';
import { tr } from '../../../common/view/translate.ts';
import { MAX_SIDE } from '../../core/board.ts';
import { findJumpFaults } from '../../core/board-rules.ts';
import { drawable } from '../../core/editing.ts';
import { type GeneratorOptions, generateBoard } from '../../core/generator/generate.ts';
import { type BoardDocument, blankDocument } from '../../platform/document.ts';
import { gameIdentity } from '../../view/identity.ts';
import { describeGeneratorFault } from '../../view/odds-wording.ts';
import { boardArtwork } from '../../view/print-art.ts';
import { GameWindow } from '../game-window.ts';
import { Filing } from './filing.ts';
import { GeneratorDialog } from './generator-dialog.ts';
import { Workbench } from './workbench.ts';

/** The notice above the board lists this many of a file's faults; the board marks them all. */
const FAULTS_LISTED = 3;

/** The names of the actions, as the list of shortcuts groups them. */
const EDITING = ['undo', 'redo', 'generate', 'heat', 'mend', 'play'] as const;
const FILES = ['new', 'open', 'save', 'saveAs', 'print', 'menu', 'shortcuts', 'about', 'quit'] as const;

/** Puts the editor together. */
export class EditorWindow {
  readonly #shell: Shell;
  readonly #bench: Workbench;
  readonly #filing: Filing;
  readonly #actions: Actions<(typeof EDITING | typeof FILES)[number]>;
  readonly #notices = new NoticeBar();
  readonly #work = new WorkBar();
  readonly #side = numberField(1, MAX_SIDE);
  readonly #mend: Gtk.Button;
  readonly #order = once(() => new GeneratorDialog(this.#shell.window, (order) => this.#generate(order)));
  readonly #shortcuts = once(() => this.#buildShortcuts());

  /** Fills a window with the editor, open on a document. */
  constructor(shell: Shell, opened: BoardDocument) {
    const { window } = shell;
    const bench = new Workbench(opened.board, () => this.#update());
    const filing = new Filing(window, bench, (complaints) => this.#showFile(complaints));
    [this.#shell, this.#bench, this.#filing] = [shell, bench, filing];
    const menu = buildMenuButton();
    this.#actions = new Actions(window, 'editor', {
      undo: { label: tr('_Undo'), keys: ['<Primary>z'], run: () => bench.travel(-1) },
      redo: { label: tr('_Redo'), keys: ['<Primary><Shift>z', '<Primary>y'], run: () => bench.travel(1) },
      generate: {
        label: tr('_Generate…'),
        keys: ['<Primary>g'],
        run: () => this.#order().ask(bench.board.side),
      },
      heat: { label: tr('Heat _map'), keys: ['<Primary>h'], run: () => bench.figures.heat.clicked() },
      mend: { label: tr('Remove _Faulty Jumps'), keys: ['<Primary>k'], run: () => bench.mend() },
      play: { label: tr('_Play'), keys: ['F5', '<Primary>Return'], run: () => this.#play() },
      new: {
        label: tr('_New Board'),
        keys: ['<Primary>n'],
        run: () => filing.whenSafe(() => filing.adopt(blankDocument(null))),
      },
      open: { label: tr('_Open…'), keys: ['<Primary>o'], run: () => filing.askToOpen() },
      save: { label: tr('_Save'), keys: ['<Primary>s'], run: () => filing.save(false) },
      saveAs: { label: tr('Save _As…'), keys: ['<Primary><Shift>s'], run: () => filing.save(true) },
      print: { label: tr('_Print…'), keys: ['<Primary>p'], run: () => this.#print() },
      menu: { label: tr('Menu'), keys: ['F10'], run: () => menu.clicked() },
      shortcuts: {
        label: tr('Keyboard _Shortcuts'),
        keys: ['F1', '<Primary>question'],
        run: () => this.#shortcuts().present(),
      },
      about: aboutAction(shell),
      quit: {
        label: tr('_Quit'),
        keys: ['<Primary>q', '<Primary>w'],
        run: () => filing.whenSafe(() => window.destroy()),
      },
    });
    // A side that is typed but not yet confirmed counts for whatever is done next.
    this.#actions.beforeEach = () => this.#side.update();
    menu.menuModel = this.#actions.menu([
      ['new', 'saveAs', 'print'],
      ['shortcuts', 'about'],
    ]);
    this.#mend = Object.assign(this.#actions.button('mend'), { noShowAll: true });
    this.#buildContent(menu);
    filing.adopt(opened);
    acceptDroppedFile(window, (file) => filing.open(file));
    this.#side.updatePolicy = Gtk.SpinButtonUpdatePolicy.IF_VALID;
    this.#side.connect('value-changed', () => bench.resize(this.#side.get_value_as_int()));
    window.connect('delete-event', () => {
      this.#actions.table.quit.run();
      return true;
    });
    window.show_all();
  }

  /** Fills the header bar, sets the board beside the panel, and gives the board the focus. */
  #buildContent(menu: Gtk.MenuButton): void {
    const [{ window, header }, actions, bench] = [this.#shell, this.#actions, this.#bench];
    header.pack_start(actions.button('open'));
    header.pack_start(
      styled(
        row(0, [actions.iconButton('undo', 'edit-undo'), actions.iconButton('redo', 'edit-redo')]),
        'linked',
      ),
    );
    header.pack_end(menu);
    header.pack_end(actions.button('save'));
    bench.news.vexpand = true;
    const buttons = buttonRow([
      actions.button('generate'),
      styled(actions.button('play'), 'suggested-action'),
    ]);
    const side = buildForm([[tr('S_ide'), this.#side]]);
    const panel = column(10, [
      side,
      bench.figures.widget,
      this.#mend,
      bench.news,
      this.#work.widget,
      buttons,
    ]);
    Object.assign(panel, { margin: 14, marginStart: 6, hexpand: false });
    window.add(column(0, [this.#notices.widget, row(0, [bench.area.widget, panel])]));
    window.set_focus(bench.area.widget);
  }

  /** Builds the list of keys. */
  #buildShortcuts(): Gtk.MessageDialog {
    const { table } = this.#actions;
    const board = [
      { label: tr('Start a jump or pick up an end, then put it down'), keys: ['Return'] },
      { label: tr('Put it back'), keys: ['Escape'] },
      { label: tr('Remove the jump'), keys: ['Delete'] },
    ];
    return buildShortcutsWindow(this.#shell.window, [
      [tr('Editing'), [...board, ...EDITING.map((name) => table[name])]],
      [tr('General'), FILES.map((name) => table[name])],
    ]);
  }

  /** Shows the name of a file just saved, or the first faults of one just opened, for which no older work is meant. */
  #showFile(complaints: readonly Complaint[] | null): void {
    if (complaints) {
      const listed = listComplaints(complaints.slice(0, FAULTS_LISTED));
      this.#notices.post('faults', complaints.length > FAULTS_LISTED ? `${listed} …` : listed || null);
      this.#work.cancel();
    }
    this.#update();
  }

  /** Brings the title, the side and the actions into line with the present version. */
  #update(): void {
    const { board, revisions } = this.#bench;
    const legal = findJumpFaults(board).length === 0;
    this.#shell.header.subtitle = revisions.unsaved
      ? tr('{name} (not saved)', { name: this.#filing.name })
      : this.#filing.name;
    this.#side.value = board.side;
    if (legal && revisions.canStep(-1)) this.#notices.post('faults', null);
    this.#mend.visible = !legal;
    this.#actions.enable('undo', revisions.canStep(-1));
    this.#actions.enable('redo', revisions.canStep(1));
    this.#actions.enable('mend', !legal);
    this.#actions.enable('play', legal);
  }

  /** Replaces the board with one made to order, as a step that can be undone. */
  #generate(order: GeneratorOptions): void {
    this.#work.run(tr('Making a board…'), generateBoard(order, seededRandom(freshSeed())), (made) => {
      if (made.ok) this.#bench.change(made.value, tr('Here is a new board. Undo brings the old one back.'));
      else
        this.#bench.say(
          tr('The board is unchanged: {reason}.', { reason: describeGeneratorFault(made.error) }),
        );
    });
  }

  /** Prints the board as it is shown. */
  #print(): void {
    const reason = printArtwork(
      this.#shell.window,
      boardArtwork(drawable(this.#bench.board), this.#bench.area.scene.visits),
    );
    if (reason) showNotice(this.#filing.problem(), tr('Printing failed'), reason);
  }

  /** Plays the board in a window of its own. In its own group, its modal win dialog leaves the editor free. */
  #play(): void {
    const shell = buildShell(this.#shell.window.application, gameIdentity());
    new Gtk.WindowGroup().add_window(shell.window);
    new GameWindow(shell, this.#bench.board, this.#filing.name);
  }
}
