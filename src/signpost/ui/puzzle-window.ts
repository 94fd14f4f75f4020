import GLib from 'gi://GLib';
import type Gtk from 'gi://Gtk?version=3.0';
import { seededRandom } from '../../common/core/random.ts';
import { finish, type Task } from '../../common/core/task.ts';
import { OwnFiles } from '../../common/platform/own-files.ts';
import { freshSeed } from '../../common/platform/seed.ts';
import { Settings } from '../../common/platform/settings.ts';
import { saveOnSignal } from '../../common/platform/signals.ts';
import { buildMenuButton, setMenu } from '../../common/ui/actions.ts';
import { once } from '../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../common/ui/drop.ts';
import { NoticeBar } from '../../common/ui/notice-bar.ts';
import type { Shell } from '../../common/ui/shell.ts';
import { column, row, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import { freshRecord, type GameRecord } from '../core/formats/record.ts';
import { type GeneratorOptions, generate } from '../core/generator/generate.ts';
import { areaOf } from '../core/grid.ts';
import { changesPosition } from '../core/play/events.ts';
import { AutosavedGame } from '../platform/autosaved-game.ts';
import { fileWarnings } from '../platform/file-warnings.ts';
import { GameStore, type Slot } from '../platform/game-store.ts';
import { NEW_GAME_SETTINGS } from '../platform/new-game-settings.ts';
import { describeKind } from '../view/play-wording.ts';
import { BoardArea } from './board-area.ts';
import { connectBoardInput } from './board-input.ts';
import { ImportExport } from './import-export.ts';
import { NewGameDialog } from './new-game-dialog.ts';
import { PlayController } from './play-controller.ts';
import { runAdvice, showInPanel, showOnBoard, warnOfOtherLinks, warnUnlessUnique } from './play-listeners.ts';
import { addPuzzleActions, type PuzzleActions } from './puzzle-actions.ts';
import { RecentMenu } from './recent-menu.ts';
import { SidePanel } from './side-panel.ts';

/** A first puzzle of up to this many squares is made before the first frame. A larger one replaces a small one when it is ready. */
const QUICK_AREA = 49;

/** Generates a game from a fresh seed. */
function* newRecord(options: GeneratorOptions): Task<GameRecord> {
  const { puzzle, level } = yield* generate(options, seededRandom(freshSeed()));
  return freshRecord(puzzle, level);
}

/** Puts the window together, and decides which game is in it. */
export class PuzzleWindow {
  readonly #shell: Shell;
  readonly #notices = new NoticeBar();
  readonly #panel = new SidePanel();
  readonly #files = new OwnFiles(fileWarnings((warning) => this.#notices.post(warning, warning)));
  readonly #store = new GameStore(this.#files);
  readonly #newGameSettings = new Settings(this.#files, NEW_GAME_SETTINGS);
  readonly #newGame = once(() => new NewGameDialog(this.#shell.window, (options) => this.#generate(options)));
  readonly #controller: PlayController;
  readonly #area: BoardArea;
  readonly #actions: PuzzleActions;
  #closing = false;

  /** Fills a window with the game asked for, or else the last one, or else a new one. */
  constructor(shell: Shell, asked: GameRecord | null) {
    const { window } = shell;
    this.#shell = shell;
    const last = asked ? null : this.#store.last();
    const options = asked || last ? NEW_GAME_SETTINGS.defaults : this.#newGameSettings.read();
    const quick = areaOf(options) <= QUICK_AREA;
    const game = this.#load(
      asked ?? last?.save ?? finish(newRecord(quick ? options : NEW_GAME_SETTINGS.defaults)),
      last?.slot,
    );

    const controller = new PlayController(game);
    const area = new BoardArea(controller.scene, game.play.marks);
    this.#controller = controller;
    this.#area = area;
    const importExport = new ImportExport(window, controller, this.#panel, (record) =>
      this.#switchTo(record),
    );
    const menu = buildMenuButton();
    /** Opens New Game on the last choices. */
    const askForNewGame = (): void => this.#newGame().ask(this.#newGameSettings.read());
    this.#actions = addPuzzleActions(shell, { controller, area, importExport, menu, askForNewGame });
    connectBoardInput(area, controller);
    acceptDroppedFile(window, (file) => importExport.open(file));
    this.#buildMenu(menu);
    this.#buildContent(menu);
    this.#watchWindow();
    this.#addListeners();
    controller.start(game);
    if (!quick) this.#generate(options);
    window.show_all();
  }

  /** Fills the menu. The recent games are read each time it opens, since another window may have added one. */
  #buildMenu(menu: Gtk.MenuButton): void {
    const recent = new RecentMenu(this.#shell.window, ({ save, slot }) => this.#switchTo(save, slot));
    const model = this.#actions.menu([
      ['restart', 'solve'],
      ['open', 'save', 'copy', 'paste', 'print'],
      ['shortcuts', 'help', 'about'],
    ]);
    model.prepend_submenu(tr('Recent _Games'), recent.model);
    setMenu(menu, () => model);
    menu.connect(
      'toggled',
      () => menu.active && recent.setGames(this.#store.recent(this.#controller.game.slot)),
    );
  }

  /** Fills the header bar, sets the board beside the panel, and gives the board the focus. */
  #buildContent(menu: Gtk.MenuButton): void {
    const [{ window, header }, actions] = [this.#shell, this.#actions];
    const history = [actions.iconButton('undo', 'edit-undo'), actions.iconButton('redo', 'edit-redo')];
    const zoom = [actions.iconButton('zoomOut', 'zoom-out'), actions.iconButton('zoomIn', 'zoom-in')];
    header.pack_start(actions.button('new'));
    header.pack_start(styled(row(0, history), 'linked'));
    header.pack_end(menu);
    header.pack_end(styled(row(0, zoom), 'linked'));
    this.#panel.addButtons(actions.button('new'), [actions.button('hint'), actions.button('check')]);
    window.add(column(0, [this.#notices.widget, row(0, [this.#area.widget, this.#panel.widget])]));
    window.set_focus(this.#area.canvas);
  }

  /** Connects all that follows the game's events. */
  #addListeners(): void {
    const controller = this.#controller;
    runAdvice(controller, this.#panel.advising);
    showOnBoard(controller, this.#area);
    controller.listen((event) => {
      if (event.kind === 'started') this.#shell.header.subtitle = describeKind(controller.play);
      if (changesPosition(event)) this.#updateClockAndActions();
    });
    controller.listen((event) => controller.game.saveAfter(event));
    showInPanel(controller, this.#panel);
    warnUnlessUnique(controller, this.#notices);
    warnOfOtherLinks(controller, this.#notices);
  }

  /** Pauses the clock while the window lacks the focus, and saves when it closes or a signal ends the program. */
  #watchWindow(): void {
    const { window } = this.#shell;
    window.connect('notify::is-active', () => {
      if (this.#closing) return;
      this.#updateClockAndActions();
      if (!window.isActive) this.#controller.game.saveSoon();
    });
    window.connect('unmap', () => {
      this.#closing = true;
      this.#controller.game.stopAndSave();
    });
    saveOnSignal(() => this.#controller.game.stopAndSave());
  }

  /** Makes a record playable, in the file that it came from or in a new one. */
  #load(record: GameRecord, slot = this.#store.newSlot()): AutosavedGame {
    return new AutosavedGame(record, this.#store, slot, (seconds) => this.#panel.showTime(seconds));
  }

  /** Saves the game in play, and starts another. */
  #switchTo(record: GameRecord, slot?: Slot): void {
    this.#panel.generating.cancel();
    this.#controller.game.stopAndSave();
    if (slot) slot.usedAt = GLib.get_real_time();
    this.#controller.start(this.#load(record, slot));
    this.#area.canvas.grab_focus();
  }

  /** Makes a new puzzle while the present game goes on, and remembers the choices. */
  #generate(options: GeneratorOptions): void {
    this.#newGameSettings.update(options);
    this.#panel.generating.run(tr('Making a puzzle…'), newRecord(options), (record) => {
      this.#switchTo(record);
      if (record.level !== options.level)
        this.#panel.say(tr('No puzzle of this size is that hard, so this one is easier.'));
    });
  }

  /** Runs the clock and offers each action only while that makes sense. */
  #updateClockAndActions(): void {
    const { game, play } = this.#controller;
    const { solved } = play;
    game.clock.run(this.#shell.window.isActive && !solved);
    this.#actions.enable('undo', play.canUndo);
    this.#actions.enable('redo', play.canRedo);
    for (const name of ['hint', 'check', 'solve'] as const) this.#actions.enable(name, !solved);
  }
}
