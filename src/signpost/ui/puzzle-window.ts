import GLib from 'gi://GLib';
import type Gtk from 'gi://Gtk?version=3.0';
import System from 'system';
import { seededRandom } from '../../common/core/random.ts';
import { finish, type Task } from '../../common/core/task.ts';
import { OwnFiles } from '../../common/platform/own-files.ts';
import { freshSeed } from '../../common/platform/seed.ts';
import { Settings } from '../../common/platform/settings.ts';
import { buildMenuButton } from '../../common/ui/actions.ts';
import { once } from '../../common/ui/dialogs.ts';
import { acceptDroppedFile } from '../../common/ui/drop.ts';
import { NoticeBar } from '../../common/ui/notice-bar.ts';
import type { Shell } from '../../common/ui/shell.ts';
import { column, row, styled } from '../../common/ui/widgets.ts';
import { tr } from '../../common/view/translate.ts';
import { freshRecord, type GameRecord } from '../core/formats/record.ts';
import { type GeneratorOptions, generate } from '../core/generator/generate.ts';
import { areaOf } from '../core/grid.ts';
import { fileWarnings } from '../platform/file-warnings.ts';
import { GameStore, type Slot } from '../platform/game-store.ts';
import { KeptGame } from '../platform/kept-game.ts';
import { NEW_GAME_SETTINGS } from '../platform/new-game-settings.ts';
import { describeKind } from '../view/play-wording.ts';
import { Advice } from './advice.ts';
import { connectBoardInput } from './board-input.ts';
import { Exchange } from './exchange.ts';
import { NewGameDialog } from './new-game-dialog.ts';
import { Play } from './play.ts';
import { addPuzzleActions, type PuzzleActions } from './puzzle-actions.ts';
import { RecentMenu } from './recent-menu.ts';
import { SidePanel } from './side-panel.ts';

/** A first puzzle of up to this many squares is made before the first frame. A larger one follows a small one. */
const QUICK_AREA = 49;
const [SIGHUP, SIGINT, SIGTERM] = [1, 2, 15];

/** Generates a game that nobody has seen. */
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
  readonly #play: Play;
  readonly #advice: Advice;
  readonly #actions: PuzzleActions;
  #closing = false;

  /** Fills a window with the game asked for, or else the last one, or else a new one. */
  constructor(shell: Shell, asked: GameRecord | null) {
    const { window } = shell;
    this.#shell = shell;
    const last = asked ? null : this.#store.last();
    const options = asked || last ? NEW_GAME_SETTINGS.defaults : this.#newGameSettings.read();
    const quick = areaOf(options) <= QUICK_AREA;
    const game = this.#keep(
      asked ?? last?.save ?? finish(newRecord(quick ? options : NEW_GAME_SETTINGS.defaults)),
      last?.slot,
    );

    const play = new Play(game, this.#panel, () => this.#update());
    this.#play = play;
    this.#advice = new Advice(play, this.#panel);
    const exchange = new Exchange(window, play, this.#panel, (record) => this.#switchTo(record));
    const menu = buildMenuButton();
    /** Opens New Game on the last choices. */
    const askForNewGame = (): void => this.#newGame().ask(this.#newGameSettings.read());
    this.#actions = addPuzzleActions(shell, { play, advice: this.#advice, exchange, menu, askForNewGame });
    connectBoardInput(play.area, play);
    acceptDroppedFile(window, (file) => exchange.open(file));
    this.#buildMenu(menu);
    this.#buildContent(menu);
    this.#watchWindow();
    this.#begin(game);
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
    menu.menuModel = model;
    menu.connect('toggled', () => menu.active && recent.offer(this.#store.recent(this.#play.game.slot)));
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
    window.add(column(0, [this.#notices.widget, row(0, [this.#play.area.widget, this.#panel.widget])]));
    window.set_focus(this.#play.area.canvas);
  }

  /** Pauses the clock with the focus, and saves however the window is asked to go. */
  #watchWindow(): void {
    const { window } = this.#shell;
    window.connect('notify::is-active', () => {
      if (this.#closing) return;
      this.#update();
      if (!window.isActive) this.#play.game.saveSoon();
    });
    window.connect('unmap', () => {
      this.#closing = true;
      this.#play.game.putAway();
    });
    for (const signal of [SIGHUP, SIGINT, SIGTERM]) {
      GLib.unix_signal_add(GLib.PRIORITY_HIGH, signal, () => {
        // A dialog's own main loop, such as the print dialog's, would outlive the window.
        this.#play.game.putAway();
        System.exit(0);
        return GLib.SOURCE_CONTINUE;
      });
    }
  }

  /** Makes a record playable, in the file that it came from or in a new one. */
  #keep(record: GameRecord, slot = this.#store.newSlot()): KeptGame {
    const game: KeptGame = new KeptGame(record, this.#store, slot, () =>
      this.#panel.showTime(game.clock.seconds),
    );
    return game;
  }

  /** Saves the game in play, and starts another. */
  #switchTo(record: GameRecord, slot?: Slot): void {
    this.#panel.generating.cancel();
    this.#play.game.putAway();
    this.#begin(this.#keep(record, slot));
    this.#play.area.canvas.grab_focus();
  }

  /** Shows a game. */
  #begin(game: KeptGame): void {
    this.#shell.header.subtitle = describeKind({ puzzle: game.history.puzzle, level: game.level });
    this.#notices.post('puzzle', null);
    this.#play.begin(game);
    this.#advice.survey((warning) => this.#notices.post('puzzle', warning));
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
  #update(): void {
    const { game, solved } = this.#play;
    game.clock.run(this.#shell.window.isActive && !solved);
    this.#actions.enable('undo', game.history.played > 0);
    this.#actions.enable('redo', game.history.canRedo);
    for (const name of ['hint', 'check', 'solve'] as const) this.#actions.enable(name, !solved);
  }
}
